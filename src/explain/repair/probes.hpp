#pragma once

#include <deque>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "explain/batch/edit_runner.hpp"
#include "judge/trial_runner.hpp"

namespace bestplay {

/// How well one run of an edited program did.
struct Score {
  /// 1 for a right output. Below that it ranks wrong ones, so that an edit which mends one of
  /// several faults shows progress before any answer is right.
  double closeness = 0;
  EditOutcome::End end = EditOutcome::End::crashed;
  long long steps = 0;
  double seconds = 0;
  const Trial* graded = nullptr;  ///< Shared by all runs that print the same on this probe.

  [[nodiscard]] bool is_right() const { return closeness == 1; }
};

/// By the probe's number.
using Scores = std::map<std::size_t, Score>;

/// From 0 to 1: how much of the expected output is right before the first wrong value, and how near
/// that value is.
double similarity(const Output& printed, const Output& expected);

/// The tests that edits are screened on, roughly the smallest first. Which they are depends on the
/// seed and on counts of steps, and never on time.
class Probes {
 public:
  /// Runs the unedited program on small inputs, for as long as that is cheap.
  Probes(const TrialRunner& trials, EditRunner& runner, const Trial& failure, std::uint64_t seed);

  struct Wanted {
    const EditSet* edits;
    std::size_t probe;
    long long most_steps;
  };
  std::vector<Score> run(std::span<const Wanted> wanted);
  /// The outcome of one set of edits on each of the probes, with room for many more steps.
  std::vector<EditOutcome> run_slowed(const EditSet& edits, std::span<const std::size_t> probes);

  /// Returns the number of the input, which may be a probe already.
  std::size_t add(const std::string& input);
  /// Adds many new inputs, the first time that it is called.
  void add_new_inputs();

  [[nodiscard]] std::size_t size() const { return probes_.size(); }
  [[nodiscard]] const std::string& input(std::size_t probe) const { return probes_[probe].input; }
  /// Of the unedited program, on the first probes. The counterexample is number 0.
  [[nodiscard]] const Scores& unedited() const { return unedited_; }
  /// False if the unedited program fails in its host on most inputs that it is known to pass.
  [[nodiscard]] bool is_host_faithful() const;
  /// About how many steps a run of that many seconds takes.
  [[nodiscard]] long long steps_in(double seconds) const;

 private:
  struct Probe {
    std::string input;
    Output expected;
    std::map<std::string, std::pair<Trial, double>> graded{};  ///< By what was printed.
  };

  [[nodiscard]] std::vector<std::string> small_inputs();
  [[nodiscard]] double seconds_for(long long steps) const;
  [[nodiscard]] bool has_enough() const;
  Score score_of(std::size_t probe, EditOutcome outcome);
  long long run_unedited(std::size_t first, long long most_steps);

  const TrialRunner& trials_;
  const Subject& subject_;
  EditRunner& runner_;
  Random random_;
  std::deque<Probe> probes_;
  std::deque<std::string> spare_inputs_;
  std::map<std::string_view, std::size_t> numbers_;
  Scores unedited_;
  // Of the unedited program's runs.
  bool is_timed_ = false;
  long long steps_timed_ = 0;
  double seconds_timed_ = 0;
  double least_seconds_ = never;
  bool has_new_inputs_ = false;
};

}  // namespace bestplay
