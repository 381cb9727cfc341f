// Prints web/src/findings.ts: the page's types for all that a job tells it.
#include <iostream>
#include <set>

#include "report/render/json.hpp"
#include "workbench/messages.hpp"

namespace bestplay {
namespace {

/// Declares each type once, after the types of its members.
class Declarations {
 public:
  template <class... Messages>
  void add_messages(const std::variant<Messages...>& /*any*/) {
    (messages_.push_back(type_of(Messages())), ...);
  }

  [[nodiscard]] std::string whole() const {
    return "// Generated from src/report/findings.hpp and src/workbench/messages.hpp by "
           "scripts/generate-types.\n\n"
           "export type Language = \"en\" | \"ko\";\n"
           "export type Text = Record<Language, string>;\n"
           "/** Made by the server, which has escaped all that a user wrote. It holds both "
           "languages. */\n"
           "export type Markup = string & { readonly madeByServer: true };\n" +
           declarations_ + "\nexport type Message =\n  | " + join(messages_, "\n  | ") + ";\n";
  }

 private:
  /// The cases are those of `json_of`.
  template <class Value>
  std::string type_of(const Value& value) {
    if constexpr (std::is_same_v<Value, Text>) {
      return "Text";
    } else if constexpr (std::is_same_v<Value, workbench::Markup>) {
      return "Markup";
    } else if constexpr (std::is_enum_v<Value>) {
      const std::vector<std::string> ids(ids_of(value).begin(), ids_of(value).end());
      return "(\"" + join(ids, "\" | \"") + "\")";
    } else if constexpr (HasFields<Value>) {
      if (declared_.insert(Value::type_name).second) declare(value);
      return std::string(Value::type_name);
    } else if constexpr (requires { value.has_value(); }) {
      return type_of(typename Value::value_type()) + " | null";
    } else if constexpr (std::is_same_v<Value, std::string>) {
      return "string";
    } else if constexpr (std::is_arithmetic_v<Value>) {
      return std::is_same_v<Value, bool> ? "boolean" : "number";
    } else {
      return type_of(typename Value::value_type()) + "[]";
    }
  }

  template <class Object>
  void declare(const Object& object) {
    std::vector<std::string> bases;
    std::string members;
    if constexpr (IsFinding<Object>) members = fmt::format("  finding: \"{}\";\n", Object::finding);
    for_each_field(object, [&]<class Member>(const std::string& key, const Member& member) {
      if constexpr (IsFinding<Member>) {
        bases.push_back(fmt::format(R"(Omit<{}, "finding" | "remarks">)", type_of(member)));
      } else {
        members += fmt::format("  {}: {};\n", key, type_of(member));
      }
    });
    declarations_ += fmt::format("\nexport interface {}{}{} {{\n{}}}\n", Object::type_name,
                                 bases.empty() ? "" : " extends ", join(bases, ", "), members);
  }

  std::set<std::string_view> declared_;
  std::string declarations_;
  std::vector<std::string> messages_;
};

}  // namespace
}  // namespace bestplay

// NOLINTNEXTLINE(bugprone-exception-escape): only for want of memory.
int main() {
  bestplay::Declarations declarations;
  declarations.add_messages(bestplay::Finding());
  declarations.add_messages(bestplay::workbench::Message());
  std::cout << declarations.whole();
}
