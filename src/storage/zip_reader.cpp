#include "storage/zip_reader.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>

#include <archive.h>
#include <archive_entry.h>

#include "base/encoding.hpp"
#include "base/printable.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "os/environment.hpp"
#include "os/files.hpp"

namespace bestplay {

bool is_a_zip(const std::string& name) {
  return lower_case(name).ends_with(".zip");
}

ZipReader::ZipReader(const std::string& path, std::string shown_name)
    : path_(path), shown_name_(std::move(shown_name)), zip_(archive_read_new(), archive_read_free) {
  constexpr std::size_t block = 65536;
  require_readable(path);
  // This reads the directory at the zip's end, which has every size and which a broken download
  // lacks.
  archive_read_support_format_zip_seekable(zip_.get());
  if (archive_read_open_filename(zip_.get(), path.c_str(), block) != ARCHIVE_OK) refuse();
}

void ZipReader::refuse() const {
  const char* cause = archive_error_string(zip_.get());
  if (cause != nullptr && std::string_view(cause).starts_with("Unsupported ZIP compression")) {
    const bool is_deflate64 = std::string_view(cause).find("deflation-64") != std::string::npos;
    fail(
        "cannot unzip {}: it is compressed by {}, which bestplay cannot read; unzip it yourself, "
        "and use the folder",
        "{} 파일은 bestplay가 읽지 못하는 방식({})으로 압축되어 있습니다. 직접 압축을 푼 뒤 그 "
        "폴더를 쓰세요",
        printable(shown_name_),
        is_deflate64 ? "Deflate64" : printable(archive_format_name(zip_.get())));
  }
  fail("cannot unzip {}: it is damaged, or no zip file ({})",
       "{} 파일의 압축을 풀 수 없습니다. 손상되었거나 zip 파일이 아닙니다({})",
       printable(shown_name_), printable(cause != nullptr ? cause : "a wrong size", 100));
}

/// Some Korean tools flag a CP949 name as UTF-8, and libarchive then gives no name at all. It has
/// just read the entry's local header: 30 bytes, the name and an extra field (APPNOTE 4.3.7).
std::string ZipReader::bytes_of_latest_name() const {
  constexpr std::size_t fixed_part = 30;
  const auto end = static_cast<std::size_t>(archive_filter_bytes(zip_.get(), 0));
  std::string before(std::min<std::size_t>(end, 4096), '\0');
  std::ifstream file(path_, std::ios::binary);
  file.seekg(static_cast<std::streamoff>(end - before.size()))
      .read(before.data(), std::ssize(before));
  const std::size_t start = before.rfind("PK\3\4");
  if (start == std::string::npos || start + fixed_part > before.size()) refuse();
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(before[start + at]); };
  return before.substr(start + fixed_part, byte(26) + 256U * byte(27));
}

std::optional<ZipReader::Entry> ZipReader::next() {
  archive_entry* entry = nullptr;
  int status = ARCHIVE_OK;
  const char* name = nullptr;
  with_utf8_locale([&] {  // libarchive gives a UTF-8 name only in a locale that can hold it.
    status = archive_read_next_header(zip_.get(), &entry);
    if (status == ARCHIVE_OK || status == ARCHIVE_WARN) name = archive_entry_pathname(entry);
  });
  if (status == ARCHIVE_EOF) return std::nullopt;
  if (status != ARCHIVE_OK && status != ARCHIVE_WARN) refuse();
  std::string path = name != nullptr ? name : bytes_of_latest_name();
  std::ranges::replace(path, '\\', '/');  // Old Windows tools write backslashes.
  path = composed(readable_name(path));
  std::vector<std::string> steps = split(path, '/');
  std::erase_if(
      steps, [](const std::string& step) { return step.empty() || step == "." || step == ".."; });
  return Entry{std::move(steps), static_cast<std::size_t>(archive_entry_size(entry)),
               archive_entry_filetype(entry) == AE_IFDIR || path.ends_with('/'),
               archive_entry_filetype(entry) == AE_IFLNK, archive_entry_is_encrypted(entry) != 0};
}

void ZipReader::extract(const std::string& path, std::size_t size) {
  std::ofstream file(path, std::ios::binary);
  std::array<char, 65536> block{};
  while (const la_ssize_t count = archive_read_data(zip_.get(), block.data(), block.size())) {
    if (count < 0 || static_cast<std::size_t>(count) > size) refuse();
    size -= count;
    if (!file.write(block.data(), count)) break;
  }
  if (!file.flush()) fail_to_write(path, errno);
}

}  // namespace bestplay
