// Pick: of three digits in a row, take any that are not neighbours. What is the highest sum?
#include <algorithm>
#include <numeric>

#include "games/game.hpp"

namespace bestplay::pick {
namespace {

int best_sum(const Case& digits) {
  return std::max(digits[0] + digits[2], digits[1]);
}

std::optional<Case> read_digits(NumberLines& lines) {
  std::optional<Numbers> line = lines.next();
  if (!line) return std::nullopt;
  Case digits;
  while (!line->empty()) digits.push_back(value_of(line->take()));
  if (digits.size() != 3) lines.refuse({"three digits are wanted", "숫자 세 개가 필요합니다"});
  return digits;
}

class PickPuzzle final : public Puzzle {
 public:
  explicit PickPuzzle(Case digits) : digits_(std::move(digits)) {}

  [[nodiscard]] Answer solve(const Options& /*options*/, bool /*with_plan*/) const override {
    return {best_sum(digits_), true, best_sum(digits_),
            R"("middle":)" + std::to_string(digits_[1])};
  }
  [[nodiscard]] Showing show(const ShowRequest& request) const override {
    const int best = best_sum(digits_);
    const int all = std::accumulate(digits_.begin(), digits_.end(), 0);
    Showing showing{best, best, {}, all};
    for (const int score : request.mistakes.empty() ? std::vector{best} : std::vector{best, all}) {
      showing.sides.push_back({score, R"("frames":[])"});
      showing.replay.tracks.push_back(
          {.turns = 1, .frames = {{1, score, text("Take {}.", "{}점.", score)}}});
    }
    return showing;
  }
  [[nodiscard]] std::optional<Text> beyond_contest() const override { return std::nullopt; }
  [[nodiscard]] Case as_case() const override { return digits_; }
  [[nodiscard]] bool is_quick() const override { return true; }

 private:
  Case digits_;
};

class PickExercise final : public Exercise {
 public:
  [[nodiscard]] Statement statement() const override {
    return {{"Pick", "고르기"}, kind_.rule, {}, {}, {{1, 5, 2}}};
  }
  [[nodiscard]] std::string format(const Case& digits) const override {
    return one_line(digits) + '\n';
  }
  [[nodiscard]] std::string one_line(const Case& digits) const override {
    return join(digits, " ");
  }
  [[nodiscard]] Case parse(std::string_view line) const override {
    NumberLines lines(bytes_from(std::string(line)), {});
    return read_digits(lines).value();
  }
  [[nodiscard]] int answer(const Case& digits) const override { return best_sum(digits); }
  [[nodiscard]] std::vector<Text> best_play(const Case& digits) const override {
    return {text("take {}", "{}점", best_sum(digits))};
  }
  [[nodiscard]] std::vector<Case> simpler(const Case& digits) const override {
    std::vector<Case> all;
    for (const int at : {0, 1, 2}) {
      if (digits[at] > 0) --all.emplace_back(digits)[at];
    }
    return all;
  }
  [[nodiscard]] Case nearby(Case digits, Random& random) const override {
    digits[random.between(0, 2)] = random.between(0, 9);
    return digits;
  }
  [[nodiscard]] std::span<const Shape> shapes() const override { return {&shape_, 1}; }
  [[nodiscard]] const std::vector<Mistake>& mistakes() const override { return mistakes_; }
  [[nodiscard]] Model model(const Mistakes& made) const override {
    if (made.empty()) return best_sum;
    return [](const Case& digits) { return std::accumulate(digits.begin(), digits.end(), 0); };
  }
  [[nodiscard]] std::string_view suite_text() const override { return "1 5 2 | sample\n"; }
  [[nodiscard]] std::vector<Landmark> landmarks() const override { return {}; }
  [[nodiscard]] SearchSpace search_space() const override { return {}; }

 private:
  Shape shape_{"uniform", {}, [](Random& r) {
                 return Case{r.between(0, 9), r.between(0, 9), r.between(0, 9)};
               }};
  MistakeKind kind_{"takes-all",
                    {"neighbours may be taken", "이웃한 수도 고릅니다"},
                    {"Take no two neighbours.", "이웃한 두 수는 고를 수 없습니다."},
                    {}};
  std::vector<Mistake> mistakes_{{"takes-all", &kind_, kind_.plays_as_if, "choice"}};
};

}  // namespace

GameEntry entry() {
  return {.id = "pick",
          .problem_number = "1",
          .title = {"Pick", "고르기"},
          .options = {},
          .reader = [](const Settings&) -> PuzzleReader {
            return [](NumberLines& lines, Reading) {
              const std::optional<Case> digits = read_digits(lines);
              return digits ? std::make_unique<PickPuzzle>(*digits) : nullptr;
            };
          },
          .exercise = []() -> const Exercise& {
            static const PickExercise exercise;
            return exercise;
          },
          .programs = [] { return Programs{}; }};
}

}  // namespace bestplay::pick
