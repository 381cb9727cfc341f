#include "storage/input_file.hpp"

#include "base/printable.hpp"

namespace bestplay {

InputFile::InputFile(const Problem& problem, const Settings& settings, const std::string& path,
                     Console& console)
    : problem_(problem),
      console_(console),
      reader_(problem.reader(settings)),
      strict_(settings.has("--strict")),
      stream_(path.empty() || path == "-" ? InputStream() : InputStream(native_path(path))),
      lines_([this](char* into, std::size_t room) { return stream_.read(into, room); },
             verbatim(printable(stream_.name())), problem.letters(),
             [this](const Text& note) { console_.note(note); }) {
  if (stream_.is_keyboard()) {
    console_.note({"type or paste the input, then press Enter and Ctrl-D",
                   "입력을 쓰거나 붙여 넣은 뒤 Enter와 Ctrl-D를 누르세요"});
  }
}

std::unique_ptr<Input> InputFile::next(Reading reading) {
  const long long first_line = lines_.upcoming_line();
  std::unique_ptr<Input> input = reader_(lines_, reading);
  if (input) {
    found_input_ = true;
    if (!noted_limits_) check_contest_limits(*input, first_line);
  } else if (!found_input_) {
    refuse_empty(lines_);
  }
  return input;
}

void InputFile::check_contest_limits(const Input& input, long long first_line) {
  const std::optional<Text> beyond = input.beyond_contest();
  if (!beyond) return;
  const Error error = lines_.error_on_line(first_line, outside_contest(*beyond));
  if (strict_) throw Error(error);
  console_.note(text_of(error));
  noted_limits_ = true;
}

}  // namespace bestplay
