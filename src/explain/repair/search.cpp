// Tries edits in batches, the likeliest first, and follows one that mends a part with a second.
#include "explain/repair/search.hpp"

#include <algorithm>
#include <cmath>

#include "explain/repair/failures.hpp"
#include "explain/repair/probes.hpp"
#include "explain/repair/verify.hpp"

namespace bestplay {
namespace {

/// An edit that mends some failures and leaves others.
struct Lead {
  Edit edit;
  std::vector<Trial> trials;
  double promise = 0;
};

/// These show, or do not, with the compiler's flags and the layout of memory.
bool is_undefined_behaviour(Fault fault) {
  return fault == Fault::small_array || fault == Fault::uninitialised ||
         fault == Fault::missing_return;
}

bool fits_a_known_mistake(const Problem& problem, const std::vector<Trial>& trials) {
  for (int mistake = 0; mistake < std::ssize(problem.mistakes()); ++mistake) {
    const auto model = problem.model({mistake});
    const auto predicts = [&](const Trial& trial) {
      return trial.answer && model(trial.input) == trial.answer;
    };
    if (std::ranges::all_of(trials, [&](const Trial& one) { return !fails(one) || predicts(one); }))
      return true;
  }
  return false;
}

/// The search of one program's single edits. It can be left, and taken up again.
class EditSearch {
 public:
  EditSearch(Judging& judging, const SyntaxTree& tree, const Clues& clues,
             const std::vector<const Trial*>& seen, Deadline deadline)
      : judging_(judging), tree_(tree), probes_(probes_from(judging, seen)), deadline_(deadline) {
    std::ranges::move(edits_of(tree, clues), std::back_inserter(untried_));
  }

  /// Builds the next batch, and tries it until `pause`.
  void try_batch(Deadline pause);

  [[nodiscard]] bool has_untried() const { return !untried_.empty(); }
  /// Whether a batch could be built, and some of it tried, by then.
  [[nodiscard]] bool can_go_on(Deadline until) const {
    return found.empty() && has_untried() && judging_.budget.after(1.3 * build_seconds_) < until;
  }
  [[nodiscard]] std::vector<std::string> failures() const;
  [[nodiscard]] Deadline end_of_tests() const {
    return deadline_ + judging_.request.repair_overtime;
  }

  std::vector<std::pair<Edit, long long>> found;  ///< Each with the tests that it passed.
  std::vector<Lead> leads;

 private:
  std::vector<Edit> take_batch();
  void try_without_batch(const std::vector<Edit>& batch);
  void screen_all(Screener& screen, const std::vector<Edit>& batch, Deadline pause);
  void try_again_later(Edit edit);
  void consider(const Edit& edit, Screening screening, Deadline deadline);
  std::optional<Trial> prove(const Edit& edit, Deadline deadline);
  void show_progress(const Text& step) const;

