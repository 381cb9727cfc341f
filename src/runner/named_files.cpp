#include "runner/named_files.hpp"

#include <algorithm>
#include <filesystem>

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
    // Python quotes it as a literal.
    for (std::size_t at = 0;
         before[0] == ']' && (at = name.find("\\\\", at)) != std::string::npos;) {
      name.erase(at++, 1);
    }
    return name;
  }
  return std::nullopt;
}

void FileNotes::add_hook_log(const std::string& log) {
  for (const std::string& line : split(log, '\n')) {
    const std::size_t use = std::string_view("IOio").find(line[0]);
    if (use != std::string_view::npos) add(static_cast<Use>(use), line.substr(1));
  }
}

void FileNotes::add(Use use, const std::string& name) {
  constexpr std::size_t most = 5;
  if (name == "dev/stdin") return;  // A habit in JavaScript, which the original judge allows.
  if (names_.size() == most || !names_.insert(name).second) return;
  const auto mention = std::ranges::find_if(
      tokens_, [file = std::filesystem::path(name).filename().string()](const Token& token) {
        return token.kind == Token::Kind::string && !file.empty() && token.text.ends_with(file);
      });
  const std::optional<int> line =
      mention == tokens_.end() ? std::nullopt : std::optional(mention->line);
  const std::string shown = printable(name, 60);
  const Text stream = use == Use::input || use == Use::missing_input ? Text{"input", "입력"}
                                                                     : Text{"output", "출력"};
  if (use == Use::other) {
    warnings_.push_back(
        {"writes-file",
         text("The program writes the file '{}', which a judge may not allow. Take that out before "
              "you submit.",
              "'{}' 파일을 만듭니다. 채점기에서는 허용되지 않을 수 있으니 제출 전에 지우세요.",
              shown),
         line});
  } else if (use == Use::input || use == Use::output) {
    warnings_.push_back({"named-file",
                         text("The program opens '{}', which stood for standard {} here. A judge "
                              "has no such file: take that line out before you submit.",
                              "'{}' 파일을 엽니다. 여기서는 표준 {}으로 연결했지만 채점기에는 그런 "
                              "파일이 없으니 제출 전에 그 줄을 지우세요.",
                              shown, stream),
                         line});
  } else {
    warnings_.push_back({"named-file-not-supplied",
                         text("The program opens '{}', and bestplay cannot supply that inside its "
                              "scratch folder. Use standard {} instead, and check again.",
                              "프로그램이 여는 파일('{}')은 임시 폴더 안에 마련할 수 없습니다. "
                              "표준 {}을 쓰도록 고친 뒤 다시 채점하세요.",
                              shown, stream),
                         line});
  }
}

}  // namespace bestplay
