#pragma once

#include <functional>

#include "explain/batch/units.hpp"
#include "languages/build.hpp"

namespace bestplay {

/// By g++, for this machine.
HostedEdits build_c_edits(const EditBatch& batch, Tools& tools);

// A browser's compiler builds edits from these parts too.

/// The C++ of a group's units. It lacks <bits/stdc++.h>, which is precompiled.
std::string program_of_edits(const EditBatch& batch, const UnitGroup& group);

/// As edit_host.cc in the scratch folder, with what it includes.
void write_edit_host(std::string_view host, Tools& tools);

/// Writes a group's source, and gives the command that builds it. `name` is for its files.
using GroupCommand = std::function<Command(const UnitGroup&, const std::string& name)>;

HostedEdits build_in_groups(const EditBatch& batch, Tools& tools, const GroupCommand& command_for,
                            const std::function<Host(const std::string& name)>& host_of);

}  // namespace bestplay
