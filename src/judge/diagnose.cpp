#include "judge/diagnose.hpp"

#include <algorithm>
#include <iterator>
#include <set>

namespace bestplay {
namespace {

/// Wrong answers that a mistake must predict before it is named: one or two could be chance.
constexpr int fewest_confirmations = 4;
constexpr int confirmations_wanted = 24;
/// More than this many candidates says that the evidence is thin, and only the first are tested.
constexpr std::size_t most_candidates = 24;
/// For holding every mistake to the answers. That usually takes a second, and this is far more, so
/// that a busy machine gives the same diagnosis, only later.
constexpr double most_fitting_seconds = 30;
/// CPU time for finding inputs on which two mistakes disagree.
constexpr double disagreement_seconds = 2;

struct Candidate {
  Mistakes made;
  Model model;
};

class MistakeSearch {
 public:
  MistakeSearch(TrialRunner& trials, Random& random, Deadline deadline)
      : trials_(trials),
        problem_(trials.subject().problem),
        known_(*problem_.known_mistakes()),
        budget_(trials.subject().budget),
        random_(random),
        deadline_(deadline) {}

  Diagnosis run() {
    gather_evidence();
    for (const bool pairs : {false, true}) {
      std::vector<Candidate> candidates = those_that_fit(pairs ? all_pairs() : all_singles());
      test_on_new_inputs(candidates);
      // What was left undone might have refuted the candidates.
      if (was_cut_short_) return {{}, true};
      if (candidates.empty()) continue;
      if (pairs && !agree_on_their_parts(candidates)) break;
      return {names_of(candidates)};
    }
    return {};
  }

 private:
  [[nodiscard]] std::vector<Mistakes> names_of(const std::vector<Candidate>& candidates) const {
    std::vector<Mistakes> named;
    std::set<std::string> ids;
    for (const Candidate& candidate : candidates) {
      if (named.size() < most_candidates && ids.insert(known_.id_of(candidate.made)).second) {
        named.push_back(candidate.made);
      }
    }
    return named;
  }

  /// Whether two mistakes, each made alone, are told in the same words or give the same answers.
  [[nodiscard]] bool are_alike(int one, int other) const {
    if (known_.mistakes()[one].plays_as_if == known_.mistakes()[other].plays_as_if) return true;
    const Model first = known_.model({one});
    const Model second = known_.model({other});
    return std::ranges::all_of(
        evidence_, [&](const Trial* trial) { return first(trial->input) == second(trial->input); });
  }

  /// Two mistakes can add up to something simpler than either: a virus that has one source and
  /// three ways to go is always walled in, as if it never spread. Then other pairs add up to the
  /// same, and the answers do not show that the program makes any one of those mistakes.
  [[nodiscard]] bool agree_on_their_parts(const std::vector<Candidate>& pairs) const {
    const Mistakes& leader = pairs.front().made;
    return std::ranges::all_of(pairs, [&](const Candidate& rival) {
      return (are_alike(leader[0], rival.made[0]) && are_alike(leader[1], rival.made[1])) ||
             (are_alike(leader[0], rival.made[1]) && are_alike(leader[1], rival.made[0]));
    });
  }

  /// Wrong answers first and small inputs first: they refute a candidate soonest.
  void gather_evidence() {
    evidence_.clear();
    for (const auto& [input, trial] : trials_.seen()) {
      if (trial.answer) evidence_.push_back(&trial);
    }
    std::ranges::sort(evidence_, [](const Trial* one, const Trial* other) {
      if (one->has_wrong_answer() != other->has_wrong_answer()) return one->has_wrong_answer();
      return one->input.size() != other->input.size() ? one->input.size() < other->input.size()
                                                      : one->input < other->input;
    });
    wrong_ = static_cast<int>(std::ranges::count_if(evidence_, &Trial::has_wrong_answer));
  }

  [[nodiscard]] bool fits(const Model& model) const {
    return std::ranges::all_of(
        evidence_, [&](const Trial* trial) { return model(trial->input) == trial->answer; });
  }

  [[nodiscard]] std::vector<Mistakes> all_singles() const {
    std::vector<Mistakes> singles(known_.mistakes().size());
    for (int index = 0; index < std::ssize(singles); ++index) singles[index] = {index};
    return singles;
  }

  [[nodiscard]] std::vector<Mistakes> all_pairs() const {
    const std::vector<Mistake>& known = known_.mistakes();
    std::vector<Mistakes> pairs;
    for (int second = 0; second < std::ssize(known); ++second) {
      for (int first = 0; first < second; ++first) {
        if (known[first].slip && known[second].slip) continue;
        if (!known[first].conflicts_with(known[second])) pairs.push_back({first, second});
      }
    }
    return pairs;
  }

