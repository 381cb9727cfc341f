// Dice Yut with any rolls, pieces and board, answered by the tuned solvers.
#include "yut/fast/board_file.hpp"
#include "yut/fast/reader.hpp"
#include "yut/fast/solvers.hpp"
#include "yut/fast/table_search.hpp"
#include "yut/problem.hpp"

namespace bestplay::yut {
namespace {

using Contest = DefinedProblem<Play>;

/// By hand, since a batch writes one a microsecond (docs/architecture.md).
std::string moves_json(const Board& board, const std::vector<Move>& moves) {
  std::string json = R"("moves":[)";
  const auto add_name = [&](std::string_view key, SquareId id) {
    json += key;
    json += board.is_contest() ? '"' + board[id].name + '"' : json_string(board[id].name);
  };
  for (const Move& move : moves) {
    json.append(&move == moves.data() ? R"({"roll":)" : R"(,{"roll":)") +=
        std::to_string(move.roll);
    json.append(R"(,"piece":)") += std::to_string(move.piece + 1);
    add_name(R"(,"from":)", move.from);
    add_name(R"(,"to":)", move.to);
    json.append(R"(,"gain":)").append(std::to_string(move.gain)) += '}';
  }
  return json + ']';
}

class AnyGame final : public Contest::DefinedInput {
 public:
  using DefinedInput::DefinedInput;

  [[nodiscard]] std::string text() const override { return join(given().rolls, " ") + '\n'; }
  [[nodiscard]] std::optional<Text> beyond_contest() const override {
    return yut::beyond_contest(given());
  }
  [[nodiscard]] bool is_quick() const override { return fits_contest_solver(given()); }

  [[nodiscard]] Answer solve(const Options& options, bool with_plan) const override {
    const Solution best = yut::solve(given(), options);
    Answer answer{best.score};
    if (!best.optimal) answer.upper_bound = best.upper_bound;
    if (with_plan) answer.plan = best.plan();
    if (with_plan) answer.plan_json = moves_json(given().board, best.moves);
    return answer;
  }

  [[nodiscard]] AnyPlay play(const Mistakes& made, const Plan& plan) const override {
    AnyPlay played = DefinedInput::play(made, plan);
    played.plan.resize(played.view->turns());  // It ends with its first illegal turn.
    return played;
  }

 private:
  [[nodiscard]] Rules true_rules() const override { return Rules(given()); }
};

class DiceYut final : public Contest {
 public:
  using Contest::Contest;

  [[nodiscard]] std::vector<Option> options() const override {
    return {{"--pieces",
             "K",
             {"number of pieces (default 4)", "말의 수(기본값 4)"},
             OptionRange{1, max_pieces}},
            {"--faces",
             "F",
             {"highest roll (default 5)", "가장 큰 주사위 눈(기본값 5)"},
             OptionRange{1, max_faces}},
            {"--board",
             "FILE",
             {"a board in TOML (default: the contest's)",
              "TOML로 적은 말판(기본값: 원래 문제의 말판)"}}};
  }

  [[nodiscard]] std::string letters() const override { return {}; }

  [[nodiscard]] InputReader reader(const Settings& settings) const override {
    const int pieces = settings.number<int>("--pieces").value_or(contest_pieces);
    const int faces = settings.number<int>("--faces").value_or(contest_faces);
    const std::optional<GivenFile> file = settings.file("--board");
    const Board board = file ? parse_board_file(file->bytes, file->path) : Board();
    return [=, this](InputLines& lines, Reading reading) -> std::unique_ptr<Input> {
      std::optional<std::vector<int>> rolls = read_rolls(lines, reading, faces);
      if (!rolls) return nullptr;
      return std::make_unique<AnyGame>(*this, Game{std::move(*rolls), pieces, board});
    };
  }

  /// Builds its tables once, and not for each input.
  [[nodiscard]] Model model(const Mistakes& made) const override {
    return [this, search = TableSearch(mistake_list().with(made))](const std::string& input) {
      return search.best(values_of(input).table("rolls").values()).score;
    };
  }

  [[nodiscard]] std::optional<InputSequence> every_input() const override {
    constexpr long long inputs = 9'765'625;
    constexpr long long stride = 6'035'489;  // Not a multiple of 5, so it visits every input once.
    return InputSequence{inputs, [](long long index) {
                           std::vector<int> rolls(contest_rolls);
                           long long digits = index * stride % inputs;
                           for (int& roll : rolls) {
                             roll = static_cast<int>(digits % contest_faces) + 1;
                             digits /= contest_faces;
                           }
                           return join(rolls, " ") + '\n';
                         }};
  }
};

}  // namespace

const Problem& define(const Folder& folder) {
  static const DiceYut problem(folder, definition());
  return problem;
}

}  // namespace bestplay::yut
