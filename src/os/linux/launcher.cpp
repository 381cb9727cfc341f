#include "os/launcher.hpp"

#include <algorithm>
#include <array>
#include <condition_variable>
#include <mutex>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/printable.hpp"
#include "base/text.hpp"
#include "os/interrupt.hpp"
#include "os/linux/process.hpp"
#include "os/linux/sandbox.hpp"
#include "os/linux/supervisor/supervisor.hpp"
#include "os/posix/descriptor.hpp"

namespace bestplay {
namespace {

thread_local double seconds_of_runs = 0;

/// If this process was started with a standard stream closed, a new descriptor takes that number,
/// and our own messages would be written into it.
Descriptor above_standard_streams(int number) {
  const Descriptor original(checked(number));
  return Descriptor(checked(fcntl(number, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)));
}

}  // namespace

/// The right to run one child, held for as long as this lives. The constructor waits while another
/// child runs alone or is waiting to. So a thread that holds a share must not ask for a second one
/// while some other thread may ask to be alone.
class MachineShare {
 public:
  explicit MachineShare(bool alone) : alone_(alone) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [] { return !is_claimed_; });
    is_claimed_ = alone;
    changed_.wait(lock, [&] { return !alone || shares_ == 0; });
    ++shares_;
  }
  MachineShare(const MachineShare&) = delete;
  MachineShare& operator=(const MachineShare&) = delete;
  ~MachineShare() {
    const std::scoped_lock lock(mutex_);
    --shares_;
    if (alone_) is_claimed_ = false;
    changed_.notify_all();
  }

 private:
  // A std::shared_mutex would not do, since one thread may not hold it twice.
  static inline std::mutex mutex_;
  static inline std::condition_variable changed_;
  static inline int shares_ = 0;
  static inline bool is_claimed_ = false;  // A child runs alone or waits to, so no other may start.
  bool alone_;
};

struct Launcher::State {
  Command sandbox;
  /// The child's three streams are files in memory, so that it never waits on a full pipe.
  std::array<Descriptor, 3> streams;
  Descriptor socket;
  std::optional<MachineShare> share;
  std::size_t kept_bytes = 0;
  pid_t supervisor = 0;
  std::chrono::steady_clock::time_point give_up_at = std::chrono::steady_clock::time_point::max();

  void start_supervisor() {
    for (Descriptor& stream : streams)
      stream = above_standard_streams(memfd_create("bestplay", MFD_CLOEXEC));
    std::array<int, 2> ends{};
    checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()));
    const Descriptor theirs(ends[1]);
    socket = above_standard_streams(ends[0]);
    supervisor =
        checked(spawn({sandbox.empty() ? this_program : sandbox.front(),
                       sandbox.empty() ? Command{std::string(supervisor::name)} : sandbox,
                       {streams[0].get(), streams[1].get(), streams[2].get(), theirs.get()},
                       /*is_detached=*/true}));
  }

  void stop_supervisor() {
    shutdown(socket.get(), SHUT_RDWR);
    if (supervisor > 0) waitpid(std::exchange(supervisor, 0), nullptr, 0);
  }
};

Launcher::Launcher(const std::optional<Sandbox>& sandbox) : state_(std::make_unique<State>()) {
  if (sandbox) state_->sandbox = bubblewrap_command(*sandbox);
}

Launcher::~Launcher() {
  state_->stop_supervisor();
}

bool Launcher::has_supervisor() const {
  return state_->supervisor > 0;
}

void Launcher::give_up_at(std::chrono::steady_clock::time_point moment) {
  state_->give_up_at = moment;
}

bool Launcher::is_busy() const {
  return state_->share.has_value();
}

UntrustedFolder Launcher::open_folder(const std::string& path) {
  if (!has_supervisor()) state_->start_supervisor();
  const std::string request = supervisor::encode_request({{}, path}, {});
  send(state_->socket.get(), request.data(), request.size(), MSG_NOSIGNAL);
  const auto folder = std::make_shared<Descriptor>(receive_descriptor(state_->socket.get()));
  if (folder->is_open()) return UntrustedFolder(folder);
  state_->stop_supervisor();
  fail("cannot run programs here: {}", "프로그램을 실행할 수 없습니다: {}",
       printable(capture(state_->streams[2].get(), Capture::most).head, 300));
}

void Launcher::start(const Launch& launch, const Limits& limits, std::string_view input,
                     bool alone) {
  throw_if_interrupted();
  if (!has_supervisor()) open_folder("/");  // Starts one, or tells why none starts.
  for (const Descriptor& stream : state_->streams) {
    checked(ftruncate(stream.get(), 0));
    checked(lseek(stream.get(), 0, SEEK_SET));
  }
  checked(pwrite(state_->streams[0].get(), input.data(), input.size(), 0));
  const std::string request = supervisor::encode_request(launch, limits);
  state_->share.emplace(alone);
  state_->kept_bytes = limits.kept_bytes;
  checked(send(state_->socket.get(), request.data(), request.size(), MSG_NOSIGNAL));
}

std::size_t Launcher::first_to_finish(const std::vector<Launcher*>& launchers) {
  std::vector<pollfd> answers;
  answers.reserve(launchers.size());
  for (const Launcher* launcher : launchers) {
    answers.push_back({launcher->is_busy() ? launcher->state_->socket.get() : -1, POLLIN, 0});
  }
  const auto is_late = [](const Launcher* launcher) {
    return std::chrono::steady_clock::now() >= launcher->state_->give_up_at;
  };
  for (bool is_done = false; !is_done;) {
    is_done = poll(answers.data(), answers.size(), 50) > 0;
    if (std::ranges::none_of(launchers, is_late) && (is_done || !was_interrupted())) continue;
    for (Launcher* launcher : launchers) launcher->abandon();
    throw_if_interrupted();
    throw OutOfTime{};
  }
  const auto is_ready = [](const pollfd& answer) { return answer.revents != 0; };
  return std::ranges::find_if(answers, is_ready) - answers.begin();
}

Run Launcher::finish() {
  first_to_finish({this});
  Usage usage;
  if (recv(state_->socket.get(), &usage, sizeof usage, 0) != sizeof usage) {
    abandon();
    fail("the process that watches the program was killed",
         "프로그램을 감시하는 프로세스가 강제로 종료되었습니다");
  }
  state_->share.reset();
  seconds_of_runs += usage.cpu_seconds + usage.idle_seconds;
  return {usage, capture(state_->streams[1].get(), state_->kept_bytes),
          capture(state_->streams[2].get(), state_->kept_bytes)};
}

double Launcher::seconds_of_this_threads_runs() {
  return seconds_of_runs;
}

void Launcher::abandon() {
  if (is_busy()) state_->stop_supervisor();  // The next run gets a new one.
  state_->share.reset();
}

}  // namespace bestplay
