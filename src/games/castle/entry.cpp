#include <utility>

#include "games/castle/cases.hpp"
#include "games/castle/exercise.hpp"
#include "games/castle/pictures.hpp"
#include "games/castle/rules.hpp"
#include "games/castle/solvers.hpp"
#include "games/castle/text.hpp"
#include "games/game.hpp"

namespace bestplay::castle {
namespace {

class CastlePuzzle final : public Puzzle {
 public:
  explicit CastlePuzzle(Game game) : game_(std::move(game)) {}

  [[nodiscard]] Answer solve(const Options& options, bool with_plan) const override {
    const Solution best = castle::solve(game_, options);
    return {best.score, best.optimal, best.upper_bound,
            with_plan ? fmt::format(R"("archers":[{}])", join(best.archers, ",", 1)) : ""};
  }

  [[nodiscard]] std::optional<Text> beyond_contest() const override {
    return castle::beyond_contest(game_);
  }

  [[nodiscard]] Showing show(const ShowRequest& request) const override {
    return castle::show(game_, request);
  }

  [[nodiscard]] Case as_case() const override { return case_of(game_); }

  [[nodiscard]] bool is_quick() const override { return fits_contest_solver(game_); }

 private:
  Game game_;
};

PuzzleReader make_reader(const Settings& settings) {
  const int archers = settings.integer_or("--archers", contest_archers, 1, max_archers);
  return [archers](NumberLines& lines, Reading reading) -> std::unique_ptr<Puzzle> {
    std::optional<Game> game = read_game(lines, reading, archers);
    if (!game) return nullptr;
    return std::make_unique<CastlePuzzle>(std::move(*game));
  };
}

}  // namespace

GameEntry entry() {
  return {
      .id = "castle",
      .problem_number = "17135",
      .title = {"Castle Defense", "캐슬 디펜스"},
      .options = {{"--archers", "K", {"number of archers (default 3)", "궁수의 수(기본값 3)"}}},
      .reader = make_reader,
      .exercise = exercise,
      .programs = programs,
  };
}

}  // namespace bestplay::castle
