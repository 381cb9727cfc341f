// Castle Defense on any board with any archers, answered by the tuned solvers.
#include "castle/fast/nearest.hpp"
#include "castle/fast/reader.hpp"
#include "castle/fast/solvers.hpp"
#include "castle/problem.hpp"

namespace bestplay::castle {
namespace {

using Contest = DefinedProblem<Play>;

class AnyGame final : public Contest::DefinedInput {
 public:
  using DefinedInput::DefinedInput;

  [[nodiscard]] std::string text() const override {
    const Board& board = given().board;
    std::string lines = fmt::format("{} {} {}\n", board.rows(), board.columns(), given().range);
    for (const auto [row, column] : Cells(board.rows(), board.columns())) {
      lines += board.enemy(row, column) ? '1' : '0';
      lines += column + 1 < board.columns() ? ' ' : '\n';
    }
    return lines;
  }

  [[nodiscard]] std::optional<Text> beyond_contest() const override {
    return castle::beyond_contest(given());
  }
  [[nodiscard]] bool is_quick() const override { return fits_contest_solver(given()); }

  [[nodiscard]] Answer solve(const Options& options, bool with_plan) const override {
    Solution best = castle::solve(given(), options);
    Answer answer{.output = best.score, .plan = std::move(best.archers)};
    if (!best.optimal) answer.upper_bound = best.upper_bound;
    if (with_plan) answer.plan_json = fmt::format(R"("archers":[{}])", join(answer.plan, ",", 1));
    return answer;
  }

  [[nodiscard]] Plan checked(Plan archers) const override {
    validate_placement(given(), archers);
    std::ranges::sort(archers);
    return archers;
  }

 private:
  [[nodiscard]] Rules true_rules() const override { return rules_at_any_size(); }
};

class CastleDefense final : public Contest {
 public:
  using Contest::Contest;

  [[nodiscard]] std::vector<Option> options() const override {
    return {{"--archers",
             "K",
             {"number of archers (default 3)", "궁수의 수(기본값 3)"},
             OptionRange{1, max_archers}}};
  }

  [[nodiscard]] InputReader reader(const Settings& settings) const override {
    const int archers = settings.number<int>("--archers").value_or(contest_archers);
    return [this, archers, &form = schema()](InputLines& lines, Reading reading) {
      std::optional<Game> game = read_game(form, lines, reading, archers);
      return game ? std::make_unique<AnyGame>(*this, std::move(*game)) : nullptr;
    };
  }

  /// The far corners of an archer's range matter on very few boards.
  [[nodiscard]] long long inputs_to_search() const override { return 400'000; }
};

}  // namespace

const Problem& define(const Folder& folder) {
  static const CastleDefense problem(folder, definition());
  return problem;
}

}  // namespace bestplay::castle
