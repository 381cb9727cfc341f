#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "judge/judge.hpp"

// Judging many programs in one run.
namespace bestplay::cli {

/// The files named, and the programs in the folders named and below them, each folder's by name.
std::vector<std::string> programs_in(const std::vector<std::string>& operands);

struct Student {
  std::string path;
  std::optional<judge::Report> report{};  ///< Nothing when the program could not be judged at all.
  std::string reproduce{};
  Text trouble{};  ///< Why not.
};

/// One program to each runner at a time. `on_done` gets the students in order, as soon as it can.
std::vector<Student> judge_class(const Invocation& invocation,
                                 const std::vector<std::string>& paths, const judge::Plan& plan,
                                 std::span<Runner> runners,
                                 const std::function<void(const Student&)>& on_done);

/// `name_width` columns for the file's name.
std::string student_row(const GameEntry& game, const Student& student, int name_width,
                        Language language);
std::string student_json(const GameEntry& game, const Student& student, Language language);
/// How many passed, and the commonest mistakes.
std::string class_summary(const GameEntry& game, const std::vector<Student>& students,
                          Language language);
/// For Excel: UTF-8 with a byte-order mark, and CRLF.
std::string class_csv(const GameEntry& game, const std::vector<Student>& students,
                      Language language);

}  // namespace bestplay::cli
