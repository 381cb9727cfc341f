#pragma once

#include <optional>
#include <string>
#include <variant>

#include "report/findings.hpp"

// What a job tells the page besides the session's findings. tools/typescript.cpp makes the page's
// types from both.
namespace bestplay::workbench {

/// HTML or SVG from report/picture, which has escaped all that a user wrote.
struct Markup : std::string {};

/// The turns of a replay that a page holds at once.
struct ReplayPart {
  Markup html{};
  int first = 0;
  int last = 0;
  int turns = 0;   ///< Of the whole play.
  int length = 0;  ///< How many turns a part has.
  BESTPLAY_FIELDS(ReplayPart, html, first, last, turns, length)
};

/// The counterexample's first picture, and once the mistake is known, its replay.
struct Pictures {
  static constexpr std::string_view finding = "pictures";
  Markup picture{};
  std::optional<ReplayPart> replay{};
  BESTPLAY_FIELDS(Pictures, picture, replay)
};

/// The answer to an input that the user typed.
struct Played {
  static constexpr std::string_view finding = "played";
  std::string answer{};
  std::optional<Text> note{};
  std::optional<ReplayPart> replay{};
  BESTPLAY_FIELDS(Played, answer, note, replay)
};

/// An input for a user who runs their program elsewhere.
struct Generated {
  static constexpr std::string_view finding = "generated";
  std::string input{};
  BESTPLAY_FIELDS(Generated, input)
};

/// Why such an input has no answer, or what is wrong with a description.
struct BadInput {
  static constexpr std::string_view finding = "bad_input";
  std::optional<long long> line{};
  Text cause{};
  BESTPLAY_FIELDS(BadInput, line, cause)
};

struct MadeInput {
  std::string input{};
  std::string answer{};
  BESTPLAY_FIELDS(MadeInput, input, answer)
};

/// As `own::Proposal`.
struct Proposed {
  static constexpr std::string_view finding = "proposed";
  std::string description{};
  std::vector<Text> words{};
  std::vector<MadeInput> made{};
  std::optional<Text> trouble{};
  BESTPLAY_FIELDS(Proposed, description, words, made, trouble)
};

/// Why the attempt could not be stored. The check goes on.
struct NotKept {
  static constexpr std::string_view finding = "not_kept";
  Text cause{};
  BESTPLAY_FIELDS(NotKept, cause)
};

/// The last message of every job.
struct End {
  static constexpr std::string_view finding = "end";
  std::optional<Text> error{};
  /// The files of the user's own problem have changed, so nothing was run.
  bool problem_changed = false;
  BESTPLAY_FIELDS(End, error, problem_changed)
};

using Message =
    std::variant<RunFinding, Pictures, Played, Generated, BadInput, Proposed, NotKept, End>;

}  // namespace bestplay::workbench
