#include "classroom/feedback.hpp"

#include <algorithm>
#include <set>

#include "base/encoding.hpp"
#include "base/printable.hpp"
#include "base/unicode.hpp"
#include "storage/our_files.hpp"

namespace bestplay::classroom {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> students_pages_in(const fs::path& folder) {
  std::error_code missing;
  if (!fs::is_directory(folder, missing)) return {};
  std::vector<fs::path> pages = list_folder(folder);
  std::erase_if(pages, [](const fs::path& path) {
    return fs::is_symlink(path) || !is_ours(path, OutputKind::page) ||
           !is_a_students_page(read_file(path, SIZE_MAX));
  });
  return pages;
}

void require_room_for_a_page(const fs::path& path) {
  if (fs::exists(path)) require_replaceable(path, OutputKind::page);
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
  require_room_for_a_page(index());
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
    require_room_for_a_page(folder_ / names_.emplace_back(name + ".html"));
  }
  had_pages_ = is_ours(index(), OutputKind::page) || !students_pages_in(folder_).empty();
  make_folder(folder_);
}

std::vector<std::string> FeedbackFolder::remove_stale_pages() const {
  std::vector<std::string> removed;
  for (const fs::path& path : students_pages_in(folder_)) {
    // By the file and not its name: on a Windows drive, kim.html was written over Kim.html.
    const auto is_this_one = [&](const std::string& name) {
      std::error_code missing;
      return folded(name) == folded(path.filename().string()) &&
             fs::equivalent(folder_ / name, path, missing);
    };
    if (std::ranges::none_of(names_, is_this_one) && fs::remove(path))
      removed.push_back(path.filename());
  }
  const fs::path partial = partial_folder();
  if (is_ours(partial / "index.html", OutputKind::page)) {
    for (const fs::path& path : students_pages_in(partial)) fs::remove(path);
    fs::remove(partial / "index.html");
    std::error_code has_other_files;
    fs::remove(partial, has_other_files);
  }
  return removed;
}

std::vector<SourceFile> sources_to_show(const HandIn& hand_in) {
  if (!hand_in.trouble.empty()) return {};
  const Submission& submission = hand_in.submission;
  std::vector<SourceFile> sources;
  try {
    sources.push_back({fs::path(hand_in.within).filename(), decode_text(submission.bytes())});
    for (const auto& [name, path] : submission.rules.companions)
      sources.push_back({name, decode_text(read_file(path, largest_source))});
  } catch (const Error&) {
    return {};  // The page gives the reason.
  }
  return sources;
}

}  // namespace bestplay::classroom
