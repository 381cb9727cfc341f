#pragma once

#include <string>

#include "base/style.hpp"
#include "report/problem/replay.hpp"
#include "report/report_words.hpp"
#include "session/judge.hpp"

namespace bestplay {

/// WSL rarely has a Korean locale, so English output offers Korean, in Korean.
inline constexpr std::string_view korean_hint = "한국어로 보려면 --lang ko 옵션을 붙이세요.";

/// A report, with what it takes to present it.
struct Judged {
  const AnyProblem& problem;
  const Report& report;
  std::string name;       ///< The program's file or command, as given.
  std::string reproduce;  ///< A command that gets the same result.
  Hint hint = Hint::line;
  std::optional<std::string> student{};  ///< In a class.
};

/// Whether there is a counterexample, and it can be played.
bool has_replay(const AnyProblem& problem, const Report& report);

/// The counterexample, played beside the first diagnosis if there is one.
Replay counterexample_replay(const Judged& judged);

// Parts of a page.

/// Only a title, where there is nothing to play.
picture::DrawnReplay counterexample_drawn(const Judged& judged);
/// The input, and what came of it.
std::vector<Remark> counterexample_remarks(const Report& report);
/// What the program or its compiler said.
std::vector<Remark> message_remarks(const Report& report);
std::vector<Remark> warning_remarks(const Report& report);

/// The two halves of a report, which fit one screen. The first can be shown before the second is
/// known.
std::string verdict_for_terminal(const Report& report, const Screen& screen);
std::string explanation_for_terminal(const Judged& judged, const Screen& screen);

/// What follows a single run's own output.
std::string run_for_terminal(const AnyProblem& problem, const OneRun& outcome,
                             const Screen& screen);

/// Of that, only the first printed board that the true play never has. Empty if there is none.
std::string departure_for_terminal(const AnyProblem& problem, const OneRun& outcome,
                                   const Screen& screen);

/// With the counterexample's replay.
std::string report_as_page(const Judged& judged, Language language);

/// One line.
std::string report_as_json(const Judged& judged, Language language);

}  // namespace bestplay
