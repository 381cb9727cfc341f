#include "cli/input.hpp"

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/interrupt.hpp"
#include "core/unicode.hpp"

namespace bestplay::cli {

Input::Input(const Invocation& invocation, const std::string& path)
    : console_(invocation.console),
      reader_(invocation.game.reader(invocation.settings)),
      strict_(invocation.settings.has("--strict")),
      path_(path == "-" ? "" : native_path(path)),
      file_(path_.empty() ? Descriptor() : open_for_reading(path_)),
      descriptor_(path_.empty() ? STDIN_FILENO : file_.get()),
      lines_([this](char* into, std::size_t room) { return read_bytes(into, room); },
             verbatim(path_.empty() ? "stdin" : printable(path_)),
             [this](const Text& note) { console_.note(note); }) {
  if (path_.empty() && isatty(STDIN_FILENO) != 0) {
    console_.note({"type or paste the input, then press Enter and Ctrl-D",
                   "입력을 쓰거나 붙여 넣은 뒤 Enter와 Ctrl-D를 누르세요"});
  }
}

std::size_t Input::read_bytes(char* into, std::size_t room) {
  // Ctrl-C may reach another thread, so a silent pipe is looked at again every tenth of a second.
  for (pollfd waiting{descriptor_, POLLIN, 0}; poll(&waiting, 1, 100) <= 0;) throw_if_interrupted();
  return read_some(descriptor_, into, room, path_.empty() ? "stdin" : path_);
}

std::unique_ptr<Puzzle> Input::next(Reading reading) {
  const long long first_line = lines_.upcoming_line();
  std::unique_ptr<Puzzle> puzzle = reader_(lines_, reading);
  if (puzzle) {
    found_game_ = true;
    if (!noted_limits_) hold_to_contest(*puzzle, first_line);
  } else if (!found_game_) {
    lines_.refuse({"the input is empty: found no numbers, where a game was wanted",
                   "입력이 비어 있습니다. 숫자가 하나도 없습니다"});
  }
  return puzzle;
}

void Input::hold_to_contest(const Puzzle& puzzle, long long first_line) {
  const std::optional<Text> beyond = puzzle.beyond_contest();
  if (!beyond) return;
  const Text message =
      lines_.located(first_line, text("outside the contest's limits: {}",
                                      "원래 문제의 제한을 벗어난 입력입니다: {}", *beyond));
  if (strict_) fail(message);
  console_.note(message);
  noted_limits_ = true;
}

std::optional<double> Input::fraction_read() const {
  struct stat file{};
  if (fstat(descriptor_, &file) != 0 || !S_ISREG(file.st_mode) || file.st_size == 0) return {};
  return static_cast<double>(lseek(descriptor_, 0, SEEK_CUR)) / static_cast<double>(file.st_size);
}

}  // namespace bestplay::cli
