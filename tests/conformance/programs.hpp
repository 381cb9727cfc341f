#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "kit/folder.hpp"

namespace bestplay {

inline bool is_model_solution(const EditedProgram& program) {
  return program.name.starts_with("model-");
}

/// Every program of a problem's solutions/: the model solutions, and the entries of edits.toml.
inline std::vector<EditedProgram> programs_of(const Folder& folder) {
  std::vector<EditedProgram> programs = read_edited_programs(folder);
  for (const auto& [path, contents] : folder.files) {
    const std::filesystem::path file = path;
    if (file.parent_path() != "solutions" || file.extension() == ".toml") continue;
    programs.push_back({.name = "model-" + file.extension().string().substr(1),
                        .file = file.filename(),
                        .source = std::string(contents),
                        .verdict = "accepted",
                        .diagnosis = ""});
  }
  return programs;
}

}  // namespace bestplay
