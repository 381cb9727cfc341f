#include "os/console.hpp"

#include <algorithm>
#include <utility>

#include <sys/ioctl.h>
#include <unistd.h>

#include "base/printable.hpp"
#include "os/environment.hpp"
#include "os/posix/descriptor.hpp"

namespace bestplay {
namespace {

bool is_terminal(int descriptor) {
  return isatty(descriptor) != 0 && variable("TERM") != "dumb";
}

}  // namespace

Language language_from_environment() {
  for (const char* name : {"BESTPLAY_LANG", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    const std::string_view locale = variable(name);
    if (locale.empty()) continue;
    const bool korean = locale.substr(0, locale.find_first_of("_-.@")) == "ko";
    return korean ? Language::korean : Language::english;
  }
  return Language::english;
}

Screen Console::screen() const {
  winsize size{};
  const bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
  return {language_,
          {is_terminal(STDOUT_FILENO) && variable("NO_COLOR").empty()},
          known ? std::clamp<int>(size.ws_col, 40, 120) : 100};
}

void Console::print(std::string_view bytes) {
  const std::scoped_lock lock(writing_);
  if (progress_shown_ && is_terminal(STDOUT_FILENO)) erase_progress();
  if (const int problem = write_all(STDOUT_FILENO, bytes)) {
    fail("cannot write the output: {}", "결과를 출력할 수 없습니다: {}", system_reason(problem));
  }
}

void Console::pass_on(std::string_view output, std::string_view errors) {
  const auto for_stream = [](int descriptor, std::string_view bytes) {
    if (isatty(descriptor) == 0) return std::string(bytes);
    std::string shown = join(printable_lines(bytes), "\n");
    return shown.empty() || shown.ends_with('\n') ? shown : shown + '\n';
  };
  print(for_stream(STDOUT_FILENO, output));
  print_aside(for_stream(STDERR_FILENO, errors));
}

void Console::print_aside(std::string_view lines) {
  const std::scoped_lock lock(writing_);
  erase_progress();
  write_all(STDERR_FILENO, lines);
}

void Console::note(const Text& message) {
  error(Text{"note: ", "참고: "} + message);
}

void Console::error(const Text& message) {
  print_aside("bestplay: " + say(message) + '\n');
}

bool Console::shows_progress() {
  static const bool visible = is_terminal(STDERR_FILENO);
  return visible;
}

bool Console::progress_is_due() {
  if (!shows_progress()) return false;
  const std::scoped_lock lock(writing_);
  const auto now = std::chrono::steady_clock::now();
  if (now - last_progress_ < std::chrono::milliseconds(100)) return false;
  last_progress_ = now;
  return true;
}

void Console::show_progress(const Text& status, std::optional<double> fraction) {
  constexpr int bar_width = 20;
  std::string bar;
  if (fraction) {
    const double done = std::clamp(*fraction, 0.0, 1.0);
    const std::string filled(static_cast<std::size_t>(done * bar_width), '#');
    bar = fmt::format("[{:-<{}}] {:3.0f}% ", filled, bar_width, done * 100);
  }
  const std::scoped_lock lock(writing_);
  // Wrapping is off meanwhile: a line that wrapped could not be erased.
  write_all(STDERR_FILENO, "\r\x1b[?7l" + bar + say(status) + "\x1b[K\x1b[?7h");
  progress_shown_ = true;
}

void Console::clear_progress() {
  const std::scoped_lock lock(writing_);
  erase_progress();
}

void Console::erase_progress() {
  if (std::exchange(progress_shown_, false)) write_all(STDERR_FILENO, "\r\x1b[K");
}

}  // namespace bestplay
