#include "games/castle/exercise.hpp"

#include <utility>

#include "games/castle/cases.hpp"
#include "games/castle/mistakes.hpp"
#include "games/castle/text.hpp"

namespace bestplay::castle {
namespace {

std::string written(const Case& input, char between_rows, std::string_view between_cells) {
  std::string all = fmt::format("{} {} {}", input[0], input[1], input[2]);
  for (int cell = 0; cell < input[0] * input[1]; ++cell) {
    all += cell % input[1] == 0 ? std::string_view(&between_rows, 1) : between_cells;
    all += static_cast<char>('0' + input[3 + cell]);
  }
  return all;
}

class CastleExercise final : public Exercise {
 public:
  [[nodiscard]] Statement statement() const override { return contest_statement(); }

  [[nodiscard]] std::string format(const Case& input) const override {
    return written(input, '\n', " ") + '\n';
  }
  [[nodiscard]] std::string one_line(const Case& input) const override {
    return written(input, ' ', "");
  }
  [[nodiscard]] Case parse(std::string_view line) const override {
    NumberLines lines(bytes_from(std::string(line)), verbatim("suite.txt"));
    return case_of(read_game(lines, Reading::whole_file, contest_archers).value());
  }

  [[nodiscard]] int answer(const Case& input) const override { return solve(game_of(input)).score; }

  [[nodiscard]] std::vector<Text> best_play(const Case& input) const override {
    const Game game = game_of(input);
    const std::vector<int> archers = solve(game).archers;
    std::vector lines{text("archers in columns {}; targets as (row,column) of the input, from 1",
                           "궁수는 {}열, 표적은 입력의 (행,열)이며 1부터 셉니다",
                           join(archers, ", ", 1))};
    for (State state = opening(game); !is_over(state);) {
      const Targets targets = aim(state, archers, game.range);
      std::string shots;
      for (const std::optional<Cell>& cell : targets) {
        shots += fmt::format("{:8}",
                             cell ? fmt::format("({},{})", cell->row + 1, cell->column + 1) : "-");
      }
      const int before = state.score;
      state = step(std::move(state), targets);
      lines.push_back(text("turn {:2}: {}+{} = {}", "{:2}턴: {}+{} = {}", lines.size(), shots,
                           state.score - before, state.score));
    }
    return lines;
  }

  [[nodiscard]] std::vector<Case> simpler(const Case& input) const override {
    return simpler_cases(input);
  }
  [[nodiscard]] Case nearby(Case input, Random& random) const override {
    return nearby_case(std::move(input), random);
  }
  [[nodiscard]] std::span<const Shape> shapes() const override { return case_shapes(); }

  [[nodiscard]] const std::vector<Mistake>& mistakes() const override {
    return variations().mistakes();
  }
  [[nodiscard]] Model model(const Mistakes& made) const override {
    return [game = VariantGame(variations().with(made))](const Case& input) {
      return game.best(game_of(input)).score;
    };
  }

  [[nodiscard]] std::string_view suite_text() const override {
    return
#include "suite.txt.inc"
        ;
  }
  [[nodiscard]] std::vector<Landmark> landmarks() const override { return case_landmarks(); }
  [[nodiscard]] SearchSpace search_space() const override {
    return {400'000, false, [this](long long index) {
              Random random(index);
              return any_shape(*this, random);
            }};
  }
};

}  // namespace

const Exercise& exercise() {
  static const CastleExercise instance;
  return instance;
}

}  // namespace bestplay::castle
