#include "judge/trial_runner.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "judge/trial.hpp"

namespace bestplay {
namespace {

bool is_the_machines_doing(const Run& run) {
  return run.usage.ending == Ending::killed || run.usage.ending == Ending::starved;
}

[[noreturn]] void blame_machine(const Run& run) {
  if (run.usage.ending == Ending::killed) {
    fail(
        "the program was killed from outside, even when it ran alone; the machine is probably "
        "short of memory. That is no verdict on the program",
        "혼자 실행했을 때도 프로그램이 밖에서 강제 종료되었습니다. 컴퓨터의 메모리가 부족한 "
        "듯합니다. 프로그램에 대한 판정은 아닙니다");
  }
  fail("this machine is too busy to run the program; try again when it has less to do",
       "컴퓨터가 너무 바빠 프로그램을 실행할 수 없습니다. 다른 작업이 끝난 뒤 다시 해 보세요");
}

}  // namespace

// A run counts once all before it have, and not at all if one of those is wanted. So what is seen
// does not depend on which run ends first.
SearchResult TrialRunner::find(const NextInput& inputs, const Wanted& wanted, SearchRules rules) {
  constexpr std::size_t most_pending = 1024;  // Runs that wait for a slow one keep their output.
  const Budget& budget = subject_.budget;
  const double most_spent = budget.spent() + rules.most_seconds;
  const auto may_be_the_one = [&](const Trial& trial) {
    return needs_confirming(trial) || wanted(trial);
  };
  bool has_more = true;
  bool has_candidate = false;  // A finished trial may be the one, so no more need start.
  bool ran_out_of_time = false;
  while (true) {
    if (!pending_.empty() && pending_.front().is_done) {
      has_candidate = has_candidate && !may_be_the_one(pending_.front().trial);
      Trial trial = take_first(rules);
      if (!wanted(trial)) continue;
      collect_all();
      pending_.clear();
      return {std::move(trial)};
    }
    if (has_more && !has_candidate && running_ < subject_.runner.slots() &&
        pending_.size() < most_pending) {
      std::optional<std::string> input = inputs();
      ran_out_of_time = input && (budget.now() >= rules.deadline || budget.spent() >= most_spent);
      has_more = input && !ran_out_of_time;
      if (!has_more) continue;
      Output expected = subject_.problem.answer(*input);
      pending_.push_back({{std::move(*input), std::move(expected)}});
      start(pending_.size() - 1, rules.is_fresh ? Way::fresh : way_, /*alone=*/false);
    } else if (running_ > 0) {
      has_candidate = may_be_the_one(collect()) || has_candidate;
    } else {
      return {std::nullopt, ran_out_of_time};
    }
  }
}

SearchResult TrialRunner::find(std::span<const std::string> inputs, const Wanted& wanted,
                               SearchRules rules) {
  std::size_t next = 0;
  const auto in_order = [&] {
    return next < inputs.size() ? std::optional(inputs[next++]) : std::nullopt;
  };
  return find(in_order, wanted, std::move(rules));
}

bool TrialRunner::run_unseen(std::span<const std::string> inputs, SearchRules rules) {
  std::vector<std::string> unseen;
  for (const std::string& input : inputs) {
    if (!seen_.contains(input)) unseen.push_back(input);
  }
  return !find(unseen, [](const Trial&) { return false; }, std::move(rules)).ran_out_of_time;
}

Trial TrialRunner::run_fresh(const std::string& input, bool is_repeat) {
  const auto any = [](const Trial&) { return true; };
  return find({&input, 1}, any, {.is_fresh = true, .is_repeat = is_repeat}).trial.value();
}

void TrialRunner::announce(Activity activity, std::function<double(long long)> fraction) {
  activity_ = activity;
  fraction_ = std::move(fraction);
  report_status();
}

void TrialRunner::report_status() const {
  if (!activity_) return;
  subject_.on_status(
      {*activity_, tests_run_, fraction_ ? std::optional(fraction_(tests_run_)) : std::nullopt});
}

void TrialRunner::choose_answer_position() {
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
  position_ = best;
  for (auto& [input, trial] : seen_) trial.answer = trial.numbers[static_cast<int>(position_)];
}

std::vector<std::string> TrialRunner::take_heaviest_warm() {
  std::vector<std::string> inputs;
  const auto take = [&](HeavyInput& heavy) {
    if (!std::exchange(heavy.is_taken, true)) inputs.push_back(heavy.input);
  };
  std::ranges::for_each(slowest_warm_, take);
  if (hungriest_warm_.weight > 0) take(hungriest_warm_);
  return inputs;
}

void TrialRunner::start(std::size_t position, Way way, bool alone) {
  const Trial& trial = pending_[position].trial;
  Limits limits = subject_.limits;
  // Room for a right output with a space and a carriage return after every value.
  limits.kept_bytes = std::max(limits.kept_bytes, 3 * trial.expected.text().size());
  subject_.runner.start(
      {first_ticket_ + static_cast<long long>(position), trial.input, limits, way, alone});
  ++running_;
}

const Trial& TrialRunner::collect() {
  Finished finished = subject_.runner.wait();
  --running_;
  Pending& pending = pending_[finished.ticket - first_ticket_];
  pending.is_done = true;
  pending.trial.run = std::move(finished.run);
  grade(pending.trial, subject_.problem, position_);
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
void TrialRunner::confirm_first(SearchRules& rules) {
  collect_all();
  Trial& trial = pending_.front().trial;
  const auto run_alone_on = [&](const std::string& input) {
    trial = {input, subject_.problem.answer(input)};
    start(0, Way::fresh, /*alone=*/true);
    collect();
    if (is_the_machines_doing(trial.run)) blame_machine(trial.run);
  };
  // Either the worker misleads, or the runs are so heavy that it saves nothing.
  if (trial.run.was_warm) way_ = Way::fresh;
  const std::string input = trial.input;
  if (trial.verdict == Verdict::time_limit && rules.smallest_input) {
    run_alone_on(std::exchange(rules.smallest_input, {})());
    if (trial.verdict == Verdict::time_limit || trial.input == input) return;
  }
  run_alone_on(input);
}

Trial TrialRunner::take_first(SearchRules& rules) {
  if (needs_confirming(pending_.front().trial)) confirm_first(rules);
  Trial trial = std::move(pending_.front().trial);
  pending_.pop_front();
  ++first_ticket_;

  tests_run_ += rules.is_repeat ? 0 : 1;
  note_usage(trial);
  if (rules.keeps_passes || trial.answer != trial.expected) {
    seen_[trial.input] = trial.without_streams();
  }
  if (rules.on_trial) rules.on_trial(trial);
  report_status();
  return trial;
}

void TrialRunner::note_usage(const Trial& trial) {
  constexpr std::size_t slowest_kept = 5;
  const Usage& usage = trial.run.usage;
  // A limit counts only in a fresh run, so a worker is of no use to a program that passes one.
  if (way_ == Way::warm && trial.passed_a_limit()) way_ = Way::fresh;
  if (trial.run.was_warm) {
    const auto place = std::ranges::upper_bound(slowest_warm_, usage.cpu_seconds, std::greater(),
                                                &HeavyInput::weight);
    slowest_warm_.insert(place, {trial.input, usage.cpu_seconds});
    slowest_warm_.resize(std::min(slowest_warm_.size(), slowest_kept));
    const auto bytes = static_cast<double>(usage.peak_bytes);
    if (bytes > hungriest_warm_.weight) hungriest_warm_ = {trial.input, bytes};
    // Near the limit a worker saves little, and a start's own time could decide the verdict.
    if (usage.cpu_seconds > subject_.limits.cpu_seconds / 3) way_ = Way::fresh;
  } else {
    slowest_seconds_ = std::max(slowest_seconds_, usage.cpu_seconds);
    peak_bytes_ = std::max(peak_bytes_, usage.peak_bytes);
  }
}

}  // namespace bestplay
