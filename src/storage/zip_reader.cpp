#include "storage/zip_reader.hpp"

#include <algorithm>
#include <array>

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <unistd.h>

#include "base/encoding.hpp"
#include "base/printable.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace bestplay {

bool is_a_zip(const std::string& name) {
  return lower_case(name).ends_with(".zip");
}

ZipReader::ZipReader(const std::string& path, std::string shown_name)
    : shown_name_(std::move(shown_name)),
      file_(open_for_reading(path)),
      zip_(archive_read_new(), archive_read_free) {
  constexpr std::size_t block = 65536;
  // By the directory at its end, which has every size, and which a broken download lacks.
  archive_read_support_format_zip_seekable(zip_.get());
  if (archive_read_open_fd(zip_.get(), file_.get(), block) != ARCHIVE_OK) refuse();
  utf8_ = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
}

ZipReader::~ZipReader() {
  if (utf8_ != nullptr) freelocale(utf8_);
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
  if (pread(file_.get(), before.data(), before.size(), static_cast<off_t>(end - before.size())) < 0)
    refuse();
  const std::size_t start = before.rfind("PK\3\4");
  if (start == std::string::npos || start + fixed_part > before.size()) refuse();
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(before[start + at]); };
  return before.substr(start + fixed_part, byte(26) + 256U * byte(27));
}

std::optional<ZipReader::Entry> ZipReader::next() {
  archive_entry* entry = nullptr;
  locale_t usual = uselocale(utf8_);
  const int status = archive_read_next_header(zip_.get(), &entry);
  const char* name =
      status == ARCHIVE_OK || status == ARCHIVE_WARN ? archive_entry_pathname(entry) : nullptr;
  uselocale(usual);
  if (status == ARCHIVE_EOF) return std::nullopt;
  if (status != ARCHIVE_OK && status != ARCHIVE_WARN) refuse();
  std::string path = composed(utf8_or_legacy(name != nullptr ? name : bytes_of_latest_name()));
  std::ranges::replace(path, '\\', '/');  // As old Windows tools write them.
  std::vector<std::string> steps = split(path, '/');
  std::erase_if(
      steps, [](const std::string& step) { return step.empty() || step == "." || step == ".."; });
  return Entry{std::move(steps), static_cast<std::size_t>(archive_entry_size(entry)),
               archive_entry_filetype(entry) == AE_IFDIR || path.ends_with('/'),
               archive_entry_filetype(entry) == AE_IFLNK, archive_entry_is_encrypted(entry) != 0};
}

void ZipReader::extract(const std::string& path, std::size_t size) {
  const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  std::array<char, 65536> block{};
  while (const la_ssize_t count = archive_read_data(zip_.get(), block.data(), block.size())) {
    if (count < 0 || static_cast<std::size_t>(count) > size) refuse();
    size -= count;
    if (const int problem = write_all(file.get(), {block.data(), static_cast<std::size_t>(count)});
        problem != 0)
      fail("cannot write {}: {}", "{}에 쓸 수 없습니다: {}", printable(path),
           system_reason(problem));
  }
}

}  // namespace bestplay
