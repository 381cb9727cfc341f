#include "os/launcher.hpp"

#include <algorithm>

#include <fcntl.h>
#include <nlohmann/json.hpp>

#include "os/browser/page.hpp"
#include "os/interrupt.hpp"
#include "os/posix/descriptor.hpp"
#include "os/scratch.hpp"

namespace bestplay {
namespace {

using Clock = std::chrono::steady_clock;

double seconds_of_runs = 0;
int runs_started = 0;

/// `word` is one of `names`, as web/site/messages.ts has them.
template <class Enum>
Enum enumerator_called(const Json& word,
                       std::initializer_list<std::pair<std::string_view, Enum>> names) {
  const std::string name = word;
  return std::ranges::find(names, name, &std::pair<std::string_view, Enum>::first)->second;
}

Usage usage_in(const Json& outcome) {
  return {
      .ending =
          enumerator_called<Ending>(outcome.at("ending"), {{"exited", Ending::exited},
                                                           {"signalled", Ending::signalled},
                                                           {"cpu_limit", Ending::cpu_limit},
                                                           {"memory_limit", Ending::memory_limit},
                                                           {"output_limit", Ending::output_limit}}),
      .code = outcome.at("code"),
      .cpu_seconds = outcome.at("seconds"),
      .peak_bytes = outcome.at("bytes"),
      .wall_seconds = outcome.at("seconds"),
      .doubt = enumerator_called<Doubt>(outcome.at("doubt"), {{"none", Doubt::none},
                                                              {"time", Doubt::time},
                                                              {"memory", Doubt::memory},
                                                              {"stack", Doubt::stack},
                                                              {"feature", Doubt::feature},
                                                              {"word_size", Doubt::word_size}})};
}

Capture capture_of_file(const std::filesystem::path& path, std::size_t kept_bytes) {
  const Descriptor file(checked(open(path.c_str(), O_RDONLY)));
  return capture(file.get(), kept_bytes);
}

}  // namespace

struct Launcher::State {
  Scratch streams;     ///< The files 0, 1 and 2, which need not be text and so cannot be JSON.
  std::string folder;  ///< What a program gets a copy of, where that is more than its directory.
  int run = 0;         ///< The page's name for the one under way, or 0.
  std::size_t kept_bytes = 0;
  Clock::time_point give_up_at = Clock::time_point::max();
};

Launcher::Launcher(const std::optional<Sandbox>& /*sandbox*/) : state_(std::make_unique<State>()) {}

// NOLINTNEXTLINE(bugprone-exception-escape): only for want of memory.
Launcher::~Launcher() {
  abandon();
}

bool Launcher::has_supervisor() const {
  return !state_->folder.empty();
}

void Launcher::give_up_at(Clock::time_point moment) {
  state_->give_up_at = moment;
}

bool Launcher::is_busy() const {
  return state_->run != 0;
}

UntrustedFolder Launcher::open_folder(const std::string& path) {
  state_->folder = path;
  return UntrustedFolder(std::make_shared<Descriptor>(checked(open(path.c_str(), O_DIRECTORY))));
}

void Launcher::start(const Launch& launch, const Limits& limits, std::string_view input,
                     bool alone) {
  throw_if_interrupted();
  write_file(state_->streams.path() / "0", input);
  state_->run = ++runs_started;
  state_->kept_bytes = limits.kept_bytes;
  ask_page({{"kind", "start"},
            {"run", state_->run},
            {"streams", state_->streams.path()},
            {"folder", has_supervisor() ? state_->folder : launch.directory},
            {"launch",
             {{"command", launch.command},
              {"directory", launch.directory},
              {"seconds", limits.cpu_seconds},
              {"bytes", limits.memory_bytes},
              {"outputBytes", limits.output_bytes},
              {"isAlone", alone}}}});
}

std::size_t Launcher::first_to_finish(const std::vector<Launcher*>& launchers) {
  std::vector<int> runs;
  runs.reserve(launchers.size());
  for (const Launcher* launcher : launchers) runs.push_back(launcher->state_->run);
  const auto is_late = [](const Launcher* launcher) {
    return Clock::now() >= launcher->state_->give_up_at;
  };
  while (std::ranges::none_of(launchers, is_late) && !was_interrupted()) {
    // The page answers after a moment at most, with null if none has ended.
    const Json first = ask_page({{"kind", "wait"}, {"runs", runs}});
    if (!first.is_null()) return std::ranges::find(runs, first.get<int>()) - runs.begin();
  }
  for (Launcher* launcher : launchers) launcher->abandon();
  throw_if_interrupted();
  throw OutOfTime{};
}

Run Launcher::finish() {
  first_to_finish({this});
  const Json outcome = ask_page({{"kind", "finish"}, {"run", std::exchange(state_->run, 0)}});
  if (outcome.contains("trouble")) {
    fail("This browser could not start the program's language: {}",
         "이 브라우저에서 실행 환경을 준비하지 못했습니다: {}",
         outcome["trouble"].get<std::string>());
  }
  const Usage usage = usage_in(outcome);
  seconds_of_runs += usage.cpu_seconds;
  return {usage, capture_of_file(state_->streams.path() / "1", state_->kept_bytes),
          capture_of_file(state_->streams.path() / "2", state_->kept_bytes)};
}

double Launcher::seconds_of_this_threads_runs() {
  return seconds_of_runs;
}

void Launcher::abandon() {
  if (is_busy()) ask_page({{"kind", "abandon"}, {"run", std::exchange(state_->run, 0)}});
}

}  // namespace bestplay
