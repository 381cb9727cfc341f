#include "os/process.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/linux/process.hpp"
#include "os/posix/descriptor.hpp"

namespace bestplay {
namespace {

std::vector<char*> argv_of(const Command& command) {
  std::vector<char*> words;
  for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);
  return words;
}

}  // namespace

pid_t spawn(const Spawn& child) {
  const int count = static_cast<int>(child.descriptors.size());
  // The copies are numbered above the child's, so that assigning one never closes another.
  std::vector<Descriptor> copies;
  for (const int descriptor : child.descriptors) {
    if (!copies.emplace_back(fcntl(descriptor, F_DUPFD_CLOEXEC, count)).is_open()) return -1;
  }
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (int number = 0; number < count; ++number)
    posix_spawn_file_actions_adddup2(&files, copies[number].get(), number);
  posix_spawn_file_actions_addclosefrom_np(&files, count);
  posix_spawnattr_t settings;
  posix_spawnattr_init(&settings);
  if (child.is_detached) posix_spawnattr_setflags(&settings, POSIX_SPAWN_SETSID);
  pid_t process = 0;
  const int failure = posix_spawnp(&process, child.program.c_str(), &files, &settings,
                                   argv_of(child.command).data(), environ);
  posix_spawnattr_destroy(&settings);
  posix_spawn_file_actions_destroy(&files);
  errno = failure;
  return failure == 0 ? process : -1;
}

std::optional<std::filesystem::path> find_tool(const std::string& name) {
  const char* folders = std::getenv("PATH");
  for (const std::string& folder : split(folders != nullptr ? folders : "/usr/bin:/bin", ':')) {
    const std::filesystem::path tool = std::filesystem::path(folder) / name;
    if (access(tool.c_str(), X_OK) == 0) return std::filesystem::canonical(tool);
  }
  return std::nullopt;
}

std::filesystem::path own_executable() {
  return std::filesystem::read_symlink(this_program);
}

int replace_this_process(const Command& command) {
  execv(command.front().c_str(), argv_of(command).data());
  return errno;
}

struct ChildProcess::State {
  pid_t process = 0;
  Descriptor output;
  std::string unfinished_line;
};

// The input is a file in memory, so that this process never waits for the child to read it.
ChildProcess::ChildProcess(const Command& arguments, std::string_view input)
    : state_(std::make_unique<State>()) {
  const Descriptor file(checked(memfd_create("input", MFD_CLOEXEC)));
  checked(pwrite(file.get(), input.data(), input.size(), 0));
  std::array<int, 2> ends{};
  checked(pipe2(ends.data(), O_CLOEXEC));
  state_->output = Descriptor(ends[0]);
  const Descriptor theirs(ends[1]);
  state_->process = checked(spawn({this_program,
                                   Command{own_executable().filename()} + arguments,
                                   {file.get(), theirs.get(), STDERR_FILENO}}));
}

ChildProcess::~ChildProcess() {
  state_->output = Descriptor();  // In case the child waits to write.
  kill(state_->process, SIGTERM);
  waitpid(state_->process, nullptr, 0);
}

std::optional<std::string> ChildProcess::next_lines(std::chrono::milliseconds longest_wait) {
  std::array<char, 65536> block{};
  pollfd waiting{state_->output.get(), POLLIN, 0};
  while (poll(&waiting, 1, static_cast<int>(longest_wait.count())) > 0) {
    const ssize_t count = read(waiting.fd, block.data(), block.size());
    if (count <= 0) return std::nullopt;
    std::string& text = state_->unfinished_line.append(block.data(), count);
    if (const std::size_t end = text.rfind('\n'); end != std::string::npos)
      return std::exchange(text, text.substr(end + 1)).substr(0, end + 1);
  }
  return "";
}

// If the parent is gone even before this, the first `tell_parent` fails.
void end_with_parent() {
  std::signal(SIGTERM, SIG_DFL);
  prctl(PR_SET_PDEATHSIG, SIGTERM);
}

bool tell_parent(std::string_view lines) {
  return write_all(STDOUT_FILENO, lines) == 0;
}

}  // namespace bestplay
