#pragma once

#include <map>
#include <string>

#include "kit/problem.hpp"

namespace bestplay {

/// Contents by relative path.
using Package = std::map<std::string, std::string>;

/// The suite as NAME.in and NAME.out, as online-judge-tools reads it.
Package oj_package(const Problem& problem);

/// A problem package in the legacy version of the ICPC/Kattis format.
Package kattis_package(const Problem& problem);

}  // namespace bestplay
