#pragma once

#include <string>
#include <vector>

#include "own/layout.hpp"

// What tells one problem of the user's own from another. These hashes are kept in the user's data,
// so unlike std::hash they may never change.
namespace bestplay::server {

struct Fingerprint {
  /// Of all that decides a verdict: the programs, the tests and the limits. Not of their names.
  std::string contents;
  /// Of each reference, generator and test.
  std::vector<std::string> parts;
};

/// Throws `Error` if a file cannot be read.
Fingerprint fingerprint_of(const own::Layout& layout);

/// own-NAME-HASH, of where it lies.
std::string id_by_path(const own::Layout& layout);

}  // namespace bestplay::server
