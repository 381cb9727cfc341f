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
  std::string stored_at{};  ///< Empty for what a zip has that is of no use.
  bool is_archived = false;
  bool is_folder = false;    ///< Or a zip file.
  Text trouble{};            ///< Why it cannot be read.
  std::list<File> inside{};  ///< By name, without what tools leave behind.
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
  /// Of a file, a folder or a zip. Links right inside a folder are followed only if that is a whole
  /// class: one among a student's own files could bring any file onto their page.
  File tree_at(const std::string& path, bool is_a_whole_class);

 private:
  struct Load {
    std::size_t files = 0;
    std::size_t bytes = 0;
  };

  void open(File& file, int depth, bool follows_links);
  void read_folder(File& folder, bool follows_links);
  void read_archive(File& archive, int depth);
  void require_room_for(const File& archive);

  Scratch spool_;
  Load taken_;
  std::size_t spooled_ = 0;
};

}  // namespace bestplay::classroom
