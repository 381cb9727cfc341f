#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <bestplay/options.hpp>

#include "core/exercise.hpp"
#include "core/number_lines.hpp"
#include "core/settings.hpp"
#include "games/programs.hpp"
#include "games/showing.hpp"

// What the command line needs of a game. A game's folder defines `<game>::entry()`.
namespace bestplay {

struct Answer {
  int score = 0;
  bool optimal = true;
  int upper_bound = 0;
  /// The JSON members that give the plan, such as "archers":[1,2,3]. Empty unless asked for.
  std::string plan_json{};
};

/// One game that was read from text.
class Puzzle {
 public:
  virtual ~Puzzle() = default;

  [[nodiscard]] virtual Answer solve(const Options& options, bool with_plan) const = 0;

  /// Throws `Error` for an illegal plan.
  [[nodiscard]] virtual Showing show(const ShowRequest& request) const = 0;

  /// Which of the contest's limits it is outside, if any.
  [[nodiscard]] virtual std::optional<Text> beyond_contest() const = 0;

  /// For the judge. Only for a game that was read with no options.
  [[nodiscard]] virtual Case as_case() const = 0;

  /// Whether solving takes microseconds, so that a batch hands out many at a time.
  [[nodiscard]] virtual bool is_quick() const = 0;
};

/// Whether a file holds one game or many.
enum class Reading : bool { whole_file, batch };

/// Reads the next game: null at the end of the input. Throws `Error` for a bad one.
using PuzzleReader = std::function<std::unique_ptr<Puzzle>(NumberLines&, Reading)>;

struct GameEntry {
  std::string_view id;
  std::string_view problem_number;
  Text title;
  /// What varies the game, such as --pieces.
  std::vector<Option> options;
  PuzzleReader (*reader)(const Settings&);
  const Exercise& (*exercise)();
  Programs (*programs)();
};

/// Every game, from the list in catalogue.cmake.
std::span<const GameEntry> catalogue();

}  // namespace bestplay
