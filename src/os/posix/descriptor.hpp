#pragma once

#include <cerrno>
#include <cstddef>
#include <string_view>
#include <utility>

#include "base/text.hpp"
#include "os/run.hpp"

namespace bestplay {

/// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int get() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }

 private:
  int number_;
};

/// Returns 0, or the `errno` value that stopped it.
int write_all(int descriptor, std::string_view bytes);

/// Whether a read or a write that has just failed should be tried again. It first waits for poll's
/// `event`, if another program has left the descriptor non-blocking.
bool should_retry(int descriptor, short event);

/// What an open file holds, with up to `kept_bytes` of its start.
Capture capture(int file, std::size_t kept_bytes);

/// Sends an open file to another process, over a Unix socket.
void send_descriptor(int socket, const Descriptor& descriptor);
/// The result is not open if no descriptor came.
Descriptor receive_descriptor(int socket);

/// Passes on what a system call returned, or throws `Error` with `errno` if that is negative.
template <class Result>
Result checked(Result result) {
  if (result >= 0) return result;
  fail("cannot run programs here: {}", "프로그램을 실행할 수 없습니다: {}", system_reason(errno));
}

}  // namespace bestplay
