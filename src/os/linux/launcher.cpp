#include "os/launcher.hpp"

#include <algorithm>
#include <cerrno>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/printable.hpp"
#include "base/text.hpp"
#include "os/interrupt.hpp"
#include "os/linux/descriptor_passing.hpp"
#include "os/linux/supervisor.hpp"

namespace bestplay {
namespace {

thread_local double seconds_of_runs = 0;

template <class Result>
Result checked(Result result) {
  if (result >= 0) return result;
  fail("cannot run programs here: {}", "프로그램을 실행할 수 없습니다: {}", system_reason(errno));
}

/// Numbered above those that the supervisor assigns, so that assigning one never closes another.
Descriptor out_of_the_way(int number) {
  const Descriptor original(checked(number));
  return Descriptor(checked(fcntl(number, F_DUPFD_CLOEXEC, supervisor::socket + 1)));
}

std::string read_between(int file, std::size_t begin, std::size_t end) {
  std::string bytes(end - begin, '\0');
  bytes.resize(checked(pread(file, bytes.data(), bytes.size(), static_cast<off_t>(begin))));
  return bytes;
}

}  // namespace

Capture capture(int file, std::size_t kept_bytes) {
  const auto last_block = [&](std::size_t end) {
    return read_between(file, end - std::min(end, Capture::most), end);
  };
  const auto size = static_cast<std::size_t>(checked(lseek(file, 0, SEEK_END)));
  for (std::size_t end = size; end > 0;) {
    const std::string block = last_block(end);
    const std::size_t kept = block.find_last_not_of(" \t\r\n\v\f") + 1;
    end -= block.size() - kept;
    if (kept == 0) continue;
    if (kept == end)
      return {block.substr(0, kept), block.substr(0, kept), true, block.substr(kept)};
    return {read_between(file, 0, std::min(end, kept_bytes)), last_block(end), end <= kept_bytes,
            block.substr(kept)};
  }
  return {.trailing_space = last_block(size)};
}

void Launcher::start_supervisor() {
  for (Descriptor& stream : streams_)
    stream = out_of_the_way(memfd_create("bestplay", MFD_CLOEXEC));
  std::array<int, 2> ends{};
  checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()));
  socket_ = out_of_the_way(ends[0]);
  const Descriptor theirs = out_of_the_way(ends[1]);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (int stream = 0; stream < 3; ++stream)
    posix_spawn_file_actions_adddup2(&files, streams_[stream].get(), stream);
  posix_spawn_file_actions_adddup2(&files, theirs.get(), supervisor::socket);
  posix_spawn_file_actions_addclosefrom_np(&files, supervisor::socket + 1);
  posix_spawnattr_t apart;  // Ctrl-C is the judge's to handle.
  posix_spawnattr_init(&apart);
  posix_spawnattr_setflags(&apart, POSIX_SPAWN_SETSID);
  Command command = sandbox_.empty() ? Command{std::string(supervisor::name)} : sandbox_;
  std::vector<char*> words;
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  const int failure =
      posix_spawnp(&supervisor_, sandbox_.empty() ? "/proc/self/exe" : words.front(), &files,
                   &apart, words.data(), environ);
  posix_spawnattr_destroy(&apart);
  posix_spawn_file_actions_destroy(&files);
  errno = failure;
  checked(-failure);
}

Launcher::~Launcher() {
  stop_supervisor();
}

void Launcher::stop_supervisor() {
  shutdown(socket_.get(), SHUT_RDWR);
  if (supervisor_ > 0) waitpid(std::exchange(supervisor_, 0), nullptr, 0);
}

Descriptor Launcher::open_folder(const std::string& path) {
  if (supervisor_ == 0) start_supervisor();
  const std::string request = supervisor::request({{}, path}, {});
  send(socket_.get(), request.data(), request.size(), MSG_NOSIGNAL);
  Descriptor folder = receive_descriptor(socket_.get());
  if (folder.get() >= 0) return folder;
  stop_supervisor();
  fail("cannot run programs here: {}", "프로그램을 실행할 수 없습니다: {}",
       printable(capture(streams_[2].get(), Capture::most).head, 300));
}

void Launcher::start(const Launch& launch, const Limits& limits, std::string_view input,
                     bool alone) {
  throw_if_interrupted();
  if (supervisor_ == 0) open_folder("/");  // If it cannot start, this tells why.
  for (const Descriptor& stream : streams_) {
    checked(ftruncate(stream.get(), 0));
    checked(lseek(stream.get(), 0, SEEK_SET));
  }
  checked(pwrite(streams_[0].get(), input.data(), input.size(), 0));
  const std::string request = supervisor::request(launch, limits);
  share_.emplace(alone);
  kept_bytes_ = limits.kept_bytes;
  checked(send(socket_.get(), request.data(), request.size(), MSG_NOSIGNAL));
}

std::size_t Launcher::first_to_finish(const std::vector<Launcher*>& launchers) {
  std::vector<pollfd> answers;
  answers.reserve(launchers.size());
  for (const Launcher* launcher : launchers) {
    answers.push_back({launcher->is_busy() ? launcher->socket_.get() : -1, POLLIN, 0});
  }
  while (poll(answers.data(), answers.size(), 50) <= 0) {
    if (caught_signal() == 0) continue;
    for (Launcher* launcher : launchers) launcher->abandon();
    throw Interrupted{};
  }
  const auto is_ready = [](const pollfd& answer) { return answer.revents != 0; };
  return std::ranges::find_if(answers, is_ready) - answers.begin();
}

Run Launcher::finish() {
  first_to_finish({this});
  Usage usage;
  if (recv(socket_.get(), &usage, sizeof usage, 0) != sizeof usage) {
    abandon();
    fail("the process that watches the program was killed",
         "프로그램을 감시하는 프로세스가 강제로 종료되었습니다");
  }
  share_.reset();
  seconds_of_runs += usage.cpu_seconds + usage.idle_seconds;
  return {usage, capture(streams_[1].get(), kept_bytes_), capture(streams_[2].get(), kept_bytes_)};
}

double Launcher::seconds_of_this_threads_runs() {
  return seconds_of_runs;
}

void Launcher::abandon() {
  if (is_busy()) stop_supervisor();  // The next run gets a new one.
  share_.reset();
}

}  // namespace bestplay
