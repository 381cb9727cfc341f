#pragma once

#include <clocale>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "os/files.hpp"

struct archive;

namespace bestplay {

/// By its name.
bool is_a_zip(const std::string& name);

/// A zip file's entries in turn, by libarchive. Throws `Error` if it is damaged.
class ZipReader {
 public:
  struct Entry {
    /// Its folders and its name, in UTF-8. None is empty, "." or "..".
    std::vector<std::string> steps;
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
  [[nodiscard]] std::string bytes_of_latest_name() const;

  std::string shown_name_;
  Descriptor file_;
  std::unique_ptr<archive, int (*)(archive*)> zip_;
  /// libarchive gives a UTF-8 name only in a locale that can hold it.
  locale_t utf8_ = nullptr;
};

}  // namespace bestplay
