#include "storage/input_file.hpp"

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/printable.hpp"
#include "os/interrupt.hpp"

namespace bestplay {

InputFile::InputFile(const Problem& problem, const Settings& settings, const std::string& path,
                     Console& console)
    : problem_(problem),
      console_(console),
      reader_(problem.reader(settings)),
      strict_(settings.has("--strict")),
      path_(path == "-" ? "" : native_path(path)),
      file_(path_.empty() ? Descriptor() : open_for_reading(path_)),
      descriptor_(path_.empty() ? STDIN_FILENO : file_.get()),
      lines_([this](char* into, std::size_t room) { return read_bytes(into, room); },
             verbatim(path_.empty() ? "stdin" : printable(path_)), problem.letters(),
             [this](const Text& note) { console_.note(note); }) {
  if (path_.empty() && isatty(STDIN_FILENO) != 0) {
    console_.note({"type or paste the input, then press Enter and Ctrl-D",
                   "입력을 쓰거나 붙여 넣은 뒤 Enter와 Ctrl-D를 누르세요"});
  }
}

std::size_t InputFile::read_bytes(char* into, std::size_t room) {
  // Ctrl-C may reach another thread, so a silent pipe is looked at again every tenth of a second.
  for (pollfd waiting{descriptor_, POLLIN, 0}; poll(&waiting, 1, 100) <= 0;) throw_if_interrupted();
  return read_some(descriptor_, into, room, path_.empty() ? "stdin" : path_);
}

std::unique_ptr<Input> InputFile::next(Reading reading) {
  const long long first_line = lines_.upcoming_line();
  std::unique_ptr<Input> input = reader_(lines_, reading);
  if (input) {
    found_input_ = true;
    if (!noted_limits_) hold_to_contest(*input, first_line);
  } else if (!found_input_) {
    refuse_empty(lines_);
  }
  return input;
}

void InputFile::hold_to_contest(const Input& input, long long first_line) {
  const std::optional<Text> beyond = input.beyond_contest();
  if (!beyond) return;
  const Error error = lines_.error_on_line(first_line, outside_contest(*beyond));
  if (strict_) throw Error(error);
  console_.note(text_of(error));
  noted_limits_ = true;
}

std::optional<double> InputFile::fraction_read() const {
  struct stat file{};
  if (fstat(descriptor_, &file) != 0 || !S_ISREG(file.st_mode) || file.st_size == 0) return {};
  return static_cast<double>(lseek(descriptor_, 0, SEEK_CUR)) / static_cast<double>(file.st_size);
}

}  // namespace bestplay
