#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "judge/subject.hpp"
#include "judge/trial.hpp"

namespace bestplay {

/// Gives the next input, or nothing at the end.
using NextInput = std::function<std::optional<std::string>()>;

/// How one search runs its inputs.
struct SearchRules {
  /// No run starts after this moment.
  Deadline deadline = never;
  /// No run starts once the search has cost this much on the clock of `Budget::spent`.
  double most_seconds = never;
  /// A new process for every input, even where there is a worker.
  bool is_fresh = false;
  /// The inputs have been run before, and so do not add to `tests_run`.
  bool is_repeat = false;
  /// A long search keeps only its failures in `seen`, and so takes no memory.
  bool keeps_passes = true;
  /// Gives an input on which to try the first timeout. For a program that always hangs, one run on
  /// the smallest input both confirms the failure and shrinks it.
  std::function<std::string()> smallest_input{};
  /// Told of each trial that counts, in the inputs' order.
  std::function<void(const Trial&)> on_trial{};
};

struct SearchResult {
  std::optional<Trial> trial{};
  bool ran_out_of_time = false;  ///< Some inputs were left untried.
};

/// Runs one program on inputs, several at a time, and remembers what it did. A passed limit counts
/// only in a fresh run, and a timeout only if it happens again with nothing else running.
class TrialRunner {
 public:
  using Wanted = std::function<bool(const Trial&)>;

  TrialRunner(Subject subject, Way way) : subject_(std::move(subject)), way_(way) {}

  /// The first wanted trial in the inputs' order, however many run at once. Throws `Error` if the
  /// machine keeps a run from ending.
  SearchResult find(const NextInput& inputs, const Wanted& wanted, SearchRules rules = {});
  SearchResult find(std::span<const std::string> inputs, const Wanted& wanted,
                    SearchRules rules = {});
  /// Runs those of the inputs that it has not seen, and returns whether it had the time.
  bool run_unseen(std::span<const std::string> inputs, SearchRules rules);
  Trial run_fresh(const std::string& input, bool is_repeat = false);

  /// Reports this activity now, and again after each run. `fraction` is given `tests_run`.
  void announce(Activity activity, std::function<double(long long)> fraction = {});

  /// From now on and in all that it has seen, takes as the answer the number that is most often
  /// right.
  void choose_answer_position();
  [[nodiscard]] AnswerPosition answer_position() const { return position_; }

  /// The warm inputs that took the most time or memory, but for those that it gave before.
  std::vector<std::string> take_heaviest_warm();

  [[nodiscard]] const Subject& subject() const { return subject_; }
  /// Every input run so far, each without its output.
  [[nodiscard]] const std::map<std::string, Trial>& seen() const { return seen_; }
  [[nodiscard]] long long tests_run() const { return tests_run_; }
  /// Of the fresh runs.
  [[nodiscard]] double slowest_seconds() const { return slowest_seconds_; }
  [[nodiscard]] std::size_t peak_bytes() const { return peak_bytes_; }

 private:
  struct Pending {
    Trial trial;
    bool is_done = false;
  };
  struct HeavyInput {
    std::string input;
    double weight = 0;
    bool is_taken = false;
  };

  void start(std::size_t position, Way way, bool alone);
  const Trial& collect();
  void collect_all();
  [[nodiscard]] bool needs_confirming(const Trial& trial) const;
  void confirm_first(SearchRules& rules);
  Trial take_first(SearchRules& rules);
  void note_usage(const Trial& trial);
  void report_status() const;

  Subject subject_;
  Way way_;
  AnswerPosition position_ = AnswerPosition::last;
  std::optional<Activity> activity_;
  std::function<double(long long)> fraction_;

  /// In the inputs' order. The first has the ticket `first_ticket_`.
  std::deque<Pending> pending_;
  long long first_ticket_ = 0;
  int running_ = 0;

  std::map<std::string, Trial> seen_;
  std::vector<HeavyInput> slowest_warm_;
  HeavyInput hungriest_warm_;
  long long tests_run_ = 0;
  double slowest_seconds_ = 0;
  std::size_t peak_bytes_ = 0;
};

}  // namespace bestplay
