#pragma once

#include <string>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "os/files.hpp"
#include "support/test.hpp"

namespace bestplay {

/// A right program, by its file's name.
inline std::string base_program(const std::string& problem, const std::string& name) {
  return read_file(BESTPLAY_SOURCE_DIR "/problems/" + problem + "/solutions/" + name, SIZE_MAX);
}

inline std::string replaced(std::string source, const std::string& old, const std::string& fresh) {
  return source.replace(source.find(old), old.size(), fresh);  // Throws if `old` is not there.
}

/// The report of `check ARGUMENTS`, with no random search and none for the line, unless they ask.
inline nlohmann::json checked(const Shell& shell, const std::string& arguments,
                              const std::string& command = "bestplay") {
  const Outcome outcome =
      shell.run(command + " check --json --budget 0 --repair-budget 0 " + arguments);
  nlohmann::json report = nlohmann::json::parse(outcome.out, nullptr, false);
  EXPECT_FALSE(report.is_discarded()) << outcome.err;
  EXPECT_EQ(outcome.status, report["verdict"] == "accepted" ? 0 : 1);
  EXPECT_TRUE(std::filesystem::is_empty(shell.path("../tmp"))) << "scratch files were left";
  return report;
}

inline std::string yut_with(const std::string& old, const std::string& fresh) {
  return replaced(base_program("yut", "accepted.cpp"), old, fresh);
}

inline nlohmann::json report_on(const std::string& name, const std::string& source,
                                const std::string& arguments = "yut") {
  const Shell shell;
  shell.write(name, source);
  auto report = checked(shell, arguments + " '" + name + "'");
  EXPECT_EQ(shell.run("ls -A").out, name + '\n') << "the user's folder was written";
  return report;
}

inline std::vector<std::string> ids_in(const nlohmann::json& list) {
  std::vector<std::string> ids;
  for (const auto& item : list) ids.push_back(item["id"]);
  return ids;
}

}  // namespace bestplay
