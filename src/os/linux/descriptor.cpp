#include "os/linux/descriptor.hpp"

#include <algorithm>
#include <cerrno>

#include <poll.h>
#include <unistd.h>

namespace bestplay {
namespace {

std::string read_between(int file, std::size_t begin, std::size_t end) {
  std::string bytes(end - begin, '\0');
  bytes.resize(checked(pread(file, bytes.data(), bytes.size(), static_cast<off_t>(begin))));
  return bytes;
}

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

}  // namespace bestplay
