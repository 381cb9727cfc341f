#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "explain/edits/edit.hpp"

// Hundreds of edits for the price of a few compilations, in C, C++ and Java.
namespace bestplay {

/// A unit is a copy of the whole program: with one edit made, or with many behind a switch. The
/// switch reads two numbers that the language's build supplies, `bestplay_site` and
/// `bestplay_edit`.
struct Unit {
  int number = 0;
  std::string text{};
};

/// How to run one edit: its unit, and the switch's two numbers.
struct Setting {
  int unit = 0;
  int site = 0;
  int edit = 0;
};

/// Returns nothing if all compiled, and otherwise the compiler's messages, in which unit 7 is a
/// file named "unit7".
using CompileUnits = std::function<std::optional<std::string>(const std::vector<Unit>&)>;

/// A setting for each edit that compiles. The first `switches` units share the edits that can
/// stand behind a switch.
std::vector<std::optional<Setting>> compile_in_units(const SyntaxTree& tree,
                                                     std::span<const Edit> edits, int switches,
                                                     const CompileUnits& compile);

}  // namespace bestplay