  Judging& judging_;
  const SyntaxTree& tree_;
  std::deque<Probe> probes_;
  Deadline deadline_;
  std::deque<Edit> untried_;
  std::size_t batch_size_ = 250;
  double build_seconds_ = 0;
  bool has_gate_ = false;
};

std::vector<std::string> EditSearch::failures() const {
  std::vector<std::string> inputs;
  for (const Probe& probe : probes_) {
    if (probe.before.value_or(Merit::right) != Merit::right) inputs.push_back(probe.input);
  }
  return inputs;
}

void EditSearch::show_progress(const Text& step) const {
  if (!judging_.request.on_progress) return;
  const double left = (deadline_ - judging_.budget.now()) / judging_.request.repair_seconds;
  judging_.request.on_progress(
      text("{} ({} edits tried)", "{} (수정 {}가지 시도)", step, judging_.report.edits_tried),
      std::clamp(1 - left, 0.0, 1.0));
}

/// Its first is the program unedited.
std::vector<Edit> EditSearch::take_batch() {
  constexpr std::size_t largest = 700;
  std::vector<Edit> batch(1);
  for (; batch.size() <= batch_size_ && has_untried(); untried_.pop_front())
    batch.push_back(std::move(untried_.front()));
  batch_size_ = std::min(2 * batch_size_, largest);
  return batch;
}

void EditSearch::try_batch(Deadline pause) {
  show_progress({"looking for the line", "틀린 줄을 찾는 중"});
  const std::vector<Edit> batch = take_batch();
  const double started = judging_.budget.now();
  const std::vector<bool> compiles = judging_.runner.build_edits(tree_, batch);
  build_seconds_ = judging_.budget.now() - started;
  Screener screen({judging_.runner, judging_.budget, judging_.problem,
                   judging_.trials.place_of_answer(), judging_.report.limits},
                  probes_);
  if (!std::exchange(has_gate_, true) && !(compiles.front() && choose_gate(screen, probes_)))
    return try_without_batch(batch);
  for (std::size_t edit = 1; edit < batch.size(); ++edit) {
    if (compiles[edit]) screen.add(edit, batch[edit].was_slow);
  }
  screen_all(screen, batch, pause);
}

/// At a build each, only a few can be tried.
void EditSearch::try_without_batch(const std::vector<Edit>& batch) {
  int room = 6;
  for (const Edit& edit : batch) {
    if (!is_undefined_behaviour(edit.fault) || !found.empty() || --room < 0) continue;
    ++judging_.report.edits_tried;
    prove(edit, deadline_);
  }
  untried_.clear();
}

void EditSearch::screen_all(Screener& screen, const std::vector<Edit>& batch, Deadline pause) {
  constexpr std::size_t most_found = 3;
  const double seconds = judging_.request.repair_seconds;
  Deadline for_proof = end_of_tests();
  while (std::optional<Screening> screening = screen.next(pause)) {
    const Edit& edit = batch[screening->edit];
    judging_.report.edits_tried += edit.was_slow ? 0 : 1;
    show_progress({"looking for the line", "틀린 줄을 찾는 중"});
    if (screening->ran_out && !edit.was_slow) try_again_later(edit);
    const bool is_first = found.empty();
    if (found.size() < most_found) consider(edit, std::move(*screening), for_proof);
    if (!is_first || found.empty()) continue;
    // Rivals are worth a short wait.
    pause = std::min(deadline_, judging_.budget.after(std::min(0.04 * seconds, 2.0)));
    for_proof = std::min(deadline_, judging_.budget.after(std::min(0.15 * seconds, 6.0)));
  }
}

/// A program that stops too soon is quicker than its repair. But most edits that run out of time
/// never end, so a second try must wait its turn.
void EditSearch::try_again_later(Edit edit) {
  edit.was_slow = true;
  edit.likelihood /= 2 * Screener::more_time;
  const auto place =
      std::ranges::upper_bound(untried_, edit.likelihood, std::greater(), &Edit::likelihood);
  untried_.insert(place, std::move(edit));
}

void EditSearch::consider(const Edit& edit, Screening screening, Deadline deadline) {
  const auto is_on_its_line = [&](const auto& other) {
    return line_at(tree_.source(), other.first.begin) == line_at(tree_.source(), edit.begin);
  };
  if (!screening.mends_a_part()) return;
  if (std::ranges::any_of(found, is_on_its_line)) return;
  if (screening.is_flawless()) {
    std::optional<Trial> failure = prove(edit, deadline);
    if (!failure) return;
    // Edits that are wrong in the same rare way should meet it early.
    probes_.insert(
        probes_.begin() + std::min<std::ptrdiff_t>(std::ssize(probes_), 4),
        {failure->input, failure->expected, std::nullopt, judging_.report.limits.cpu_seconds});
    screening.trials.push_back(std::move(*failure));
    ++screening.unmended;
  }
  const double share =
      screening.mended / (1.0 + screening.mended + screening.unmended + 4 * screening.spoiled);
  const Problem* modelled = judging_.problem.modelled();
  const double known =
      modelled != nullptr && fits_a_known_mistake(*modelled, screening.trials) ? 3 : 1;
  leads.push_back({edit, std::move(screening.trials), share * known * std::sqrt(edit.likelihood)});
}

/// Adds it to `found`, or returns the test that it fails if there is one.
std::optional<Trial> EditSearch::prove(const Edit& edit, Deadline deadline) {
  show_progress({"testing an edit", "수정을 검증하는 중"});
  Verification outcome =
      verify(judging_, spliced(tree_.source(), edit.splices), failures(),
             judging_.build.is_native && is_undefined_behaviour(edit.fault), deadline);
  if (outcome.tests_passed > 0) found.emplace_back(edit, outcome.tests_passed);
  judging_.report.has_untested_edit = found.empty() && outcome.ran_out_of_time;
  return std::move(outcome.failure);
}

Repair repair_by(const SyntaxTree& tree, const Edit& edit, long long tests_passed) {
  Repair repair{
      {{edit.fault, edit.begin, edit.end}}, spliced(tree.source(), edit.splices), tests_passed};
  for (const Splice& splice : edit.is_repeated ? edit.splices : std::vector<Splice>()) {
    if (line_at(tree.source(), splice.begin) > line_at(tree.source(), repair.spots.back().begin))
      repair.spots.push_back({edit.fault, splice.begin, splice.end});
  }
  return repair;
}

/// An edit of the program that `first` made, as one of the original. Nothing if they overlap.
std::optional<Edit> without_first(const Edit& first, Edit second) {
  for (Splice& splice : second.splices) {
    const std::size_t length = splice.end - splice.begin;
    splice = {offset_before(first.splices, splice.begin), offset_before(first.splices, splice.end),
              splice.text};
    if (splice.end - splice.begin != length) return std::nullopt;
  }
  second.begin = offset_before(first.splices, second.begin);
  second.end = offset_before(first.splices, second.end);
  return second;
}

/// The second search. It gives up at `pause`, but for an edit that is being tested.
std::optional<Repair> follow(Judging& judging, const SyntaxTree& tree, const Lead& lead,
                             const std::vector<std::string>& failures, Deadline pause,
                             Deadline deadline) {
  const SyntaxTree halfway(tree.dialect(), spliced(tree.source(), lead.edit.splices));
  std::vector<const Trial*> seen;
  seen.reserve(lead.trials.size());
  for (const Trial& trial : lead.trials) seen.push_back(&trial);
  // The same slip is often made twice, as for rows and for columns.
  const Clues clues{.lines = {line_at(tree.source(), lead.edit.begin)}, .fault = lead.edit.fault};
  EditSearch search(judging, halfway, clues, seen, deadline);
  // Most leads are false, so a weak one gets only the likeliest edits.
  for (int batches = lead.promise > 0.4 ? 3 : 1; batches > 0 && search.can_go_on(pause); --batches)
    search.try_batch(pause);
  if (search.found.empty()) return std::nullopt;

  const auto& [second, tests_passed] = search.found.front();
  // The first edit is blamed only once the second has failed without it.
  if (const std::optional<Edit> alone = without_first(lead.edit, second)) {
    const Verification outcome = verify(judging, spliced(tree.source(), alone->splices), failures,
                                        false, search.end_of_tests());
    if (outcome.tests_passed > 0) return repair_by(tree, *alone, outcome.tests_passed);
    if (outcome.ran_out_of_time) return std::nullopt;
  }
  Repair both = repair_by(tree, lead.edit, tests_passed);
  both.spots.push_back({second.fault, offset_before(lead.edit.splices, second.begin),
                        offset_before(lead.edit.splices, second.end)});
  both.source = spliced(halfway.source(), second.splices);
  return both;
}

}  // namespace

std::vector<Repair> search_for_repairs(Judging& judging, const SyntaxTree& tree, const Clues& clues,
                                       Deadline deadline) {
  const Budget& budget = judging.budget;
  const auto after_share = [&](double share) {
    return budget.after(share * (deadline - budget.now()));
  };
  if (!find_enough_failures(judging, after_share(0.5))) return {};
  std::vector<const Trial*> seen{&judging.report.counterexample.value()};
  for (const auto& [input, trial] : judging.trials.seen()) {
    if (input != seen.front()->input) seen.push_back(&trial);
  }
  EditSearch search(judging, tree, clues, seen, deadline);
  // One edit is likelier than two, so leads wait; then they take turns with the batches.
  const Deadline for_leads = after_share(0.35);
  for (int leads_left = 4; search.found.empty();) {
    const bool can_go_on = search.can_go_on(deadline);
    const bool has_lead = !search.leads.empty() && leads_left > 0 && budget.after(1) < deadline;
    if (!can_go_on && !has_lead) break;
    if (has_lead && (budget.now() > for_leads || !can_go_on)) {
      --leads_left;
      const auto best = std::ranges::max_element(search.leads, {}, &Lead::promise);
      const Lead lead = std::move(*best);
      search.leads.erase(best);
      const auto repair =
          follow(judging, tree, lead, search.failures(), after_share(0.4), deadline);
      if (repair) return {*repair};
    }
    if (search.can_go_on(deadline)) search.try_batch(deadline);
  }
  if (search.found.empty() && (search.has_untried() || budget.now() >= deadline))
    judging.report.cut_short.insert(Stage::repair);
  std::vector<Repair> repairs;
  std::ranges::sort(search.found, {}, [](const auto& one) { return -one.first.likelihood; });
  repairs.reserve(search.found.size());
  for (const auto& [edit, tests_passed] : search.found)
    repairs.push_back(repair_by(tree, edit, tests_passed));
  return repairs;
}

}  // namespace bestplay
