#pragma once

#include <optional>
#include <string>
#include <vector>

#include "kit/problem.hpp"

// Which problem a person means. What reads a path is in naming_by_path.cpp.
namespace bestplay {

/// The problem with this id, number or title, or this name on Codetree, ignoring case and spaces.
/// Null if there is none.
const Problem* problem_called(const std::string& name);

/// Also accepts a part of a title, if only one title has it. Throws `Error` with the nearest names.
const Problem& problem_meant(const std::string& name);

/// The problem whose number, title or id is in a file's name or else in one of its two nearest
/// folders, as in BOJ_17135.java. Null if there is none, or if another problem may be meant, as by
/// "Laboratory 3". Throws `Error` if one name holds several.
const Problem* problem_in_path(const std::string& path);

/// Whether its title ends in a number from 2 up.
bool is_a_sequel(const Problem& problem);

/// Whether one of `name_parts` is what people put beside a title: a judge, a method, a language.
bool is_a_label(const std::string& part);

/// The last of a name's parts, if that looks like a person's name.
std::optional<std::string> persons_name_in(const std::string& name);

/// "castle (17135, Castle Defense)", or with no number "artistry (Artistry)".
Text full_name(const Problem& problem);
Text full_names(const std::vector<const Problem*>& problems);

/// Runs of letters and runs of digits, without case.
std::vector<std::string> name_parts(const std::string& name);
/// The problem's id and titles, each with its `name_parts` joined into one word.
std::vector<std::string> names_of(const Problem& problem);
/// Its title and slug on Codetree, likewise. None for a problem that is not there.
std::vector<std::string> names_on_codetree(const Problem& problem);
/// A name's `name_parts`, joined into one word.
std::string squeezed(const std::string& name);

}  // namespace bestplay
