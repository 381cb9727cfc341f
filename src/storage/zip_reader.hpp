#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

struct archive;

namespace bestplay {

/// Goes by the extension alone.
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

  std::optional<Entry> next();
  /// Writes the latest entry to a file, and refuses one that is larger than the `size` it claimed.
  void extract(const std::string& path, std::size_t size);

 private:
  [[noreturn]] void refuse() const;
  [[nodiscard]] std::string bytes_of_latest_name() const;

  std::string path_;
  std::string shown_name_;
  std::unique_ptr<archive, int (*)(archive*)> zip_;
};

}  // namespace bestplay
