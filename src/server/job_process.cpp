#include "server/job_process.hpp"

#include <array>
#include <condition_variable>
#include <csignal>
#include <mutex>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.hpp"

namespace bestplay::server {
namespace {

struct Places {
  std::mutex mutex;
  std::condition_variable freed;
  std::array<int, 2> taken{};  ///< By `Load`.
};

Places& places() {
  static Places state;
  return state;
}

void require_started(int error_number) {
  if (error_number == 0) return;
  fail("cannot start the job: {}", "작업을 시작할 수 없습니다: {}", system_reason(error_number));
}

}  // namespace

JobProcess::Permit::Permit(Load load) : load_(load) {
  const int most = load == Load::heavy ? 2 : 4;
  std::unique_lock lock(places().mutex);
  int& taken = places().taken[static_cast<int>(load)];
  // A job that was just cancelled takes a moment to give up its place.
  if (!places().freed.wait_for(lock, std::chrono::seconds(1), [&] { return taken < most; }))
    throw TooManyJobs{most};
  ++taken;
}

JobProcess::Permit::~Permit() {
  const std::scoped_lock lock(places().mutex);
  --places().taken[static_cast<int>(load_)];
  places().freed.notify_all();
}

JobProcess::JobProcess(Load load, const std::string& order) : place_(load) {
  const Descriptor input(memfd_create("order", MFD_CLOEXEC));
  require_started(input.get() < 0 ? errno : write_all(input.get(), order));
  lseek(input.get(), 0, SEEK_SET);
  std::array<int, 2> ends{};
  require_started(pipe2(ends.data(), O_CLOEXEC) != 0 ? errno : 0);
  output_ = Descriptor(ends[0]);
  const Descriptor theirs(ends[1]);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, input.get(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, theirs.get(), STDOUT_FILENO);
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);  // Browsers' connections.
  std::string name = "bestplay-serve";
  std::string mode = "job";
  const std::array<char*, 3> words{name.data(), mode.data(), nullptr};
  const int problem =
      posix_spawn(&process_, "/proc/self/exe", &files, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  require_started(problem);
}

JobProcess::~JobProcess() {
  output_ = Descriptor();  // In case it waits to write.
  kill(process_, SIGTERM);
  waitpid(process_, nullptr, 0);
}

std::optional<std::string> JobProcess::next_lines() {
  std::array<char, 65536> block{};
  for (pollfd waiting{output_.get(), POLLIN, 0}; poll(&waiting, 1, 100) > 0;) {
    const ssize_t count = read(output_.get(), block.data(), block.size());
    if (count <= 0) return std::nullopt;
    unsent_.append(block.data(), count);
    if (const std::size_t end = unsent_.rfind('\n'); end != std::string::npos) {
      std::string lines = unsent_.substr(0, end + 1);
      unsent_.erase(0, end + 1);
      return lines;
    }
  }
  return "\n";
}

}  // namespace bestplay::server
