#include "platform/classroom/feedback.hpp"

#include <fstream>
#include <set>

#include "base/encoding.hpp"
#include "base/printable.hpp"
#include "base/unicode.hpp"

namespace bestplay::classroom {
namespace {

void require_replaceable(const std::filesystem::path& path) {
  if (!std::filesystem::exists(std::filesystem::symlink_status(path))) return;
  std::string start(512, '\0');
  std::ifstream(path).read(start.data(), std::ssize(start));
  if (start.find(picture::page_signature) != std::string::npos) return;
  fail("will not overwrite {}, which is no page of bestplay's; name another folder for --feedback",
       "{} 파일은 bestplay가 만든 페이지가 아니어서 덮어쓰지 않습니다. --feedback에 다른 폴더를 "
       "지정하세요",
       printable(path.string()));
}

}  // namespace

std::string as_file_name(const std::string& student) {
  constexpr std::size_t most_bytes = 120;
  std::string name;
  for (std::string_view rest = student; !rest.empty() && name.size() < most_bytes;) {
    const std::string_view before = rest;
    const char32_t character = take_character(rest);
    const bool is_unfit =
        character == invalid_character || is_control(character) ||
        std::u32string_view(U"<>:\"/\\|?*").find(character) != std::u32string_view::npos ||
        (name.empty() && (character == '.' || character == '-'));
    name += is_unfit ? "_" : before.substr(0, before.size() - rest.size());
  }
  return name.empty() ? "_" : name;
}

FeedbackFolder::FeedbackFolder(std::filesystem::path folder, const std::vector<HandIn>& hand_ins)
    : folder_(std::move(folder)) {
  require_writable(index(), /*may_make_folders=*/true);
  require_replaceable(index());
  // Without case, as Windows and macOS compare them; and Windows keeps some for its devices.
  std::set<std::string> taken{"index", "con", "prn", "aux", "nul"};
  for (const HandIn& hand_in : hand_ins) {
    const std::string plain = as_file_name(hand_in.student);
    std::string name = plain;
    for (int number = 2; !taken.insert(folded(name)).second; ++number)
      name = fmt::format("{}-{}", plain, number);
    require_replaceable(folder_ / names_.emplace_back(name + ".html"));
  }
  make_folder(folder_);
}

std::string source_to_show(const HandIn& hand_in) {
  try {
    return hand_in.trouble.empty() ? decode_text(hand_in.submission.bytes()) : "";
  } catch (const Error&) {
    return "";  // The page gives the reason.
  }
}

}  // namespace bestplay::classroom
