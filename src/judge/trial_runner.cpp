#include "judge/trial_runner.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "judge/grade.hpp"

namespace bestplay {
namespace {

bool is_the_machines_doing(const Run& run) {
  return run.usage.ending == Ending::killed || run.usage.ending == Ending::starved;
}

[[noreturn]] void blame_machine(const Run& run) {
  if (run.usage.ending == Ending::killed) {
    fail(
        "the program was killed from outside, even when it ran alone; the machine is probably "
        "short "
        "of memory. That is no verdict on the program",
        "혼자 실행했을 때도 프로그램이 밖에서 강제 종료되었습니다. 컴퓨터의 메모리가 부족한 "
        "듯합니다. "
        "프로그램에 대한 판정은 아닙니다");
  }
  fail("this machine is too busy to run the program; try again when it has less to do",
       "컴퓨터가 너무 바빠 프로그램을 실행할 수 없습니다. 다른 작업이 끝난 뒤 다시 해 보세요");
}

}  // namespace

// A run counts once all before it have, and not at all if one of those is wanted. So what is seen
// does not depend on which run ends first.
std::optional<Trial> TrialRunner::find(const NextInput& inputs, const Wanted& wanted,
                                       Deadline deadline) {
  constexpr std::size_t most_pending = 1024;  // Runs that wait for a slow one keep their output.
  const auto is_promising = [&](const Trial& trial) {
    return needs_confirming(trial) || wanted(trial);
  };
  bool has_more = true;
  bool has_promising = false;  // A finished trial may be the one, so no more need start.
  ran_out_of_time_ = false;
  while (true) {
    if (!pending_.empty() && pending_.front().is_done) {
      has_promising = has_promising && !is_promising(pending_.front().trial);
      Trial trial = take_first();
      if (!wanted(trial)) continue;
      collect_all();
      pending_.clear();
      return trial;
    }
    if (has_more && !has_promising && running_ < runner_.slots() &&
        pending_.size() < most_pending) {
      std::optional<std::string> input = inputs();
      ran_out_of_time_ = input && budget_.now() >= deadline;
      has_more = input && !ran_out_of_time_;
      if (!has_more) continue;
      Output expected = problem_.answer(*input);
      pending_.push_back({{std::move(*input), std::move(expected)}});
      start(pending_.size() - 1, way_, /*alone=*/false);
    } else if (running_ > 0) {
      has_promising = is_promising(collect()) || has_promising;
    } else {
      return std::nullopt;
    }
  }
}

std::optional<Trial> TrialRunner::find(std::span<const std::string> inputs, const Wanted& wanted,
                                       Deadline deadline) {
  std::size_t next = 0;
  const auto in_order = [&] {
    return next < inputs.size() ? std::optional(inputs[next++]) : std::nullopt;
  };
  return find(in_order, wanted, deadline);
}

std::optional<Trial> TrialRunner::find_spending(double seconds, std::span<const std::string> inputs,
                                                const Wanted& wanted) {
  const double allowed = budget_.spent() + seconds;
  std::size_t next = 0;
  const auto while_allowed = [&] {
    return next < inputs.size() && budget_.spent() < allowed ? std::optional(inputs[next++])
                                                             : std::nullopt;
  };
  std::optional<Trial> found = find(while_allowed, wanted);
  ran_out_of_time_ = !found && next < inputs.size();
  return found;
}

std::optional<Trial> TrialRunner::find_fresh(std::span<const std::string> inputs,
                                             const Wanted& wanted) {
  const Way usual = std::exchange(way_, Way::fresh);
  std::optional<Trial> found = find(inputs, wanted);
  way_ = usual;
  return found;
}

Trial TrialRunner::run_fresh(const std::string& input) {
  return find_fresh({&input, 1}, [](const Trial&) { return true; }).value();
}

void TrialRunner::observe(std::span<const std::string> inputs, Deadline deadline) {
  std::vector<std::string> unseen;
  for (const std::string& input : inputs) {
    if (!seen_.contains(input)) unseen.push_back(input);
  }
  find(unseen, [](const Trial&) { return false; }, deadline);
}

void TrialRunner::choose_place_of_answer() {
  // Different right answers, so that a constant which is sometimes right does not count.
  const auto times_right = [&](AnswerPosition place) {
    std::set<long long> right;
    for (const auto& [input, trial] : seen_) {
      const std::optional<long long> number = trial.numbers[static_cast<int>(place)];
      if (number && trial.expected == Output(*number)) right.insert(*number);
    }
    return right.size();
  };
  constexpr std::size_t fewest = 3;
  const AnswerPosition best = std::ranges::max(
      {AnswerPosition::last, AnswerPosition::last_alone, AnswerPosition::first}, {}, times_right);
  if (times_right(best) < fewest) return;
  place_ = best;
  for (auto& [input, trial] : seen_) trial.answer = trial.numbers[static_cast<int>(place_)];
}

std::vector<std::string> TrialRunner::take_heaviest_warm() {
  std::vector<std::string> inputs;
  const auto take = [&](Weighed& heavy) {
    if (!std::exchange(heavy.is_taken, true)) inputs.push_back(heavy.input);
  };
  std::ranges::for_each(slowest_warm_, take);
  if (hungriest_warm_.weight > 0) take(hungriest_warm_);
  return inputs;
}

void TrialRunner::start(std::size_t position, Way way, bool alone) {
  const Trial& trial = pending_[position].trial;
  Limits limits = limits_;
  // Room for a right output with a space and a carriage return after every value.
  limits.kept_bytes = std::max(limits.kept_bytes, 3 * trial.expected.text().size());
  runner_.start(
      {first_ticket_ + static_cast<long long>(position), trial.input, limits, way, alone});
  ++running_;
}

const Trial& TrialRunner::collect() {
  Finished finished = runner_.wait();
  --running_;
  Pending& pending = pending_[finished.ticket - first_ticket_];
  pending.is_done = true;
  pending.trial.run = std::move(finished.run);
  grade(pending.trial, problem_, place_);
  return pending.trial;
}

void TrialRunner::collect_all() {
  while (running_ > 0) collect();
}

bool TrialRunner::needs_confirming(const Trial& trial) const {
  if (way_ != Way::fresh && way_ != Way::warm) return false;  // A tool's limits mean nothing.
  return trial.verdict == Verdict::time_limit || is_the_machines_doing(trial.run) ||
         (trial.run.was_warm && trial.passed_a_limit());
}

/// Alone, since runs side by side slow each other down and share the memory.
void TrialRunner::confirm_first() {
  collect_all();
  Trial& trial = pending_.front().trial;
  const auto run_alone_on = [&](const std::string& input) {
    trial = {input, problem_.answer(input)};
    start(0, Way::fresh, /*alone=*/true);
    collect();
    if (is_the_machines_doing(trial.run)) blame_machine(trial.run);
  };
  // Either the worker misleads, or the runs are so heavy that it saves nothing.
  if (trial.run.was_warm) way_ = Way::fresh;
  const std::string input = trial.input;
  if (trial.verdict == Verdict::time_limit && smallest_) {
    run_alone_on(std::exchange(smallest_, {})());
    if (trial.verdict == Verdict::time_limit || trial.input == input) return;
  }
  run_alone_on(input);
}

Trial TrialRunner::take_first() {
  if (needs_confirming(pending_.front().trial)) confirm_first();
  Trial trial = std::move(pending_.front().trial);
  pending_.pop_front();
  ++first_ticket_;
  record(trial);
  return trial;
}

void TrialRunner::record(const Trial& trial) {
  constexpr std::size_t slowest_kept = 5;
  const Usage& usage = trial.run.usage;
  ++runs_;
  if (trial.run.was_warm) {
    const auto place = std::ranges::upper_bound(slowest_warm_, usage.cpu_seconds, std::greater(),
                                                &Weighed::weight);
    slowest_warm_.insert(place, {trial.input, usage.cpu_seconds});
    slowest_warm_.resize(std::min(slowest_warm_.size(), slowest_kept));
    const auto bytes = static_cast<double>(usage.peak_bytes);
    if (bytes > hungriest_warm_.weight) hungriest_warm_ = {trial.input, bytes};
    // Near the limit a worker saves little, and a start's own time could decide the verdict.
    if (usage.cpu_seconds > limits_.cpu_seconds / 3) way_ = Way::fresh;
  } else {
    slowest_seconds_ = std::max(slowest_seconds_, usage.cpu_seconds);
    peak_bytes_ = std::max(peak_bytes_, usage.peak_bytes);
  }
  if (remember_passes_ || trial.answer != trial.expected) {
    seen_[trial.input] = {trial.input,
                          trial.expected,
                          trial.verdict,
                          trial.answer,
                          trial.numbers,
                          trial.crash,
                          {.usage = usage, .crash = trial.run.crash},
                          trial.ruling};
  }
  if (on_run_) on_run_(trial);
}

}  // namespace bestplay
