#include "os/linux/supervisor/supervisor.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <optional>

#include <fcntl.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/linux/supervisor/descendants.hpp"
#include "os/linux/supervisor/system_calls.hpp"
#include "os/linux/supervisor/watch.hpp"
#include "os/posix/descriptor.hpp"

namespace bestplay::supervisor {
namespace {

/// A request starts with this. Then come the worker's order, the directory, the command's words and
/// the variables, each ended by a zero byte.
struct Header {
  Limits limits;
  std::size_t words = 0;
};

struct Request {
  Limits limits;
  std::string_view worker_order;
  char* directory = nullptr;
  std::vector<char*> command;
  std::vector<char*> environment{};
  std::array<int, 2> pipes{};  ///< From which a worker reads orders, and to which it answers.
  bool is_sandboxed = is_in_a_sandbox();
};

Request parse_request(std::string& message) {
  Header header;
  std::memcpy(&header, message.data(), sizeof header);
  std::vector<char*> strings;
  for (std::size_t at = sizeof header; at < message.size(); at = message.find('\0', at) + 1) {
    strings.push_back(&message[at]);
  }
  const auto variables = strings.begin() + 2 + static_cast<std::ptrdiff_t>(header.words);
  Request request{header.limits, strings[0], strings[1], {strings.begin() + 2, variables}};
  std::copy_if(variables, strings.end(), std::back_inserter(request.environment),
               [](const char* variable) { return std::strchr(variable, '=') != nullptr; });
  const auto name_of = [](std::string_view variable) {
    return variable.substr(0, variable.find('='));
  };
  for (char** inherited = environ; *inherited != nullptr; ++inherited) {
    const auto replaces = [&](const char* ours) { return name_of(ours) == name_of(*inherited); };
    if (std::none_of(variables, strings.end(), replaces)) request.environment.push_back(*inherited);
  }
  request.command.push_back(nullptr);
  request.environment.push_back(nullptr);
  return request;
}

void set_limit(decltype(RLIMIT_CPU) resource, rlim_t wanted, bool is_final = false) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(wanted, limit.rlim_max);
  if (is_final) limit.rlim_max = limit.rlim_cur;
  setrlimit(resource, &limit);
}

/// Runs after vfork, in the supervisor's memory: system calls only.
[[noreturn]] void exec_child(const Request& request, volatile int& failure) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  set_limit(RLIMIT_CORE, 0, request.is_sandboxed);
  set_limit(RLIMIT_FSIZE, request.limits.output_bytes + 1, request.is_sandboxed);
  // `watch` gives the verdict, and this bounds what can start between two of its looks.
  if (request.is_sandboxed) set_limit(RLIMIT_NPROC, 2 * most_tasks, /*is_final=*/true);
  if (!request.worker_order.empty()) {
    dup2(request.pipes[0], 3);
    dup2(request.pipes[1], 4);
  } else {
    // This limit acts only if `watch` fails to. One on memory would turn a verdict into a crash.
    set_limit(RLIMIT_CPU, static_cast<rlim_t>(std::ceil(request.limits.cpu_seconds)) + 1);
  }
  if (request.limits.stack_bytes > 0) set_limit(RLIMIT_STACK, request.limits.stack_bytes);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  if (*request.directory == '\0' || chdir(request.directory) == 0) {
    execvpe(request.command[0], request.command.data(), request.environment.data());
  }
  failure = errno;
  _exit(127);
}

/// Returns the child's process id, or minus the `errno` that kept it from starting.
[[gnu::noinline]] pid_t start(const Request& request) {
  volatile int failure = 0;
  const pid_t child = vfork();  // NOLINT(bugprone-unsafe-functions): `spawn` can set no rlimits.
  if (child == 0) exec_child(request, failure);
  if (child < 0) return -errno;
  if (failure == 0) return child;
  waitpid(child, nullptr, 0);
  return -failure;
}

/// The one worker that a supervisor may have.
class Worker {
 public:
  /// Starts the worker first, unless it is already running this command.
  std::optional<Usage> run(Request request, int child_signals) {
    std::string command;
    for (char** word = request.command.data(); *word != nullptr; ++word)
      command.append(*word) += '\0';
    if (command != command_) stop();
    if (process_ == 0) {
      if (const int failure = start_with(request); failure != 0)
        return Usage{Ending::not_started, failure};
      command_ = command;
    }
    write_all(orders_.get(), request.worker_order);
    const std::optional<Usage> usage =
        watch(process_, request.limits, child_signals, answers_.get());
    const bool ran_to_its_end =
        usage && (usage->ending == Ending::exited || usage->ending == Ending::signalled);
    if (!ran_to_its_end || usage->spoiled_worker) stop();
    return usage;
  }

