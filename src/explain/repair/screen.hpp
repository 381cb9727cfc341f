#pragma once

#include <deque>
#include <map>
#include <optional>
#include <span>

#include "judge/subject.hpp"
#include "judge/trial.hpp"

namespace bestplay {

/// How well a run did. A program may both compute wrongly and print too much.
enum class Correctness : std::uint8_t { wrong, noisy, right };

Correctness correctness_of(const Trial& trial);

/// A test that edits are screened on.
struct Probe {
  std::string input;
  Output expected;
  std::optional<Correctness> before{};  ///< Of the unedited program, if it was tried.
  double seconds = 0;                   ///< What an edit may take.
};

/// How an edit did on the probes that it got to.
struct Screening {
  std::size_t edit = 0;  ///< Its place in the batch.
  bool was_slow = false;
  int mended = 0;
  int unmended = 0;
  int spoiled = 0;
  bool ran_out = false;  ///< Of its time, on the first probe.
  double seconds = 0;
  std::vector<Trial> trials{};

  [[nodiscard]] bool is_flawless() const { return mended > 0 && unmended + spoiled == 0; }
  /// With two faults, mending one can spoil a test that was right by luck; so one such is forgiven.
  [[nodiscard]] bool mends_a_part() const { return mended > 0 && spoiled <= (mended > 2 ? 1 : 0); }
};

/// Runs a batch's edits on the probes, each until it is clear how much it mends. The first probe is
/// one that the program fails, and few edits get past it.
class Screener {
 public:
  /// `probes` may grow between calls of `next`.
  Screener(const Subject& subject, AnswerPosition position, const std::deque<Probe>& probes)
      : subject_(subject), position_(position), probes_(probes) {}

  /// One run, when no other is under way.
  Trial run(std::size_t edit, const Probe& probe);

  /// How many times the first probe's limit an edit gets that was slow before.
  static constexpr double more_time = 12;

  void add(std::size_t edit, bool was_slow) { waiting_.push_back({edit, was_slow}); }
  /// The next edit that is done with, or nothing at the end or the deadline. When it is flawless or
  /// nothing, no run is under way.
  std::optional<Screening> next(Deadline deadline);

 private:
  void start(long long ticket, std::size_t edit, const Probe& probe, double time_factor);
  [[nodiscard]] Trial graded(const Probe& probe, Run run) const;
  void collect();

  const Subject& subject_;
  AnswerPosition position_;
  const std::deque<Probe>& probes_;
  std::deque<Screening> waiting_;
  std::map<long long, Screening> running_;
  std::deque<Screening> done_;
};

// The choice of probes is in probes.cpp.

/// Failing and passing tests by turns, the cheap ones first; then some of the suite, since most
/// wrong edits that pass small inputs fail larger ones. `seen` must have a failure.
std::deque<Probe> probes_from(const Subject& subject, std::vector<const Trial*> seen);

/// Moves to the front the cheapest failure that the batch's unedited program, its edit 0, fails
/// too. Returns false if there is none: the fault then shows only in the ordinary build.
bool choose_first_probe(Screener& screen, std::deque<Probe>& probes);

}  // namespace bestplay
