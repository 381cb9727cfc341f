// Tries edits in batches, the likeliest first, and follows one that mends a part with a second.
#include "explain/repair/search.hpp"

#include <algorithm>
#include <cmath>

#include "explain/repair/screen.hpp"
#include "explain/repair/verify.hpp"

namespace bestplay {
namespace {

// The numbers that steer the search.

/// The first batch is small, so that a likely edit is found soon. Later ones double, since a
/// compiler's start costs as much as many edits.
constexpr std::size_t first_batch_size = 250;
constexpr std::size_t largest_batch_size = 700;
/// A batch is begun only with time for this many builds of it: one, and some runs.
constexpr double builds_of_time_needed = 1.3;
/// Where no batch shows the fault, each edit needs a build of its own, and only a few get one.
constexpr int most_edits_without_batch = 6;
/// A report lists this many rival lines at most.
constexpr std::size_t most_rivals = 3;
/// Once an edit has passed, rivals get this share of the search's time, up to `most_seconds`.
struct Wait {
  double share;
  double most_seconds;
};
constexpr Wait for_screening_rivals{0.04, 2};
constexpr Wait for_testing_rivals{0.15, 6};
/// One edit is likelier than two, so partial fixes wait for this share of the time.
constexpr double share_before_partial_fixes = 0.35;
/// Most partial fixes are false, so few are followed, each for this share of the time that is left.
constexpr int most_partial_fixes = 4;
constexpr double share_for_a_partial_fix = 0.4;
/// A partial fix that is likelier than this gets three batches of second edits, and not just one.
constexpr double strong_partial_fix = 0.4;
/// A test that an edit spoils counts against it as much as this many that it leaves wrong.
constexpr int weight_of_a_spoiled_test = 4;
/// A partial fix is this much likelier if a known mistake explains the failures that it leaves.
constexpr double weight_of_a_known_mistake = 3;

/// What the search for one edit shares with the searches for a second.
struct Search {
  const TrialRunner& trials;
  const Subject& subject;
  Random& random;
  RepairTime time;
  RepairResult result{};

