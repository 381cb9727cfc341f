#include "judge/examiner.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <climits>
#include <exception>
#include <thread>
#include <utility>

#include "core/unicode.hpp"

namespace bestplay::judge {
namespace {

std::optional<long long> last_number(std::string_view output) {
  constexpr std::string_view digits = "0123456789";
  std::size_t end = output.find_last_of(digits) + 1;
  if (end == 0) return std::nullopt;
  std::size_t begin = output.find_last_not_of(digits, end - 1) + 1;
  if (begin > 1 && output.substr(begin - 1, end - begin + 1) == ".0") {  // 138.0 is 138.
    return last_number(output.substr(0, begin - 1));
  }
  if (begin > 0 && output[begin - 1] == '-') --begin;
  long long number = LLONG_MAX;  // Stays so if there are too many digits.
  std::from_chars(output.data() + begin, output.data() + end, number);
  return number;
}

bool ran_out_of_memory(const Run& run) {
  return std::ranges::any_of(std::array{"MemoryError", "std::bad_alloc"}, [&](const char* sign) {
    return (run.errors.head + run.errors.tail).find(sign) != std::string::npos;
  });
}

Verdict verdict_on(const Run& run, int expected) {
  switch (run.usage.ending) {
    case Ending::cpu_limit:
    case Ending::wall_limit:
      return Verdict::time_limit;
    case Ending::memory_limit:
      return Verdict::memory_limit;
    case Ending::output_limit:
      return Verdict::output_limit;
    default:
      break;
  }
  if (!run.usage.succeeded()) {
    return ran_out_of_memory(run) ? Verdict::memory_limit : Verdict::runtime_error;
  }
  return run.output.head == std::to_string(expected) ? Verdict::accepted : Verdict::wrong_answer;
}

}  // namespace

void grade(Trial& trial) {
  trial.verdict = verdict_on(trial.run, trial.expected);
  trial.answer = trial.run.usage.succeeded() ? last_number(trial.run.output.tail) : std::nullopt;
}

/// One call of `find`: what its threads share.
class Examiner::Hunt {
 public:
  Hunt(Examiner& examiner, const Inputs& inputs, const Wanted& wanted, Deadline deadline)
      : examiner_(examiner), inputs_(inputs), wanted_(wanted), deadline_(deadline) {}

  void work(Runner& runner) {
    std::unique_lock lock(mutex_);
    try {
      while (!found_ && !failure_ && Clock::now() < deadline_) {
        std::optional<Case> input = inputs_();
        if (!input) return;
        const long long position = handed_out_++;
        lock.unlock();
        const auto still_matters = [&] { return position < found_at_; };
        const Trial trial = examiner_.attempt(runner, std::move(*input), still_matters);
        lock.lock();
        if (!still_matters()) return;
        if (wanted_(trial)) {
          found_ = trial;
          found_at_ = position;
        }
        record_in_order(position, trial);
      }
    } catch (...) {
      if (!lock.owns_lock()) lock.lock();
      failure_ = std::current_exception();
    }
  }

  std::optional<Trial> result() {
    if (failure_) std::rethrow_exception(failure_);
    return std::move(found_);
  }

 private:
  /// A run counts once all before it have, and not at all if one of those is wanted. So what is
  /// seen does not depend on which run ends first.
  void record_in_order(long long position, const Trial& trial) {
    // Many may wait for one slow run, so they do it without their output.
    waiting_[position] = {
        trial.input, trial.expected, trial.verdict, trial.answer, {trial.run.usage, {}, {}}};
    for (; recorded_ <= found_at_ && waiting_.contains(recorded_); ++recorded_) {
      examiner_.record(waiting_.extract(recorded_).mapped());
    }
  }

  Examiner& examiner_;
  const Inputs& inputs_;
  const Wanted& wanted_;
  Deadline deadline_;
  std::mutex mutex_;
  long long handed_out_ = 0;
  long long recorded_ = 0;
  std::map<long long, Trial> waiting_;
  std::atomic<long long> found_at_ = LLONG_MAX;
  std::optional<Trial> found_;
  std::exception_ptr failure_;
};

Examiner::Examiner(const Exercise& exercise, Launch launch, const Limits& limits,
                   std::span<Runner> runners, std::function<void(long long)> on_run)
    : exercise_(exercise),
      launch_(std::move(launch)),
      limits_(limits),
      runners_(runners),
      on_run_(std::move(on_run)) {}

std::optional<Trial> Examiner::find(const Inputs& inputs, const Wanted& wanted, Deadline deadline) {
  Hunt hunt(*this, inputs, wanted, deadline);
  std::vector<std::jthread> helpers;
  for (Runner& runner : runners_.subspan(1)) helpers.emplace_back([&] { hunt.work(runner); });
  hunt.work(runners_.front());
  helpers.clear();
  return hunt.result();
}

std::optional<Trial> Examiner::find(std::span<const Case> inputs, const Wanted& wanted,
                                    Deadline deadline) {
  std::size_t next = 0;
  const auto in_order = [&] {
    return next < inputs.size() ? std::optional(inputs[next++]) : std::nullopt;
  };
  return find(in_order, wanted, deadline);
}

void Examiner::observe(std::span<const Case> inputs, Deadline deadline) {
  std::vector<Case> unseen;
  for (const Case& input : inputs) {
    if (!seen_.contains(input)) unseen.push_back(input);
  }
  find(unseen, [](const Trial&) { return false; }, deadline);
}

Trial Examiner::attempt(Runner& runner, Case input,
                        const std::function<bool()>& still_matters) const {
  const std::string text = exercise_.format(input);
  const int expected = exercise_.answer(input);
  Trial trial{.input = std::move(input), .expected = expected};
  trial.run = runner.run(launch_, limits_, text);
  if (trial.run.usage.ending == Ending::not_started) {
    fail("cannot start {}: {}", "{} 프로그램을 시작할 수 없습니다: {}",
         printable(launch_.command.front()), system_reason(trial.run.usage.code));
  }
  grade(trial);
  if (trial.verdict == Verdict::time_limit && confirm_timeouts_ && still_matters()) {
    // Runs side by side slow each other down.
    trial.run = runner.run_alone(launch_, limits_, text);
    grade(trial);
  }
  return trial;
}

void Examiner::record(const Trial& trial) {
  ++runs_;
  slowest_seconds_ = std::max(slowest_seconds_, trial.run.usage.cpu_seconds);
  peak_bytes_ = std::max(peak_bytes_, trial.run.usage.peak_bytes);
  if (remember_passes_ || trial.answer != trial.expected) {
    seen_[trial.input] = {trial.input, trial.expected, trial.verdict, trial.answer};
  }
  if (on_run_) on_run_(runs_);
}

}  // namespace bestplay::judge
