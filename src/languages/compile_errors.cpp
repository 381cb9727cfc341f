#include "languages/compile_errors.hpp"

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <optional>

#include "base/text.hpp"

namespace bestplay {
namespace {

/// Takes "12:" off the front. Returns 0, and takes nothing, if no such number is there.
int take_position(std::string_view& rest) {
  int number = 0;
  const auto digits = static_cast<std::size_t>(
      std::from_chars(rest.data(), rest.data() + rest.size(), number).ptr - rest.data());
  if (number <= 0 || !rest.substr(digits).starts_with(':')) return 0;
  rest.remove_prefix(digits + 1);
  return number;
}

/// A line that starts with a file's name, with all that follows its place as the message.
/// collect2 only repeats that the linker failed.
std::optional<CompileError> diagnostic_in(std::string_view line) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos || line.starts_with(' ') || line.starts_with("collect2:"))
    return std::nullopt;
  CompileError diagnostic{std::string(line.substr(0, colon))};
  line.remove_prefix(colon + 1);
  diagnostic.line = take_position(line);
  diagnostic.column = take_position(line);
  diagnostic.message = line.substr(std::min(line.find_first_not_of(' '), line.size()));
  return diagnostic;
}

std::optional<std::string> reason_in(const std::string& message) {
  for (const std::string_view label : {"error: ", "fatal error: "}) {
    if (message.starts_with(label)) return message.substr(label.size());
  }
  // The linker's errors have no label.
  const std::size_t unresolved = message.find("undefined reference to");
  if (unresolved != std::string::npos && !message.starts_with("note: "))
    return message.substr(unresolved);
  return std::nullopt;
}

}  // namespace

std::vector<CompileError> compile_errors_in(const std::string& said,
                                            const std::string& users_folder) {
  constexpr std::size_t most = 5;
  constexpr std::string_view pedantic = " [-fpermissive]";
  std::vector<CompileError> errors;
  CompileError instantiated_at;  // The user's line that the library's next errors come from.
  bool last_is_pedantic = false;
  for (const std::string& line : split(said, '\n')) {
    std::optional<CompileError> found = diagnostic_in(line);
    if (!found) continue;
    const bool is_users =
        found->line > 0 && (!found->file.starts_with('/') ||
                            (!users_folder.empty() && found->file.starts_with(users_folder + '/')));
    found->file = std::filesystem::path(found->file).filename();
    if (found->message.starts_with("In ")) instantiated_at = {};
    if (is_users && instantiated_at.line == 0 && found->message.starts_with("required "))
      instantiated_at = *found;
    std::optional<std::string> reason = reason_in(found->message);
    if (!reason) continue;
    CompileError error = is_users ? *found : instantiated_at;
    const bool is_pedantic = reason->ends_with(pedantic);
    error.message = reason->substr(0, reason->size() - (is_pedantic ? pedantic.size() : 0));
    const auto is_at_same_line = [&](const CompileError& earlier) {
      return earlier.line == error.line && earlier.file == error.file;
    };
    // Inside a library, a pedantic error often comes just before the one that tells the cause.
    if (last_is_pedantic && is_at_same_line(errors.back())) errors.pop_back();
    const bool is_new = errors.size() < most && std::ranges::none_of(errors, is_at_same_line);
    last_is_pedantic = is_new && is_pedantic && !is_users;
    if (is_new) errors.push_back(std::move(error));
  }
  return errors;
}

}  // namespace bestplay
