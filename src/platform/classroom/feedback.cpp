#include "platform/classroom/feedback.hpp"

#include <algorithm>
#include <fstream>
#include <set>

#include "base/encoding.hpp"
#include "base/printable.hpp"
#include "base/unicode.hpp"

namespace bestplay::classroom {
namespace {

void require_replaceable(const std::filesystem::path& path) {
  if (!std::filesystem::exists(std::filesystem::symlink_status(path)) || is_our_page(path)) return;
  fail("will not overwrite {}, which is no page of bestplay's; name another folder for --feedback",
       "{} 파일은 bestplay가 만든 페이지가 아니어서 덮어쓰지 않습니다. --feedback에 다른 폴더를 "
       "지정하세요",
       printable(path.string()));
}

}  // namespace

bool is_our_page(const std::string& path) {
  std::string start(512, '\0');
  if (std::filesystem::is_regular_file(path))
    std::ifstream(path).read(start.data(), std::ssize(start));
  return start.find(picture::page_signature) != std::string::npos;
}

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
    // Of several programs in one folder, each page says which it is about.
    const std::string which = std::filesystem::path(hand_in.within).replace_extension();
    const std::size_t slash = which.find('/');
    const bool has_several = std::ranges::count(hand_ins, hand_in.student, &HandIn::student) > 1;
    const std::string plain = as_file_name(
        hand_in.student +
        (has_several && slash != std::string::npos ? '-' + which.substr(slash + 1) : ""));
    std::string name = plain;
    for (int number = 2; !taken.insert(folded(name)).second; ++number)
      name = fmt::format("{}-{}", plain, number);
    require_replaceable(folder_ / names_.emplace_back(name + ".html"));
  }
  make_folder(folder_);
}

std::vector<engine::SourceFile> sources_to_show(const HandIn& hand_in) {
  if (!hand_in.trouble.empty()) return {};
  const Submission& submission = hand_in.submission;
  std::vector<engine::SourceFile> sources;
  try {
    sources.push_back(
        {std::filesystem::path(hand_in.shown).filename(), decode_text(submission.bytes())});
    // Headers are not known to be used, or to be theirs.
    if (submission.toolchain->syntax == Syntax::c) return sources;
    for (const auto& [name, path] : submission.rules.companions)
      sources.push_back({name, decode_text(read_file(path, largest_source))});
  } catch (const Error&) {
    return {};  // The page gives the reason.
  }
  return sources;
}

}  // namespace bestplay::classroom
