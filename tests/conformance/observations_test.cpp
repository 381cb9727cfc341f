// What every problem's `observe` must do.
#include <map>
#include <set>
#include <variant>

#include "explain/steps/difference.hpp"
#include "explain/steps/printed_boards.hpp"
#include "kit/suite.hpp"
#include "support/problems.hpp"

namespace bestplay {
namespace {

class Observations : public ProblemTest {
 protected:
  /// Long plays only repeat what their first turns show.
  static constexpr int most_turns = 60;

  static AnyPlay best_play(const Input& input) {
    return input.play({}, input.solve({}, /*with_plan=*/true).plan);
  }

  [[nodiscard]] std::vector<std::string> some_inputs() {
    constexpr std::size_t longest = 400;  // Bytes. Larger searches are slow without optimisation.
    std::vector<std::string> inputs = problem.about().examples;
    for (int round = 0; round < 12; ++round) {
      std::string input = problem.random_input(random);
      if (input.size() <= longest) inputs.push_back(std::move(input));
    }
    return inputs;
  }
};

bool is_in_both_languages(Name name) {
  const auto is_ascii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
  return !name.english.empty() && std::ranges::all_of(name.english, is_ascii) &&
         !std::ranges::all_of(name.korean, is_ascii);
}

/// The names and kinds of the variables, in order.
std::vector<std::string> outline_of(const Observation& seen) {
  std::vector<std::string> outline;
  outline.reserve(seen.variables.size());
  for (const auto& [name, value] : seen.variables)
    outline.push_back(fmt::format("{} / {} / {}", name.english, name.korean, value.index()));
  return outline;
}

void expect_well_named(const ObservedVariable& variable) {
  SCOPED_TRACE(variable.name.english);
  EXPECT_TRUE(is_in_both_languages(variable.name));
  // A sentence adds a particle, which is chosen by the last syllable.
  EXPECT_TRUE(
      is_in_both_languages({"a", variable.name.korean.substr(variable.name.korean.size() - 1)}));
  if (const Name* word = std::get_if<Name>(&variable.value)) {
    EXPECT_TRUE(is_in_both_languages(*word));
  }
  const auto* grid = std::get_if<ObservedGrid>(&variable.value);
  if (grid == nullptr || grid->codes.empty()) return;
  std::set<int> unexplained(grid->cells.values().begin(), grid->cells.values().end());
  for (const Code& code : grid->codes) {
    EXPECT_FALSE(code.meaning.english.empty() || code.meaning.korean.empty());
    unexplained.erase(code.value);
  }
  EXPECT_THAT(unexplained, testing::IsEmpty());
}

TEST_P(Observations, EveryTurnHasAPhaseAndTheSameNamesInBothLanguages) {
  std::vector<std::string> outline;
  for (const std::string& text : some_inputs()) {
    const AnyPlay play = best_play(*problem.read(text));
    if (outline.empty()) outline = outline_of(play.observe(0));
    ASSERT_FALSE(outline.empty());
    ASSERT_EQ(std::set(outline.begin(), outline.end()).size(), outline.size());
    std::set<int> turns{play.view->turns()};
    for (int turn = 0; turn < std::min(play.view->turns(), most_turns); ++turn) turns.insert(turn);
    for (const int turn : turns) {
      const Observation seen = play.observe(turn);
      ASSERT_TRUE(is_in_both_languages(seen.phase)) << "turn " << turn << " of " << text;
      ASSERT_EQ(outline_of(seen), outline) << "turn " << turn << " of " << text;
      std::ranges::for_each(seen.variables, expect_well_named);
    }
  }
}

/// The English names of the events of a whole play.
std::set<std::string_view> events_of(const AnyPlay& play) {
  std::set<std::string_view> events;
  for (int turn = 0; turn <= play.view->turns(); ++turn) {
    for (const Name event : play.observe(turn).events) {
      if (!events.insert(event.english).second) continue;
      EXPECT_TRUE(is_in_both_languages(event)) << event.english;
    }
  }
  return events;
}

TEST_P(Observations, HeavyEachEventHappensInSomePlaysAndNotInAll) {
  std::vector<std::string> inputs = suite_of(problem).inputs();
  std::ranges::copy(some_inputs(), std::back_inserter(inputs));
  std::map<std::string_view, std::size_t> plays_with;
  for (const std::string& text : inputs) {
    for (const std::string_view event : events_of(best_play(*problem.read(text))))
      ++plays_with[event];
  }
  EXPECT_GE(plays_with.size(), 3);
  for (const auto& [event, plays] : plays_with) EXPECT_LT(plays, inputs.size()) << event;

  // An event that never happens is in no play, so only the source can tell of it.
  const Outcome named = run("grep -cF seen.event $SOURCE/problems/${P/#blank/_blank}/rules.hpp");
  EXPECT_EQ(std::to_string(plays_with.size()) + '\n', named.out)
      << "only these happen: " << testing::PrintToString(plays_with);
}

/// Whether some turn leaves other state, or one play is the longer.
bool are_observed_apart(const AnyPlay& truth, const AnyPlay& mistaken) {
  if (truth.view->turns() != mistaken.view->turns()) return true;
  for (int turn = truth.view->turns(); turn >= 0; --turn) {
    if (first_difference(truth.observe(turn), mistaken.observe(turn))) return true;
  }
  return false;
}

TEST_P(Observations, AMistakeThatChangesTheAnswerChangesTheStateOrThePlan) {
  constexpr std::size_t forms_of_a_kind = 2;
  // These mistakes find the right answers, and only print them in the wrong form or order.
  const std::set<std::string> misprints{"float-start", "min-printed-first"};
  std::vector<std::string> suite = suite_of(problem).inputs();
  std::ranges::sort(suite, {}, [](const std::string& input) { return input.size(); });
  std::vector<Output> answers;
  std::multiset<const MistakeKind*> tried;
  for (int index = 0; index < std::ssize(problem.mistakes()); ++index) {
    const Mistake& mistake = problem.mistakes()[index];
    if (misprints.contains(mistake.id) || tried.count(mistake.kind) == forms_of_a_kind) continue;
    tried.insert(mistake.kind);
    const Model model = problem.model({index});
    for (std::size_t at = 0; at < suite.size(); ++at) {
      if (at == answers.size()) answers.push_back(problem.answer(suite[at]));
      if (model(suite[at]) == answers[at]) continue;
      const auto input = problem.read(suite[at]);
      const AnyPlay truth = best_play(*input);
      const std::optional<Answer> theirs = input->solve_with({index});
      const bool has_other_plan = theirs && theirs->plan != truth.plan;
      // Printing -1 for "impossible", or forgetting to, is no state of any turn.
      const bool has_no_plan = problem.answer_form().goal != Goal::none && truth.plan.empty();
      EXPECT_TRUE(has_other_plan || has_no_plan ||
                  are_observed_apart(truth, input->play({index}, truth.plan)))
          << mistake.id << " on\n"
          << suite[at];
      break;
    }
  }
}

std::string as_printed(const Grid<int>& board) {
  std::string printed;
  for (const Cell cell : board.cells())
    printed += fmt::format("{}{}", board[cell], cell.column + 1 < board.columns() ? ' ' : '\n');
  return printed + '\n';
}

TEST_P(Observations, HeavyTheTrueBoardsOfAnyGridAreNeverADeparture) {
  for (const std::string& text : some_inputs()) {
    const AnyPlay play = best_play(*problem.read(text));
    // Each grid by itself, and last all of them in turn.
    std::vector<std::string> outputs(play.observe(0).variables.size() + 1);
    for (int turn = 0; turn <= std::min(play.view->turns(), most_turns); ++turn) {
      const Observation seen = play.observe(turn);
      for (std::size_t at = 0; at < seen.variables.size(); ++at) {
        const auto* grid = std::get_if<ObservedGrid>(&seen.variables[at].value);
        if (grid == nullptr) continue;
        outputs[at] += as_printed(grid->cells);
        outputs.back() += as_printed(grid->cells);
      }
    }
    for (const std::string& output : outputs) {
      const std::optional<Departure> departure = departure_in_print(play, output);
      EXPECT_FALSE(departure && departure->cell) << text;
    }
  }
}

FOR_EVERY_PROBLEM(Observations);

}  // namespace
}  // namespace bestplay
