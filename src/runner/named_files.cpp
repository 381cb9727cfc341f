#include "runner/named_files.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

#include "base/printable.hpp"

namespace bestplay {

std::optional<std::string> missing_file_in(const std::string& errors) {
  struct Sign {
    std::string_view before;
    std::string_view after;
  };
  for (const auto& [before, after] :
       {Sign{"] No such file or directory: '", "'\n"},
        Sign{"FileNotFoundException: ", " (No such file"}, Sign{"NoSuchFileException: ", "\n"},
        Sign{"no such file or directory, open '", "'\n"}}) {
    const std::size_t found = errors.find(before);
    const std::size_t end =
        found == std::string::npos ? found : errors.find(after, found + before.size());
    if (end == std::string::npos) continue;
    std::string name = errors.substr(found + before.size(), end - found - before.size());
    if (before[0] == ']') replace_all(name, "\\\\", "\\");  // Python quotes it as a literal.
    return name;
  }
  return std::nullopt;
}

void FileNotes::add_hook_log(const std::string& log) {
  // Each line is a letter that says how the file was used, and then the file's name.
  const std::map<char, WarningKind> kinds{{'I', WarningKind::named_input},
                                          {'O', WarningKind::named_output},
                                          {'i', WarningKind::named_input_not_supplied},
                                          {'o', WarningKind::named_output_not_supplied}};
  for (const std::string& line : split(log, '\n')) {
    if (kinds.contains(line[0])) add(kinds.at(line[0]), line.substr(1));
  }
}

void FileNotes::add(WarningKind kind, const std::string& name) {
  constexpr std::size_t most = 5;
  if (name == "dev/stdin") return;  // A habit in JavaScript, which the original judge allows.
  if (names_.size() == most || !names_.insert(name).second) return;
  const auto mention = std::ranges::find_if(
      tokens_, [file = std::filesystem::path(name).filename().string()](const Token& token) {
        return token.kind == Token::Kind::string && !file.empty() && token.text.ends_with(file);
      });
  const std::optional<int> line =
      mention == tokens_.end() ? std::nullopt : std::optional(mention->line);
  warnings_.push_back({kind, {verbatim(printable(name, 60))}, line});
}

}  // namespace bestplay
