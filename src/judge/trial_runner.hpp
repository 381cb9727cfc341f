#pragma once

#include <deque>
#include <functional>
#include <map>
#include <span>

#include "judge/budget.hpp"
#include "judge/runner.hpp"

namespace bestplay {

/// Gives the next input, or nothing at the end.
using NextInput = std::function<std::optional<std::string>()>;

/// Runs one program on inputs, several at a time, and remembers what it did. A passed limit counts
/// only in a fresh run, and a timeout only if it happens again with nothing else running.
class TrialRunner {
 public:
  using Wanted = std::function<bool(const Trial&)>;

  TrialRunner(const AnyProblem& problem, Runner& runner, const Budget& budget, const Limits& limits,
              Way way)
      : problem_(problem), runner_(runner), budget_(budget), limits_(limits), way_(way) {}

  /// The first wanted trial in the inputs' order, however many run at once. No run starts after
  /// the deadline. Throws `Error` if the machine keeps a run from ending.
  std::optional<Trial> find(const NextInput& inputs, const Wanted& wanted,
                            Deadline deadline = never);
  std::optional<Trial> find(std::span<const std::string> inputs, const Wanted& wanted,
                            Deadline deadline = never);
  /// The same, but no run starts once the search has cost `seconds` on the clock of
  /// `Budget::spent`.
  std::optional<Trial> find_spending(double seconds, std::span<const std::string> inputs,
                                     const Wanted& wanted);
  /// The same, in fresh processes whatever the way.
  std::optional<Trial> find_fresh(std::span<const std::string> inputs, const Wanted& wanted);
  Trial run_fresh(const std::string& input);

  /// Runs those of the inputs that it has not seen.
  void observe(std::span<const std::string> inputs, Deadline deadline);

  /// Whether the latest search left some of its inputs untried for lack of time.
  [[nodiscard]] bool ran_out_of_time() const { return ran_out_of_time_; }

  /// Every input run so far, each without its output.
  [[nodiscard]] const std::map<std::string, Trial>& seen() const { return seen_; }
  /// While off, a passing input is not kept in `seen`, so a long search takes no memory.
  void remember_passes(bool remember) { remember_passes_ = remember; }

  /// The next timeout is tried on this input first: for a program that always hangs, that is its
  /// confirmation and its shrinking in one run.
  void try_on_timeout(std::function<std::string()> smallest) { smallest_ = std::move(smallest); }

  /// From now on and in all that it has seen, takes as the answer the number that is most often
  /// right.
  void choose_place_of_answer();
  [[nodiscard]] AnswerPosition place_of_answer() const { return place_; }

  /// The warm inputs that took the most time or memory, but for those that it gave before.
  std::vector<std::string> take_heaviest_warm();

  void stop_running_warm() { way_ = Way::fresh; }
  /// Told of each run that counts, in the inputs' order.
  void on_run(std::function<void(const Trial&)> listener) { on_run_ = std::move(listener); }

  [[nodiscard]] const AnyProblem& problem() const { return problem_; }
  [[nodiscard]] const Budget& budget() const { return budget_; }
  [[nodiscard]] long long runs() const { return runs_; }
  /// Of the fresh runs.
  [[nodiscard]] double slowest_seconds() const { return slowest_seconds_; }
  [[nodiscard]] std::size_t peak_bytes() const { return peak_bytes_; }

 private:
  struct Pending {
    Trial trial;
    bool is_done = false;
  };
  struct Weighed {
    std::string input;
    double weight = 0;
    bool is_taken = false;
  };

  void start(std::size_t position, Way way, bool alone);
  const Trial& collect();
  void collect_all();
  [[nodiscard]] bool needs_confirming(const Trial& trial) const;
  void confirm_first();
  Trial take_first();
  void record(const Trial& trial);

  const AnyProblem& problem_;
  Runner& runner_;
  const Budget& budget_;
  Limits limits_;
  Way way_;
  AnswerPosition place_ = AnswerPosition::last;
  std::function<void(const Trial&)> on_run_;
  std::function<std::string()> smallest_;
  /// In the inputs' order. The first has the ticket `first_ticket_`.
  std::deque<Pending> pending_;
  long long first_ticket_ = 0;
  int running_ = 0;
  std::map<std::string, Trial> seen_;
  std::vector<Weighed> slowest_warm_;
  Weighed hungriest_warm_;
  bool remember_passes_ = true;
  bool ran_out_of_time_ = false;
  long long runs_ = 0;
  double slowest_seconds_ = 0;
  std::size_t peak_bytes_ = 0;
};

}  // namespace bestplay
