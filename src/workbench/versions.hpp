#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "own/layout.hpp"

// A problem of the user's own has a folder in their data for each state of its files: a version.
// problem.json there says which, and `data` below is the folder that holds them all.
namespace bestplay::workbench {

/// What tells one problem of the user's own from another. These hashes are kept in the user's data,
/// so unlike std::hash they may never change.
struct Fingerprint {
  /// Of all that decides a verdict: the programs, the tests and the limits. Not of their names.
  std::string contents;
  /// Of each reference, generator and test.
  std::vector<std::string> parts;
};

/// Throws `Error` if a file cannot be read.
Fingerprint fingerprint_of(const own::Layout& layout);

/// The id of the version with these contents, which is made if there is none. The caller holds the
/// data's lock.
std::string open_version(const std::filesystem::path& data, const own::Layout& layout,
                         const Fingerprint& fingerprint);

/// Those that this one is an edit of, the nearest first. Their drafts are its own until it has
/// some.
std::vector<std::string> versions_continued(const std::filesystem::path& data,
                                            const std::string& id);

/// All the others that have lain where it has, be they edits of it or other problems.
std::vector<std::string> other_versions(const std::filesystem::path& data, const std::string& id);

}  // namespace bestplay::workbench
