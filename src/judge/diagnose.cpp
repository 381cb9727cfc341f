#include "judge/diagnose.hpp"

#include <algorithm>
#include <iterator>
#include <set>

namespace bestplay {
namespace {

/// Wrong answers that a mistake must predict before it is named: one or two could be chance.
constexpr int fewest_confirmations = 4;
constexpr int confirmations_wanted = 24;
/// More than this many suspects says that the evidence is thin, and only the first are tested.
constexpr std::size_t most_suspects = 24;

struct Suspect {
  Mistakes made;
  Model model;
};

class Diagnosis {
 public:
  Diagnosis(TrialRunner& trials, Random& random, Deadline deadline)
      : trials_(trials),
        problem_(*trials.problem().modelled()),
        budget_(trials.budget()),
        random_(random),
        deadline_(deadline) {}

  Diagnosed run() {
    gather_evidence();
    for (const bool pairs : {false, true}) {
      std::vector<Suspect> suspects = those_that_fit(pairs ? all_pairs() : all_singles());
      test_on_new_inputs(suspects);
      // What was left undone might have refuted the suspects.
      if (was_cut_short_) return {{}, true};
      if (suspects.empty()) continue;
      if (pairs && !agree_on_their_parts(suspects)) break;
      return {names_of(suspects)};
    }
    return {};
  }

 private:
  [[nodiscard]] std::vector<Mistakes> names_of(const std::vector<Suspect>& suspects) const {
    std::vector<Mistakes> named;
    std::set<std::string> ids;
    for (const Suspect& suspect : suspects) {
      if (named.size() < most_suspects && ids.insert(problem_.id_of(suspect.made)).second) {
        named.push_back(suspect.made);
      }
    }
    return named;
  }

  /// Whether two mistakes, each made alone, are told in the same words or give the same answers.
  [[nodiscard]] bool are_alike(int one, int other) const {
    if (problem_.mistakes()[one].plays_as_if == problem_.mistakes()[other].plays_as_if) return true;
    const Model first = problem_.model({one});
    const Model second = problem_.model({other});
    return std::ranges::all_of(
        evidence_, [&](const Trial* trial) { return first(trial->input) == second(trial->input); });
  }

  /// Two mistakes can add up to something simpler than either: a virus that has one source and
  /// three ways to go is always walled in, as if it never spread. Then other pairs add up to the
  /// same, and the answers do not show that the program makes any one of those mistakes.
  [[nodiscard]] bool agree_on_their_parts(const std::vector<Suspect>& pairs) const {
    const Mistakes& leader = pairs.front().made;
    return std::ranges::all_of(pairs, [&](const Suspect& rival) {
      return (are_alike(leader[0], rival.made[0]) && are_alike(leader[1], rival.made[1])) ||
             (are_alike(leader[0], rival.made[1]) && are_alike(leader[1], rival.made[0]));
    });
  }

  /// Wrong answers first and small inputs first: they refute a suspect soonest.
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
    std::vector<Mistakes> singles(problem_.mistakes().size());
    for (int index = 0; index < std::ssize(singles); ++index) singles[index] = {index};
    return singles;
  }

  [[nodiscard]] std::vector<Mistakes> all_pairs() const {
    const std::vector<Mistake>& known = problem_.mistakes();
    std::vector<Mistakes> pairs;
    for (int second = 0; second < std::ssize(known); ++second) {
      for (int first = 0; first < second; ++first) {
        if (known[first].slip && known[second].slip) continue;
        if (!known[first].conflicts_with(known[second])) pairs.push_back({first, second});
      }
    }
    return pairs;
  }

  [[nodiscard]] std::vector<Suspect> those_that_fit(const std::vector<Mistakes>& candidates) {
    // Far above the usual second, so that a busy machine gives the same diagnosis, only later.
    const double started = budget_.now();
    const Deadline give_up = started + 30;
    std::vector<char> fitting(candidates.size());
    budget_.for_each(candidates.size(), [&](std::size_t index) {
      if (budget_.now() >= give_up) return;
      fitting[index] = static_cast<char>(fits(problem_.model(candidates[index])));
    });
    was_cut_short_ = was_cut_short_ || budget_.now() >= give_up;
    deadline_ += budget_.now() - started;  // The deadline is for the program's runs.
    std::vector<Suspect> suspects;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
      if (fitting[index] == 0) continue;
      suspects.push_back({candidates[index], problem_.model(candidates[index])});
    }
    return suspects;
  }

  /// The suspect with each of its mistakes left out in turn.
  [[nodiscard]] std::vector<Model> milder_than(const Suspect& suspect) const {
    if (suspect.made.size() == 1) {
      return {[this](const std::string& input) { return std::optional(problem_.answer(input)); }};
    }
    return {problem_.model({suspect.made[0]}), problem_.model({suspect.made[1]})};
  }

  /// Each of its mistakes must be needed to explain several answers.
  [[nodiscard]] bool is_confirmed(const Suspect& suspect) const {
    if (wrong_ < fewest_confirmations) return false;  // Two mistakes may nearly cancel.
    return std::ranges::all_of(milder_than(suspect), [&](const Model& milder) {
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
  void test_on_new_inputs(std::vector<Suspect>& suspects) {
    const auto try_out = [&](const std::vector<std::string>& probes) {
      trials_.observe(probes, deadline_);
      was_cut_short_ = was_cut_short_ || trials_.ran_out_of_time();
      gather_evidence();
      std::erase_if(suspects, [&](const Suspect& suspect) { return !fits(suspect.model); });
    };
    // Whoever leads is tested where it predicts a wrong answer, and against each rival.
    for (Mistakes tested;
         !was_cut_short_ && !suspects.empty() && suspects.front().made != tested;) {
      const Suspect& leader = suspects.front();
      tested = leader.made;
      std::vector<std::string> probes;
      for (const Model& milder : milder_than(leader)) {
        add_disagreements(leader.model, milder, confirmations_wanted, probes);
      }
      for (std::size_t rival = 1; rival < std::min(suspects.size(), most_suspects); ++rival) {
        add_disagreements(leader.model, suspects[rival].model, 2, probes);
      }
      // And where it predicts nothing special: the real fault may be wider than it.
      std::generate_n(std::back_inserter(probes), confirmations_wanted,
                      [&] { return near_a_failure(); });
      try_out(probes);
      if (suspects.empty() || suspects.front().made != tested) continue;
      std::erase_if(suspects, [&](const Suspect& suspect) { return !is_confirmed(suspect); });
    }
  }

  TrialRunner& trials_;
  const Problem& problem_;
  const Budget& budget_;
  Random& random_;
  Deadline deadline_;
  std::vector<const Trial*> evidence_;
  int wrong_ = 0;
  double search_seconds_left_ = 2;
  bool was_cut_short_ = false;
};

}  // namespace

Diagnosed diagnose(TrialRunner& trials, Random& random, Deadline deadline) {
  return Diagnosis(trials, random, deadline).run();
}

}  // namespace bestplay
