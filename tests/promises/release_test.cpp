// What release 1.0.0 (commit d95c5d8) promised. Add to this file, and change nothing in it.
// Board files and saved cases of that release are in tests/yut and tests/classroom.
#include <type_traits>

#include <bestplay/castle.hpp>
#include <bestplay/yut.hpp>

#include "base/text.hpp"
#include "support/check.hpp"

namespace bestplay {
namespace {

TEST(Release, ItsHeadersStillServeAProgramWrittenForThem) {
  static_assert(yut::max_rolls == 1000 && yut::max_pieces == 16 && yut::max_faces == 20 &&
                yut::max_squares == 64 && yut::max_square_score == 10'000 && yut::start == 0 &&
                yut::goal == 1);
  static_assert(castle::max_side == 100'000 && castle::max_cells == 25'000'000 &&
                castle::max_archers == 64);
  static_assert(std::is_base_of_v<std::invalid_argument, Error>);
  const Options options{Method::plain,
                        1,
                        std::chrono::seconds(60),
                        std::size_t{1} << 30,
                        std::stop_token(),
                        [](Progress progress) { EXPECT_LE(progress.score, progress.upper_bound); }};

  const yut::Board board({{"start", 0, "a"}, {"a", 7, "goal", "", yut::Position{1, 2}}});
  EXPECT_EQ(board[board.first_step(yut::start)].name, "a");
  EXPECT_TRUE(board.size() == 3 && board.next(2) == yut::goal && !board.is_contest());
  const auto [score, optimal, upper_bound, moves] = yut::solve({{1}, 1, board}, options);
  EXPECT_TRUE(score == 7 && optimal && upper_bound == 7);
  EXPECT_THAT(moves, ElementsAre(yut::Move{1, 0, yut::start, 2, 7}));
  EXPECT_EQ(yut::score({{1, 2, 3}}, yut::solve(std::vector{1, 2, 3}).plan()), 20);

  castle::Board field(2, 3);
  field.set_enemy(1, 2);
  field.bits(0)[0] = 1;
  EXPECT_EQ(field, castle::Board({"100", "001"}));
  EXPECT_TRUE(field.rows() == 2 && field.columns() == 3 && field.count_enemies() == 2 &&
              field.enemy(0, 0));
  const auto [removed, proven, bound, archers] = castle::solve({field, 1, 2}, options);
  EXPECT_TRUE(removed == 2 && proven && bound == 2);
  EXPECT_EQ(castle::score({field, 1, 2}, archers), 2);
  EXPECT_EQ(Error("en", "ko").korean(), "ko");
}

/// Objects may have gained keys. A recorded "*" stands for words or a measurement, which may
/// change.
bool keeps(const nlohmann::json& now, const nlohmann::json& then) {
  if (then == "*") return true;
  if (!then.is_structured()) return now == then;
  if (now.type() != then.type() || (then.is_array() && now.size() != then.size())) return false;
  for (const auto& [key, value] : then.items()) {
    if (then.is_object() && !now.contains(key)) return false;
    if (!keeps(then.is_array() ? now[std::stoi(key)] : now[key], value)) return false;
  }
  return true;
}

// Each line has a script, and what that release's own command gave: the exit status, and the whole
// output, or JSON, or words that must all be printed again.
TEST(ReleaseHeavy, ItsCommandsGiveWhatTheyGave) {
  const std::string recorded =
      read_file(BESTPLAY_SOURCE_DIR "/tests/promises/1.0.0.jsonl", SIZE_MAX);
  const std::vector<std::string> lines = split(recorded.substr(0, recorded.size() - 1), '\n');
  ASSERT_GT(lines.size(), 40);
  for (const std::string& line : lines) {
    const auto then = nlohmann::json::parse(line);
    const std::string script = then["script"];
    const Outcome now = Shell().run(script);
    EXPECT_EQ(now.status, then["status"].get<int>()) << script << '\n' << now.err;
    if (then.contains("out")) {
      EXPECT_EQ(now.out, then["out"].get<std::string>()) << script;
    } else if (then.contains("json")) {
      EXPECT_TRUE(keeps(nlohmann::json::parse(now.out), then["json"])) << script << '\n' << now.out;
    } else {
      const std::vector<std::string> printed = split(now.out, '\n');
      const std::set words(printed.begin(), printed.end());
      for (const std::string& word : split(then["words"].get<std::string>(), ' ')) {
        EXPECT_TRUE(words.contains(word)) << script << " lost " << word;
      }
    }
  }
}

}  // namespace
}  // namespace bestplay
