#include "measure.hpp"

#include <algorithm>
#include <stdexcept>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/shell.hpp"

namespace bestplay::bench {

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

double seconds_to_run(const std::vector<std::string>& command, int status,
                      const std::string& input) {
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(),
                         [](const std::string& word) { return const_cast<char*>(word.c_str()); });
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
  int ending = -1;
  const double seconds = seconds_for([&] {
    pid_t child = 0;
    if (posix_spawnp(&child, arguments[0], &files, nullptr, arguments.data(), environ) == 0) {
      waitpid(child, &ending, 0);
    }
  });
  posix_spawn_file_actions_destroy(&files);
  if (!WIFEXITED(ending) || WEXITSTATUS(ending) != status) {
    throw std::runtime_error(command[0] + " did not end as expected");
  }
  return seconds;
}

std::vector<std::string> bestplay_command(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), BESTPLAY_BINARY_DIR "/bestplay");
  return arguments;
}

Measured measure(const std::string& command, const std::string& input) {
  const testing_support::Shell shell;
  Measured measured;
  measured.output = shell
                        .run("begun=$EPOCHREALTIME; command time -qf %M -o peak " + command +
                                 "; echo $((${EPOCHREALTIME/[.,]} - ${begun/[.,]})) > took",
                             input)
                        .out;
  measured.seconds = std::stod(shell.read("took")) / 1e6;
  measured.peak_megabytes = std::stod(shell.read("peak")) / 1024;
  return measured;
}

}  // namespace bestplay::bench
