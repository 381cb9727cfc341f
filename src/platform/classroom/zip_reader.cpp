#include "platform/classroom/zip_reader.hpp"

#include <array>

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>

#include "base/printable.hpp"
#include "base/text.hpp"
#include "platform/files.hpp"

namespace bestplay::classroom {

ZipReader::ZipReader(const std::string& path, std::string shown_name)
    : shown_name_(std::move(shown_name)), zip_(archive_read_new(), archive_read_free) {
  constexpr std::size_t block = 65536;
  open_for_reading(path);
  // By the directory at its end, which has every size, and which a broken download lacks.
  archive_read_support_format_zip_seekable(zip_.get());
  if (archive_read_open_filename(zip_.get(), path.c_str(), block) != ARCHIVE_OK) refuse();
  utf8_ = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
}

ZipReader::~ZipReader() {
  if (utf8_ != nullptr) freelocale(utf8_);
}

void ZipReader::refuse() const {
  const char* cause = archive_error_string(zip_.get());
  fail("cannot unzip {}: it is damaged, or no zip file ({})",
       "{} 파일의 압축을 풀 수 없습니다. 손상되었거나 zip 파일이 아닙니다({})",
       printable(shown_name_), printable(cause != nullptr ? cause : "a wrong size", 100));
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
  return Entry{name != nullptr ? name : "?", static_cast<std::size_t>(archive_entry_size(entry)),
               archive_entry_filetype(entry) == AE_IFDIR, archive_entry_filetype(entry) == AE_IFLNK,
               archive_entry_is_encrypted(entry) != 0};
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

}  // namespace bestplay::classroom