  void stop() {
    if (process_ > 0) end_descendants(std::exchange(process_, 0));
  }

 private:
  /// Returns 0, or the `errno` that kept it from starting.
  int start_with(Request& request) {
    std::array<int, 2> orders{};
    std::array<int, 2> answers{};
    if (pipe2(orders.data(), O_CLOEXEC) != 0) return errno;
    const Descriptor their_orders(orders[0]);
    orders_ = Descriptor(orders[1]);
    if (pipe2(answers.data(), O_CLOEXEC) != 0) return errno;
    const Descriptor their_answers(answers[1]);
    answers_ = Descriptor(answers[0]);
    request.pipes = {orders[0], answers[1]};
    const pid_t child = start(request);
    process_ = std::max(child, 0);
    return std::max(-child, 0);
  }

  pid_t process_ = 0;
  std::string command_;
  Descriptor orders_;
  Descriptor answers_;
};

std::optional<Usage> run_once(const Request& request, int child_signals) {
  const pid_t child = start(request);
  if (child < 0) return Usage{Ending::not_started, -child};
  const std::optional<Usage> usage = watch(child, request.limits, child_signals, -1);
  end_descendants(child);
  return usage;
}

/// Returns the descriptor that tells of a child's end.
int prepare_to_supervise() {
  fcntl(socket, F_SETFD, FD_CLOEXEC);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  // Fixed addresses make a program with a memory bug fail the same way twice, and older ASan
  // runtimes need them on newer kernels.
  personality(ADDR_NO_RANDOMIZE);
  sigset_t signals;
  sigfillset(&signals);
  sigprocmask(SIG_SETMASK, &signals, nullptr);
  for (int signal = 1; signal < SIGRTMIN; ++signal) std::signal(signal, SIG_DFL);
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  return signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
}

/// Does what bubblewrap cannot. If that fails, the supervisor ends before any program runs.
void complete_the_sandbox() {
  prctl(PR_SET_DUMPABLE, 0);  // Or a child could take this process over through /proc.
  if (std::getenv(limit_tasks_variable) != nullptr) limit_tasks();
  if (const int failure = filter_system_calls(); failure != 0) {
    write_all(STDERR_FILENO, std::string("seccomp: ") + std::strerror(failure));
    _exit(1);
  }
}

/// Answers requests until the socket closes.
[[noreturn]] void serve() {
  const int child_signals = prepare_to_supervise();
  if (is_in_a_sandbox()) complete_the_sandbox();
  Worker worker;
  std::string message;
  for (ssize_t size = 0; (size = recv(socket, nullptr, 0, MSG_PEEK | MSG_TRUNC)) > 0;) {
    message.resize(size);
    recv(socket, message.data(), message.size(), 0);
    const Request request = parse_request(message);
    if (request.command.front() == nullptr) {
      send_descriptor(socket, Descriptor(open(request.directory, O_DIRECTORY | O_CLOEXEC)));
      continue;
    }
    const std::optional<Usage> usage = !request.worker_order.empty()
                                           ? worker.run(request, child_signals)
                                           : run_once(request, child_signals);
    if (!usage) break;
    send(socket, &*usage, sizeof *usage, MSG_NOSIGNAL);
  }
  worker.stop();
  _exit(0);
}

/// Runs before `main` and all that it would set up. The C library passes it the arguments.
[[gnu::constructor(101)]] void serve_if_so_named(int count, char** arguments) {
  if (count == 1 && arguments[0] == name) serve();
}

}  // namespace

std::string encode_request(const Launch& launch, const Limits& limits) {
  const Header header{limits, launch.command.size()};
  std::string message(reinterpret_cast<const char*>(&header), sizeof header);
  message += launch.order + '\0' + launch.directory + '\0';
  for (const std::string& word : launch.command) message += word + '\0';
  for (const std::string& variable : launch.environment) message += variable + '\0';
  return message;
}

}  // namespace bestplay::supervisor
