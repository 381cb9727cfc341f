#pragma once

#include "own/layout.hpp"

// The readers of problem folders, in testcase_ac.cpp, kattis.cpp and plain_folders.cpp.
// own/layout.cpp defines the rest.
namespace bestplay::own {

void read_testcase_ac(const Path& folder, Layout& layout);
void read_kattis(const Path& folder, Layout& layout);
/// Our own: input.spec, samples and references.
void read_described(const Path& folder, Layout& layout);

/// NAME.in, each with its NAME.out or NAME.ans. online-judge-tools puts them in test/.
std::vector<TestFile> pairs_in(const Path& folder);
/// Those, and the files that sites and learners name input.txt, sample_input.txt or examples.txt.
std::vector<TestFile> samples_in_folder(const Path& folder);

/// Throws `Error` for a mistake in the file.
void take_description(const Path& file, Layout& layout);

/// Like `list_folder`, but empty for what is no folder.
std::vector<Path> entries_of(const Path& folder);

inline std::optional<Path> if_present(const Path& path) {
  return std::filesystem::exists(path) ? std::optional(path) : std::nullopt;
}

/// The file's extension tells the program's language.
Program program_at(const Path& path);

}  // namespace bestplay::own
