#include "games/yut/exercise.hpp"

#include <algorithm>
#include <array>

#include "games/yut/mistakes.hpp"
#include "games/yut/text.hpp"

namespace bestplay::yut {
namespace {

Case rolls_from(Random& random, const std::vector<int>& faces) {
  Case rolls(contest_rolls);
  for (int& roll : rolls) roll = random.pick(faces);
  return rolls;
}

Case uniform_rolls(Random& random) {
  return rolls_from(random, {1, 2, 3, 4, 5});
}

Case two_faces(Random& random) {
  return rolls_from(random, {random.between(1, 5), random.between(1, 5)});
}

Case runs_of_rolls(Random& random) {
  Case rolls = uniform_rolls(random);
  for (int turn = 1; turn < contest_rolls; ++turn) {
    if (random.chance(0.6)) rolls[turn] = rolls[turn - 1];
  }
  return rolls;
}

class YutExercise final : public Exercise {
 public:
  [[nodiscard]] Statement statement() const override { return contest_statement(); }

  [[nodiscard]] std::string format(const Case& rolls) const override {
    return one_line(rolls) + '\n';
  }
  [[nodiscard]] std::string one_line(const Case& rolls) const override { return join(rolls, " "); }
  [[nodiscard]] Case parse(std::string_view line) const override {
    NumberLines lines(bytes_from(std::string(line)), verbatim("suite.txt"));
    return read_rolls(lines, Reading::whole_file, contest_faces).value();
  }

  [[nodiscard]] int answer(const Case& rolls) const override { return solve(rolls).score; }

  [[nodiscard]] std::vector<Text> best_play(const Case& rolls) const override {
    const Board board;
    std::vector<Text> lines;
    int total = 0;
    for (const Move& move : solve(rolls).moves) {
      total += move.gain;
      lines.push_back(text("turn {:2}: roll {}, piece {} {:>5} > {:<4} +{:<2} = {}",
                           "{:2}턴: 눈 {}, {}번 말 {:>5} > {:<4} +{:<2} = {}", lines.size() + 1,
                           move.roll, move.piece + 1, board[move.from].name, board[move.to].name,
                           move.gain, total));
    }
    return lines;
  }

  [[nodiscard]] std::vector<Case> simpler(const Case& rolls) const override {
    std::vector<Case> all;
    for (int lower = 1; lower < contest_faces; ++lower) {
      for (int turn = contest_rolls - 1; turn >= 0; --turn) {
        if (rolls[turn] > lower) all.emplace_back(rolls)[turn] = lower;
      }
    }
    return all;
  }

  [[nodiscard]] Case nearby(Case rolls, Random& random) const override {
    const int turn = random.between(0, contest_rolls - 1);
    if (random.chance(0.3)) {
      std::swap(rolls[turn], rolls[random.between(0, contest_rolls - 1)]);
    } else {
      rolls[turn] = random.between(1, contest_faces);
    }
    return rolls;
  }

  [[nodiscard]] std::span<const Shape> shapes() const override {
    static const auto all = std::to_array<Shape>({
        {"uniform", {"every roll equally likely", "모든 눈이 같은 확률"}, uniform_rolls},
        {"high",
         {"mostly 4s and 5s, so pieces get home", "주로 4와 5라서 말이 일찍 도착"},
         [](Random& random) { return rolls_from(random, {1, 2, 3, 4, 4, 5, 5, 5, 5}); }},
        {"low",
         {"1s, 2s and 3s, so pieces crowd", "1, 2, 3만 나와서 말이 몰림"},
         [](Random& random) { return rolls_from(random, {1, 2, 3}); }},
        {"two-faces", {"two values only", "두 가지 눈만"}, two_faces},
        {"runs", {"the same roll again and again", "같은 눈이 연달아"}, runs_of_rolls},
    });
    return all;
  }

  [[nodiscard]] const std::vector<Mistake>& mistakes() const override {
    return variations().mistakes();
  }
  [[nodiscard]] Model model(const Mistakes& made) const override {
    return [game = VariantGame(variations().with(made))](const Case& rolls) {
      return game.best(rolls).score;
    };
  }

  [[nodiscard]] std::string_view suite_text() const override {
    return
#include "suite.txt.inc"
        ;
  }

  [[nodiscard]] std::vector<Landmark> landmarks() const override {
    std::vector<Landmark> all;
    for (const int roll : {2, 3, 4}) {
      all.push_back({Case(contest_rolls, roll), fmt::format("every roll is {}", roll)});
    }
    return all;
  }

  [[nodiscard]] SearchSpace search_space() const override {
    constexpr long long inputs = 9'765'625;
    constexpr long long stride = 6'035'489;  // Not a multiple of 5, so it visits every input once.
    return {inputs, true, [](long long index) {
              Case rolls(contest_rolls);
              long long digits = index * stride % inputs;
              for (int& roll : rolls) {
                roll = static_cast<int>(digits % contest_faces) + 1;
                digits /= contest_faces;
              }
              return rolls;
            }};
  }
};

}  // namespace

const Exercise& exercise() {
  static const YutExercise instance;
  return instance;
}

}  // namespace bestplay::yut
