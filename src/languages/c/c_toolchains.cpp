// The records of C and C++, which languages/toolchain.hpp and languages/c/c.hpp declare.
#include "explain/edits/traps/traps.hpp"
#include "languages/c/c.hpp"
#include "languages/c/c_edits.hpp"

extern "C" const TSLanguage* tree_sitter_c();
extern "C" const TSLanguage* tree_sitter_cpp();

namespace bestplay {
namespace {

constexpr std::string_view c_profiler =
#include "languages/c/profiler.c.inc"
    ;

std::string clearing_in_c(const SyntaxTree& tree, const Variable& variable,
                          std::string_view /*zero*/) {
  if (contains(variable.type, "<")) {
    const bool lacks_clear = contains(variable.type, "queue") || contains(variable.type, "stack");
    return fmt::format("{}{}", variable.name, lacks_clear ? " = {}" : ".clear()");
  }
  const bool has_memset = contains(tree.source(), "string") || contains(tree.source(), "stdc++");
  return fmt::format("{1}memset({0}, 0, sizeof({0}))", variable.name,
                     has_memset ? "" : "__builtin_");
}

Copying copying_in_c(const Variable& variable, const std::string& copy) {
  const Node* declarator = variable.declared;
  while (declarator->parent->kind == "array_declarator") declarator = declarator->parent;
  std::string sizes(declarator->text.substr(variable.name.size()));
  // A parameter does not say how many rows it has, and most boards are square.
  if (sizes.starts_with("[][")) sizes.replace(0, 2, sizes.substr(2, sizes.find(']', 2) - 1));
  if (contains(variable.type, "<") && sizes.empty())
    return {fmt::format("auto {} = {};", copy, variable.name),
            fmt::format("{} = {};", variable.name, copy)};
  if (contains(variable.type, "<") || sizes.empty() || contains(sizes, "[]")) return {};
  return {fmt::format("{0} {1}{2};\n__builtin_memcpy({1}, {3}, sizeof {1});", variable.type, copy,
                      sizes, variable.name),
          fmt::format("__builtin_memcpy({1}, {0}, sizeof {0});", copy, variable.name)};
}

Grammar grammar_like_c(const TSLanguage* language, const Spelling& spelling,
                       void (*propose_traps)(Proposals&)) {
  return {.language = language,
          .roles = {{"function_definition", Role::function},
                    {"compound_statement", Role::block},
                    {"case_statement", Role::block},
                    {"for_range_loop", Role::loop},
                    {"declaration", Role::declaration},
                    {"condition_clause", Role::group},
                    {"subscript_expression", Role::index},
                    {"call_expression", Role::call},
                    {"field_expression", Role::member},
                    {"initializer_list", Role::table},
                    {"field_identifier", Role::name},
                    {"number_literal", Role::number},
                    {"char_literal", Role::character}},
          .spelling = spelling,
          .clearing = clearing_in_c,
          .copying = copying_in_c,
          .propose_traps = propose_traps,
          .profiler = {.prologue = c_profiler}};
}

}  // namespace

Toolchain c_toolchain() {
  static const Grammar grammar = grammar_like_c(
      tree_sitter_c(), {.any_type = "int ", .has_truth_words = false, .has_min_and_max = false},
      propose_c_traps);
  return {.id = "c",
          .extensions = {".c"},
          .speed = Speed::native,
          .imports = Imports::headers,
          .tool = "gcc",
          .package = "gcc",
          .standards = {"gnu11"},
          .tools_locale = "C",  // The compiler's messages then have plain quotes.
          .build = build_c,
          .build_edits = build_c_edits,
          .grammar = &grammar,
          .traces = &native_traces};
}

Toolchain cpp_toolchain() {
  static const Grammar grammar = grammar_like_c(tree_sitter_cpp(), {}, propose_cpp_traps);
  Toolchain cpp = c_toolchain();
  cpp.id = "cpp";
  cpp.extensions = {".cpp", ".cc", ".cxx", ".c++"};
  cpp.tool = cpp.package = "g++";
  cpp.standards = {"gnu++17", "gnu++23"};
  cpp.grammar = &grammar;
  cpp.find_function = find_cpp_function;
  return cpp;
}

}  // namespace bestplay
