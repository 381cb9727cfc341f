#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>

namespace bestplay {

/// The least limit on the control groups of `membership`, which reads like /proc/self/cgroup, and
/// on the groups that contain them. `root` is where they are mounted.
std::size_t cgroup_memory_limit(std::istream& membership, const std::string& root);

}  // namespace bestplay
