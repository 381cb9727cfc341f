#include "storage/our_files.hpp"

#include <array>
#include <filesystem>
#include <fstream>

#include "base/lasting_hash.hpp"
#include "base/printable.hpp"
#include "os/files.hpp"
#include "report/picture/html.hpp"
#include "storage/marks_table.hpp"

namespace bestplay {
namespace {

constexpr std::string_view end_of_page = "</script></body></html>\n";

/// This line follows a page, and shows whether it has been edited since.
std::string checksum_line(std::string_view page) {
  return fmt::format("<!-- checksum {:08x} -->\n", lasting_hash(page));
}

/// A page with no checksum passes, since earlier releases wrote none.
bool is_an_unedited_page(std::string_view bytes) {
  const std::size_t end = bytes.rfind(end_of_page);
  if (end == std::string_view::npos) return false;
  const std::string_view page = bytes.substr(0, end + end_of_page.size());
  return page == bytes || bytes.substr(page.size()) == checksum_line(page);
}

/// A drawing program that saves the picture again keeps none of these exact strings.
bool is_our_picture(std::string_view bytes) {
  return bytes.starts_with(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 )") &&
         bytes.find(R"(</style><rect class="paper" width="100%" height="100%")") !=
             std::string_view::npos &&
         bytes.ends_with("</svg>\n");
}

}  // namespace

bool looks_like_our_page(const std::string& path) {
  std::string start(512, '\0');
  std::error_code missing;
  if (std::filesystem::is_regular_file(path, missing))
    std::ifstream(path).read(start.data(), std::ssize(start));
  return start.find(picture::page_signature) != std::string::npos;
}

bool is_ours(const std::string& path, OutputKind kind) {
  constexpr std::size_t largest = 256 * megabyte;
  std::error_code missing;
  if (std::filesystem::file_size(path, missing) > largest) return false;  // Also if it is no file.
  if (kind == OutputKind::page)
    return looks_like_our_page(path) && is_an_unedited_page(read_file(path, largest));
  const std::string bytes = read_file(path, largest);
  return kind == OutputKind::table ? is_an_unedited_table(bytes) : is_our_picture(bytes);
}

void require_replaceable(const std::string& path, OutputKind kind) {
  require_writable(path);
  std::error_code missing;
  if (!std::filesystem::is_regular_file(path, missing) || std::filesystem::is_empty(path) ||
      is_ours(path, kind))
    return;
  const std::array<Text, 3> nouns{
      Text{"page", "페이지가"}, {"picture", "그림이"}, {"table", "표가"}};
  fail(
      "will not overwrite {}: it is not a {} that bestplay wrote, or it has been edited since; "
      "move it, or give the output another name",
      "{} 파일은 bestplay가 만든 {} 아니거나 그 뒤에 수정되어 덮어쓰지 않습니다. 파일을 옮기거나 "
      "다른 이름을 지정하세요",
      printable(path), nouns[static_cast<int>(kind)]);
}

void write_our_file(const std::string& path, OutputKind kind, const std::string& bytes) {
  require_replaceable(path, kind);  // Again, since the user may have saved it during the run.
  write_file(path, kind == OutputKind::page ? bytes + checksum_line(bytes) : bytes);
}

std::string partial_name_for(const std::string& path) {
  std::filesystem::path name = path;
  return name.replace_extension(".partial" + name.extension().string());
}

}  // namespace bestplay