  [[nodiscard]] Deadline end_of_tests() const { return time.deadline + time.overtime; }
  [[nodiscard]] Deadline after(Wait wait) const {
    return std::min(time.deadline,
                    subject.budget.after(std::min(wait.share * time.seconds, wait.most_seconds)));
  }
  [[nodiscard]] Deadline after_share(double share) const {
    return subject.budget.after(share * (time.deadline - subject.budget.now()));
  }
};

/// An edit that mends some failures and leaves others.
struct PartialFix {
  Edit edit;
  std::vector<Trial> trials;
  double likelihood = 0;
};

/// Whether such a fault shows depends on the compiler's flags and the layout of memory.
bool is_undefined_behaviour(Fault fault) {
  return fault == Fault::small_array || fault == Fault::uninitialised ||
         fault == Fault::missing_return;
}

bool fits_a_known_mistake(const KnownMistakes& known, const std::vector<Trial>& trials) {
  for (int mistake = 0; mistake < std::ssize(known.mistakes()); ++mistake) {
    const auto model = known.model({mistake});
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
  EditSearch(Search& search, const SyntaxTree& tree, const Clues& clues,
             const std::vector<const Trial*>& seen)
      : search_(search),
        subject_(search.subject),
        tree_(tree),
        probes_(probes_from(subject_, seen)) {
    std::ranges::move(edits_of(tree, clues), std::back_inserter(untried_));
  }

  /// Builds the next batch, and tries it until `pause`.
  void try_batch(Deadline pause);

  [[nodiscard]] bool has_untried() const { return !untried_.empty(); }
  /// Whether a batch could be built, and some of it tried, by then.
  [[nodiscard]] bool can_go_on(Deadline until) const {
    return found.empty() && has_untried() &&
           subject_.budget.after(builds_of_time_needed * build_seconds_) < until;
  }
  [[nodiscard]] std::vector<std::string> failures() const;

  std::vector<std::pair<Edit, long long>> found;  ///< Each with the tests that it passed.
  std::vector<PartialFix> partial_fixes;

 private:
  std::vector<Edit> take_batch();
  void try_without_batch(const std::vector<Edit>& batch);
  void screen_all(Screener& screen, const std::vector<Edit>& batch, Deadline pause);
  void try_again_later(Edit edit);
  void consider(const Edit& edit, Screening screening, Deadline deadline);
  std::optional<Trial> prove(const Edit& edit, Deadline deadline);
  void report(Activity activity) const;

  Search& search_;
  const Subject& subject_;
  const SyntaxTree& tree_;
  std::deque<Probe> probes_;
  std::deque<Edit> untried_;
  std::size_t batch_size_ = first_batch_size;
  double build_seconds_ = 0;
  bool has_first_probe_ = false;
};

std::vector<std::string> EditSearch::failures() const {
  std::vector<std::string> inputs;
  for (const Probe& probe : probes_) {
    if (probe.before.value_or(Correctness::right) != Correctness::right)
      inputs.push_back(probe.input);
  }
  return inputs;
}

void EditSearch::report(Activity activity) const {
  const double left = (search_.time.deadline - subject_.budget.now()) / search_.time.seconds;
  subject_.on_status({activity, search_.result.edits_tried, std::clamp(1 - left, 0.0, 1.0)});
}

/// Edit 0 of a batch is the unedited program, as a control.
std::vector<Edit> EditSearch::take_batch() {
  std::vector<Edit> batch(1);
  for (; batch.size() <= batch_size_ && has_untried(); untried_.pop_front())
    batch.push_back(std::move(untried_.front()));
  batch_size_ = std::min(2 * batch_size_, largest_batch_size);
  return batch;
}

void EditSearch::try_batch(Deadline pause) {
  report(Activity::searching_edits);
  const std::vector<Edit> batch = take_batch();
  const double started = subject_.budget.now();
  const std::vector<bool> compiles = subject_.runner.build_edits(tree_, batch);
  build_seconds_ = subject_.budget.now() - started;
  Screener screen(subject_, search_.trials.answer_position(), probes_);
  if (!std::exchange(has_first_probe_, true) &&
      !(compiles.front() && choose_first_probe(screen, probes_)))
    return try_without_batch(batch);
  for (std::size_t edit = 1; edit < batch.size(); ++edit) {
    if (compiles[edit]) screen.add(edit, batch[edit].was_slow);
  }
  screen_all(screen, batch, pause);
}

void EditSearch::try_without_batch(const std::vector<Edit>& batch) {
  int room = most_edits_without_batch;
  for (const Edit& edit : batch) {
    if (!is_undefined_behaviour(edit.fault) || !found.empty() || --room < 0) continue;
    ++search_.result.edits_tried;
    prove(edit, search_.time.deadline);
  }
  untried_.clear();
}

void EditSearch::screen_all(Screener& screen, const std::vector<Edit>& batch, Deadline pause) {
  Deadline for_proof = search_.end_of_tests();
  while (std::optional<Screening> screening = screen.next(pause)) {
    const Edit& edit = batch[screening->edit];
    search_.result.edits_tried += edit.was_slow ? 0 : 1;
    report(Activity::searching_edits);
    if (screening->ran_out && !edit.was_slow) try_again_later(edit);
    const bool is_first = found.empty();
    if (found.size() < most_rivals) consider(edit, std::move(*screening), for_proof);
    if (!is_first || found.empty()) continue;
    pause = search_.after(for_screening_rivals);
    for_proof = search_.after(for_testing_rivals);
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
    probes_.insert(probes_.begin() + std::min<std::ptrdiff_t>(std::ssize(probes_), 4),
                   {failure->input, failure->expected, std::nullopt, subject_.limits.cpu_seconds});
    screening.trials.push_back(std::move(*failure));
    ++screening.unmended;
  }
  const double share = screening.mended / (1.0 + screening.mended + screening.unmended +
                                           weight_of_a_spoiled_test * screening.spoiled);
  const KnownMistakes* mistakes = subject_.problem.known_mistakes();
  const bool is_explained =
      mistakes != nullptr && fits_a_known_mistake(*mistakes, screening.trials);
  const double known = is_explained ? weight_of_a_known_mistake : 1;
  partial_fixes.push_back(
      {edit, std::move(screening.trials), share * known * std::sqrt(edit.likelihood)});
}

/// Adds the edit to `found` if it passes every test, or returns the test that it fails if there is
/// one.
std::optional<Trial> EditSearch::prove(const Edit& edit, Deadline deadline) {
  report(Activity::testing_edit);
  Verification outcome =
      verify(subject_, search_.random, spliced(tree_.source(), edit.splices), failures(),
             subject_.build.is_native && is_undefined_behaviour(edit.fault), deadline);
  if (outcome.tests_passed > 0) found.emplace_back(edit, outcome.tests_passed);
  search_.result.has_untested_edit = found.empty() && outcome.ran_out_of_time;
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
std::optional<Repair> follow(Search& shared, const SyntaxTree& tree, const PartialFix& partial,
                             const std::vector<std::string>& failures, Deadline pause) {
  const SyntaxTree halfway(tree.grammar(), spliced(tree.source(), partial.edit.splices));
  std::vector<const Trial*> seen;
  seen.reserve(partial.trials.size());
  for (const Trial& trial : partial.trials) seen.push_back(&trial);
  // The same slip is often made twice, as for rows and for columns.
  const Clues clues{.lines = {line_at(tree.source(), partial.edit.begin)},
                    .fault = partial.edit.fault};
  EditSearch search(shared, halfway, clues, seen);
  for (int batches = partial.likelihood > strong_partial_fix ? 3 : 1;
       batches > 0 && search.can_go_on(pause); --batches)
    search.try_batch(pause);
  if (search.found.empty()) return std::nullopt;

  const auto& [second, tests_passed] = search.found.front();
  // The first edit is blamed only once the second has failed without it.
  if (const std::optional<Edit> alone = without_first(partial.edit, second)) {
    const Verification outcome =
        verify(shared.subject, shared.random, spliced(tree.source(), alone->splices), failures,
               false, shared.end_of_tests());
    if (outcome.tests_passed > 0) return repair_by(tree, *alone, outcome.tests_passed);
    if (outcome.ran_out_of_time) return std::nullopt;
  }
  Repair both = repair_by(tree, partial.edit, tests_passed);
  both.spots.push_back({second.fault, offset_before(partial.edit.splices, second.begin),
                        offset_before(partial.edit.splices, second.end)});
  both.source = spliced(halfway.source(), second.splices);
  return both;
}

}  // namespace

RepairResult search_for_repairs(const TrialRunner& trials, Random& random, const Trial& failure,
                                const SyntaxTree& tree, const Clues& clues, RepairTime time) {
  const Budget& budget = trials.subject().budget;
  Search shared{trials, trials.subject(), random, time};
  RepairResult& result = shared.result;
  std::vector<const Trial*> seen{&failure};
  for (const auto& [input, trial] : trials.seen()) {
    if (input != failure.input) seen.push_back(&trial);
  }
  EditSearch search(shared, tree, clues, seen);
  std::vector<PartialFix>& partial_fixes = search.partial_fixes;

  // After their wait, partial fixes take turns with the batches.
  const Deadline end_of_wait = shared.after_share(share_before_partial_fixes);
  for (int followed = 0; search.found.empty();) {
    const bool can_go_on = search.can_go_on(time.deadline);
    const bool can_follow =
        !partial_fixes.empty() && followed < most_partial_fixes && budget.after(1) < time.deadline;
    if (!can_go_on && !can_follow) break;
    if (can_follow && (budget.now() > end_of_wait || !can_go_on)) {
      ++followed;
      const auto best = std::ranges::max_element(partial_fixes, {}, &PartialFix::likelihood);
      const PartialFix partial = std::move(*best);
      partial_fixes.erase(best);
      if (auto repair = follow(shared, tree, partial, search.failures(),
                               shared.after_share(share_for_a_partial_fix))) {
        result.repairs = {std::move(*repair)};
        return result;
      }
    }
    if (search.can_go_on(time.deadline)) search.try_batch(time.deadline);
  }
  result.ran_out_of_time =
      search.found.empty() && (search.has_untried() || budget.now() >= time.deadline);

  std::ranges::sort(search.found, {}, [](const auto& one) { return -one.first.likelihood; });
  for (const auto& [edit, tests_passed] : search.found)
    result.repairs.push_back(repair_by(tree, edit, tests_passed));
  return result;
}

}  // namespace bestplay
