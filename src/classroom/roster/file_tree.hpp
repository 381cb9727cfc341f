#pragma once

#include <list>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "os/scratch.hpp"

// The files of a class, from folders and from zip files alike.
namespace bestplay::classroom {

struct File {
  std::string name;         ///< Readable, whatever its encoding was.
  std::string shown;        ///< Its whole path, for people.
  std::string stored_at{};  ///< Empty for a zip's entry that was not extracted.
  bool is_archived = false;
  bool is_folder = false;    ///< True of a zip file too.
  Text trouble{};            ///< Why it cannot be read.
  std::list<File> inside{};  ///< Sorted by name, without what tools leave behind.
  bool is_an_operand = false;
  bool is_repository = false;  ///< It has a .git or a .github.
};

using Files = std::vector<const File*>;

Files entries_in(const File& folder);

/// Whether its name is that of a source file.
bool is_a_program(const File& file);

/// Its name without extensions such as .zip or .cpp.txt.
std::string stem_of(const File& file);

/// The whole path of the folder or the zip that holds it.
std::filesystem::path folder_of(const File& file);

/// Holds what it takes out of zip files for as long as it lives. No name in one is ever used as a
/// path: each file is stored under a number.
class FileTrees {
 public:
  /// Reads a file, a folder or a zip. Links right inside a folder are followed only if that is a
  /// whole class: a link among a student's own files could bring any file onto their page.
  File tree_at(const std::string& path, bool is_a_whole_class);

 private:
  struct Totals {
    std::size_t files = 0;
    std::size_t bytes = 0;
  };

  void open(File& file, int depth, bool follows_links);
  void read_folder(File& folder, bool follows_links);
  void read_archive(File& archive, int depth);
  void require_within_limits(const File& archive);

  Scratch extracted_;
  Totals taken_;
  std::size_t extracted_count_ = 0;
};

}  // namespace bestplay::classroom
