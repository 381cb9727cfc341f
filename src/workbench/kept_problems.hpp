#pragma once

#include "base/json.hpp"
#include "own/layout.hpp"
#include "workbench/store.hpp"

// The problems that were made in the workbench. Each is a folder in problems/ of the user's data,
// named after its title, in the form that `check DIR` reads (docs/any-problem.md).
//
// The page sends one as `Pasted` in web/src/api.ts.
namespace bestplay::workbench {

std::vector<own::Path> kept_folders(const Store& store);

/// Throws `Error` if there is none of that name.
own::Path kept_folder(const Store& store, const std::string& name);

/// The problem as the page has it now. Its files that are not yet kept are written into `scratch`.
own::Given parts_of_pasted(const Store& store, const Json& pasted, const own::Path& scratch);

/// Makes its folder, or for one that has a folder replaces the description. Returns the folder's
/// name. Throws `Error`, and changes nothing, if the description is wrong or the title is taken.
std::string keep_problem(const Store& store, const Json& pasted);

}  // namespace bestplay::workbench
