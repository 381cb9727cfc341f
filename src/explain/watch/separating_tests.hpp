#pragma once

#include <set>
#include <string>
#include <vector>

#include "explain/watch/notes.hpp"

// A repair must act in every failing run, and had better leave the passing runs alone. So the
// values that were recorded tell which new conditions are worth trying, of far more than could be
// run.
namespace bestplay {

struct SeparatingTest {
  enum class Use : std::uint8_t {
    as_a_guard,  ///< It holds somewhere in the failing runs, and hardly in the others.
    to_narrow,   ///< The same, of the visits in which the branch's own condition holds.
    to_widen,    ///< The same, of the visits in which that does not hold.
    to_replace,  ///< It differs from the branch's condition in just that way.
  };
  Use use;
  std::string holds;
  std::string fails;
  double strength;  ///< 1 if it parts the failing runs from the passing ones perfectly.
};

/// The best few for one statement. They compare its values with each other or with `constants`.
std::vector<SeparatingTest> separating_tests(const Watch& watch, std::size_t statement,
                                             const std::set<long long>& constants,
                                             const Spelling& spelling);

}  // namespace bestplay
