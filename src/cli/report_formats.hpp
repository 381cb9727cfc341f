#pragma once

#include <string>

#include "cli/command.hpp"
#include "judge/report.hpp"

namespace bestplay::cli {

/// A report, with what it takes to present it.
struct Judged {
  const GameEntry& game;
  const judge::Report& report;
  std::string name;       ///< The program's file or command, as given.
  std::string reproduce;  ///< A command that gets the same result.
};

/// Fits one screen.
std::string report_for_terminal(const Judged& judged, Language language);

/// With the counterexample's replay.
std::string report_as_page(const Judged& judged, Language language);

/// One line.
std::string report_as_json(const Judged& judged, Language language);

}  // namespace bestplay::cli
