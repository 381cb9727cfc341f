#include <cstdint>
#include <cstdlib>
#include <string>

#include "core/unicode.hpp"
#include "games/game.hpp"
#include "games/yut/board_file.hpp"

namespace bestplay {
namespace {

void require_safe_to_show(const Error& error) {
  if (printable(error.what()) != error.what() || printable(error.korean()) != error.korean()) {
    std::abort();
  }
}

/// The answers to the games in `bytes`, when they arrive `block` bytes at a time; -1 for a refusal.
std::vector<int> answers(const GameEntry& game, const std::string& bytes, Reading reading,
                         std::size_t block) {
  const auto in_blocks = [source = bytes_from(bytes), block](char* into, std::size_t room) {
    return source(into, std::min(room, block));
  };
  NumberLines lines(in_blocks, verbatim("fuzz"), [](const Text&) {});
  const PuzzleReader read = game.reader({});
  std::vector<int> found;
  try {
    while (const auto puzzle = read(lines, reading)) {
      found.push_back(puzzle->is_quick() ? puzzle->solve({}, true).score : 0);
    }
  } catch (const Error& error) {
    require_safe_to_show(error);
    found.push_back(-1);
  }
  return found;
}

void fuzz_board_file(const std::string& bytes) {
  try {
    const yut::Game game{{1, 2, 3, 1}, 2, yut::parse_board_file(bytes, "fuzz")};
    if (yut::solve(game, {.threads = 1}).score != yut::solve(game, {.method = Method::plain}).score)
      std::abort();
  } catch (const Error& error) {
    require_safe_to_show(error);
  }
}

void fuzz(const std::string& bytes) {
  fuzz_board_file(bytes);
  for (const GameEntry& game : catalogue()) {
    for (const Reading reading : {Reading::whole_file, Reading::batch}) {
      if (answers(game, bytes, reading, SIZE_MAX) != answers(game, bytes, reading, 7)) std::abort();
    }
  }
}

}  // namespace
}  // namespace bestplay

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  bestplay::fuzz({data, data + size});
  return 0;
}
