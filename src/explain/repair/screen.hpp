#pragma once

#include <vector>

#include "explain/repair/probes.hpp"

// Tells in as few runs as it can whether an edit mends the program, a part of it, or nothing.
namespace bestplay {

/// A program that further edits are made to: the user's own, or that with some faults mended.
struct Baseline {
  EditSet edits{};
  Scores scores{};
  /// The probes to screen on. The first is a small failure, and few edits get past it.
  std::vector<std::size_t> order{};
  long long steps_of_first = 0;  ///< About how many a whole run of the first probe takes.
};

/// Fills in the order, or returns false if the program fails no probe. The first probe is the
/// cheapest failure, after `passed_over` others.
bool choose_order(Baseline& baseline, const Probes& probes, std::size_t passed_over = 0);

/// An edited program's results against its baseline's.
struct Improvement {
  int failing = 0;  ///< Probes that the baseline fails.
  int mended = 0;
  int nearer = 0;  ///< Still wrong, but closer; less those that are further off.
  int spoiled = 0;

  /// 1 if all are mended, and 0 or less if nothing is gained.
  [[nodiscard]] double gain() const;
  [[nodiscard]] bool is_flawless() const { return mended == failing && spoiled == 0; }
};

struct Candidate {
  const Baseline* baseline;
  EditSet edits;  ///< The baseline's, and then its own.
  /// Whether coming nearer on the first probe is reason enough to go on.
  bool is_likely = false;
  /// A program that stops too soon takes fewer steps than its repair. But most edits that run out
  /// of steps never end, so only a second try gets many more.
  bool is_second_try = false;
  Scores scores{};

  [[nodiscard]] Improvement improvement() const;
  /// Whether its first run was stopped.
  [[nodiscard]] bool ran_out_at_once() const;
};

/// Runs each candidate on its baseline's probes for as long as it gains anything.
void screen(Probes& probes, std::span<Candidate> candidates);

/// Runs a candidate on the other probes, while that is cheap. Returns the first that it fails.
/// To run out of steps is a failure only on a probe among `known_to_end`.
std::optional<std::size_t> first_failure_of(Probes& probes, Candidate& candidate,
                                            const Scores& known_to_end = {});

}  // namespace bestplay