  [[nodiscard]] std::vector<Candidate> those_that_fit(const std::vector<Mistakes>& tried) {
    const double started = budget_.now();
    const Deadline give_up = started + most_fitting_seconds;
    std::vector<char> fitting(tried.size());
    budget_.for_each(tried.size(), [&](std::size_t index) {
      if (budget_.now() >= give_up) return;
      fitting[index] = static_cast<char>(fits(known_.model(tried[index])));
    });
    was_cut_short_ = was_cut_short_ || budget_.now() >= give_up;
    deadline_ += budget_.now() - started;  // The deadline is for the program's runs.
    std::vector<Candidate> candidates;
    for (std::size_t index = 0; index < tried.size(); ++index) {
      if (fitting[index] == 0) continue;
      candidates.push_back({tried[index], known_.model(tried[index])});
    }
    return candidates;
  }

  /// The candidate with each of its mistakes left out in turn.
  [[nodiscard]] std::vector<Model> milder_than(const Candidate& candidate) const {
    if (candidate.made.size() == 1) {
      return {[this](const std::string& input) { return std::optional(problem_.answer(input)); }};
    }
    return {known_.model({candidate.made[0]}), known_.model({candidate.made[1]})};
  }

  /// Each of its mistakes must be needed to explain several answers.
  [[nodiscard]] bool is_confirmed(const Candidate& candidate) const {
    if (wrong_ < fewest_confirmations) return false;  // Two mistakes may nearly cancel.
    return std::ranges::all_of(milder_than(candidate), [&](const Model& milder) {
      int needed_for = 0;
      for (const Trial* trial : evidence_) {
        if (milder(trial->input) != trial->answer && ++needed_for == fewest_confirmations) break;
      }
      return needed_for == fewest_confirmations;
    });
  }

  /// A neighbour of an input that the program got wrong.
  std::string near_a_failure() {
    std::string input = evidence_[random_.between(0, wrong_ - 1)]->input;
    for (int changes = random_.between(1, 3); changes > 0; --changes) {
      input = problem_.nearby(input, random_);
    }
    return input;
  }

  /// Up to `wanted` new inputs on which the two disagree. Independent ones are the better test, so
  /// the neighbours of failures, where a rare mistake is easiest to find again, come second.
  void add_disagreements(const Model& one, const Model& other, int wanted,
                         std::vector<std::string>& probes) {
    constexpr int independent_tries = 300;
    // Timed by CPU, so that a busy machine gives the same diagnosis, only later.
    const double started = budget_.work_done();
    const double share = search_seconds_left_ / 5;
    for (int attempt = 0; wanted > 0 && budget_.work_done() - started < share; ++attempt) {
      const bool independent = attempt < independent_tries || attempt % 2 == 0;
      std::string input = independent ? problem_.random_input(random_) : near_a_failure();
      if (trials_.seen().contains(input) || one(input) == other(input) ||
          std::ranges::count(probes, input) > 0) {
        continue;
      }
      probes.push_back(std::move(input));
      --wanted;
    }
    search_seconds_left_ -= budget_.work_done() - started;
  }

  /// Leaves those that are confirmed, and of them the first has been put to the test.
  void test_on_new_inputs(std::vector<Candidate>& candidates) {
    const auto try_out = [&](const std::vector<std::string>& probes) {
      was_cut_short_ = !trials_.run_unseen(probes, {.deadline = deadline_}) || was_cut_short_;
      gather_evidence();
      std::erase_if(candidates, [&](const Candidate& candidate) { return !fits(candidate.model); });
    };
    // Whoever leads is tested where it predicts a wrong answer, and against each rival.
    for (Mistakes tested;
         !was_cut_short_ && !candidates.empty() && candidates.front().made != tested;) {
      const Candidate& leader = candidates.front();
      tested = leader.made;
      std::vector<std::string> probes;
      for (const Model& milder : milder_than(leader)) {
        add_disagreements(leader.model, milder, confirmations_wanted, probes);
      }
      for (std::size_t rival = 1; rival < std::min(candidates.size(), most_candidates); ++rival) {
        add_disagreements(leader.model, candidates[rival].model, 2, probes);
      }
      // And where it predicts nothing special: the real fault may be wider than it.
      std::generate_n(std::back_inserter(probes), confirmations_wanted,
                      [&] { return near_a_failure(); });
      try_out(probes);
      if (candidates.empty() || candidates.front().made != tested) continue;
      std::erase_if(candidates,
                    [&](const Candidate& candidate) { return !is_confirmed(candidate); });
    }
  }

  TrialRunner& trials_;
  const AnyProblem& problem_;
  const KnownMistakes& known_;
  const Budget& budget_;
  Random& random_;
  Deadline deadline_;
  std::vector<const Trial*> evidence_;
  int wrong_ = 0;
  double search_seconds_left_ = disagreement_seconds;
  bool was_cut_short_ = false;
};

}  // namespace

Diagnosis diagnose(TrialRunner& trials, Random& random, Deadline deadline) {
  return MistakeSearch(trials, random, deadline).run();
}

}  // namespace bestplay
