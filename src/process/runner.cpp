#include "process/runner.hpp"

#include <algorithm>
#include <cerrno>
#include <mutex>
#include <shared_mutex>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/interrupt.hpp"
#include "core/text.hpp"
#include "process/warden.hpp"

namespace bestplay {
namespace {

std::shared_mutex machine;
std::mutex turnstile;  // Held while waiting to run alone, so that later runs cannot push in.

template <class Result>
Result checked(Result result) {
  if (result >= 0) return result;
  fail("cannot run programs here: {}", "프로그램을 실행할 수 없습니다: {}", system_reason(errno));
}

/// Numbered above those that the warden assigns, so that assigning one never closes another.
Descriptor out_of_the_way(int number) {
  const Descriptor original(checked(number));
  return Descriptor(checked(fcntl(number, F_DUPFD_CLOEXEC, warden::socket + 1)));
}

std::string read_before(int file, std::size_t end) {
  std::string bytes(std::min(end, Capture::most), '\0');
  bytes.resize(
      checked(pread(file, bytes.data(), bytes.size(), static_cast<off_t>(end - bytes.size()))));
  return bytes;
}

Capture capture(int file) {
  auto end = static_cast<std::size_t>(checked(lseek(file, 0, SEEK_END)));
  while (end > 0) {
    const std::string block = read_before(file, end);
    const std::size_t kept = block.find_last_not_of(" \t\r\n\v\f") + 1;
    end -= block.size() - kept;
    if (kept > 0 && kept == end) return {block.substr(0, kept), block.substr(0, kept)};
    if (kept > 0) return {read_before(file, std::min(end, Capture::most)), read_before(file, end)};
  }
  return {};
}

}  // namespace

Runner::Runner() {
  appoint_warden();
}

void Runner::appoint_warden() {
  for (Descriptor& stream : streams_)
    stream = out_of_the_way(memfd_create("bestplay", MFD_CLOEXEC));
  std::array<int, 2> ends{};
  checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()));
  socket_ = out_of_the_way(ends[0]);
  const Descriptor theirs = out_of_the_way(ends[1]);
  warden_ = checked(fork());
  if (warden_ > 0) return;
  for (int stream = 0; stream < 3; ++stream) dup2(streams_[stream].get(), stream);
  dup3(theirs.get(), warden::socket, O_CLOEXEC);
  closefrom(warden::socket + 1);
  try {
    warden::serve();
  } catch (...) {
    _exit(1);  // This copy of the judge must never unwind into the judge's own clean-up.
  }
}

Runner::~Runner() {
  dismiss_warden();
}

void Runner::dismiss_warden() {
  shutdown(socket_.get(), SHUT_RDWR);
  if (warden_ > 0) waitpid(std::exchange(warden_, 0), nullptr, 0);
}

Run Runner::run(const Launch& launch, const Limits& limits, std::string_view input) {
  std::unique_lock waiting(turnstile);
  const std::shared_lock sharing(machine);
  waiting.unlock();
  return run_now(launch, limits, input);
}

Run Runner::run_alone(const Launch& launch, const Limits& limits, std::string_view input) {
  const std::scoped_lock waiting(turnstile);
  const std::scoped_lock alone(machine);
  return run_now(launch, limits, input);
}

Run Runner::run_now(const Launch& launch, const Limits& limits, std::string_view input) {
  throw_if_interrupted();
  if (warden_ == 0) appoint_warden();
  for (const Descriptor& stream : streams_) {
    checked(ftruncate(stream.get(), 0));
    checked(lseek(stream.get(), 0, SEEK_SET));
  }
  checked(pwrite(streams_[0].get(), input.data(), input.size(), 0));
  const std::string request = warden::request(launch, limits);
  checked(send(socket_.get(), request.data(), request.size(), MSG_NOSIGNAL));
  const Usage usage = await_usage();
  return {usage, capture(streams_[1].get()), capture(streams_[2].get())};
}

Usage Runner::await_usage() {
  for (pollfd answer{socket_.get(), POLLIN, 0}; poll(&answer, 1, 50) <= 0;) {
    if (caught_signal() == 0) continue;
    dismiss_warden();
    throw Interrupted{};
  }
  Usage usage;
  if (recv(socket_.get(), &usage, sizeof usage, 0) != sizeof usage) {
    dismiss_warden();  // The next run gets a new one.
    fail("the process that watches the program was killed",
         "프로그램을 감시하는 프로세스가 강제로 종료되었습니다");
  }
  return usage;
}

}  // namespace bestplay
