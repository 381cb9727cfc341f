#include <utility>

#include "core/files.hpp"
#include "games/game.hpp"
#include "games/yut/board_file.hpp"
#include "games/yut/contest_board.hpp"
#include "games/yut/exercise.hpp"
#include "games/yut/pictures.hpp"
#include "games/yut/solvers.hpp"
#include "games/yut/text.hpp"

namespace bestplay::yut {
namespace {

class YutPuzzle final : public Puzzle {
 public:
  explicit YutPuzzle(Game game) : game_(std::move(game)) {}

  [[nodiscard]] Answer solve(const Options& options, bool with_plan) const override {
    const Solution best = yut::solve(game_, options);
    return {best.score, best.optimal, best.upper_bound,
            with_plan ? moves_json(game_.board, best.moves) : std::string()};
  }

  [[nodiscard]] std::optional<Text> beyond_contest() const override {
    return yut::beyond_contest(game_);
  }

  [[nodiscard]] Showing show(const ShowRequest& request) const override {
    return yut::show(game_, request);
  }

  [[nodiscard]] Case as_case() const override { return game_.rolls; }

  [[nodiscard]] bool is_quick() const override { return fits_contest_solver(game_); }

 private:
  Game game_;
};

PuzzleReader make_reader(const Settings& settings) {
  const int pieces = settings.integer_or("--pieces", contest_pieces, 1, max_pieces);
  const int faces = settings.integer_or("--faces", contest_faces, 1, max_faces);
  const auto file = settings.path("--board");
  constexpr std::size_t largest_file = 1 << 20;
  const Board board = file ? parse_board_file(read_file(*file, largest_file), *file) : Board();
  return [=](NumberLines& lines, Reading reading) -> std::unique_ptr<Puzzle> {
    std::optional<std::vector<int>> rolls = read_rolls(lines, reading, faces);
    if (!rolls) return nullptr;
    return std::make_unique<YutPuzzle>(Game{std::move(*rolls), pieces, board});
  };
}

}  // namespace

GameEntry entry() {
  return {
      .id = "yut",
      .problem_number = "17825",
      .title = {"Dice Yut", "주사위 윷놀이"},
      .options = {{"--pieces", "K", {"number of pieces (default 4)", "말의 수(기본값 4)"}},
                  {"--faces", "F", {"highest roll (default 5)", "가장 큰 주사위 눈(기본값 5)"}},
                  {"--board",
                   "FILE",
                   {"a board in TOML (default: the contest's)",
                    "TOML로 적은 말판(기본값: 원래 문제의 말판)"}}},
      .reader = make_reader,
      .exercise = exercise,
      .programs = programs,
  };
}

}  // namespace bestplay::yut
