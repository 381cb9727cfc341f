#include "os/posix/descriptor.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace bestplay {
namespace {

std::string read_between(int file, std::size_t begin, std::size_t end) {
  std::string bytes(end - begin, '\0');
  bytes.resize(checked(pread(file, bytes.data(), bytes.size(), static_cast<off_t>(begin))));
  return bytes;
}

/// One byte, with room for one descriptor.
struct Envelope {
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
  char byte = 0;
  iovec data{&byte, 1};
  msghdr message{nullptr, 0, &data, 1, control.data(), control.size(), 0};
};

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

int write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && !should_retry(descriptor, POLLOUT)) return errno;
    bytes.remove_prefix(std::max<ssize_t>(count, 0));
  }
  return 0;
}

bool should_retry(int descriptor, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd wanted{descriptor, event, 0};
  poll(&wanted, 1, -1);
  return true;
}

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

void send_descriptor(int socket, const Descriptor& descriptor) {
  Envelope envelope;
  const int number = descriptor.get();
  auto* header = reinterpret_cast<cmsghdr*>(envelope.control.data());
  header->cmsg_len = CMSG_LEN(sizeof number);
  header->cmsg_level = SOL_SOCKET;
  header->cmsg_type = SCM_RIGHTS;
  std::memcpy(CMSG_DATA(header), &number, sizeof number);
  if (number < 0) envelope.message.msg_controllen = 0;
  sendmsg(socket, &envelope.message, MSG_NOSIGNAL);
}

Descriptor receive_descriptor(int socket) {
  Envelope envelope;
  const bool has_come = recvmsg(socket, &envelope.message, MSG_CMSG_CLOEXEC) > 0;
  cmsghdr* header = has_come ? CMSG_FIRSTHDR(&envelope.message) : nullptr;
  int number = -1;
  if (header != nullptr) std::memcpy(&number, CMSG_DATA(header), sizeof number);
  return Descriptor(number);
}

}  // namespace bestplay
