#pragma once

#include <map>
#include <string>

#include "games/game.hpp"

namespace bestplay::cli {

/// Contents by relative path.
using Package = std::map<std::string, std::string>;

/// The suite as NAME.in and NAME.out, as online-judge-tools reads it.
Package oj_package(const GameEntry& game);

/// A problem package in the legacy version of the ICPC/Kattis format.
Package kattis_package(const GameEntry& game);

}  // namespace bestplay::cli
