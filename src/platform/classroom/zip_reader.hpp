#pragma once

#include <clocale>
#include <memory>
#include <optional>
#include <string>

struct archive;

namespace bestplay::classroom {

/// A zip file's entries in turn, by libarchive. Throws `Error` if it is damaged.
class ZipReader {
 public:
  struct Entry {
    std::string name;  ///< Its bytes, in whatever encoding.
    std::size_t size;  ///< As the zip says.
    bool is_folder;
    bool is_link;
    bool is_encrypted;
  };

  ZipReader(const std::string& path, std::string shown_name);
  ZipReader(const ZipReader&) = delete;
  ZipReader& operator=(const ZipReader&) = delete;
  ~ZipReader();

  std::optional<Entry> next();
  /// The latest entry, into a new file. Never more than the `size` that it claimed.
  void extract(const std::string& path, std::size_t size);

 private:
  [[noreturn]] void refuse() const;

  std::string shown_name_;
  std::unique_ptr<archive, int (*)(archive*)> zip_;
  /// libarchive gives a UTF-8 name only in a locale that can hold it.
  locale_t utf8_ = nullptr;
};

}  // namespace bestplay::classroom
