#include "os/linux/supervisor/descriptor_passing.hpp"

#include <array>
#include <cstring>

#include <sys/socket.h>

namespace bestplay {
namespace {

/// One byte, with room for one descriptor.
struct Envelope {
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
  char byte = 0;
  iovec data{&byte, 1};
  msghdr message{nullptr, 0, &data, 1, control.data(), control.size(), 0};
};

}  // namespace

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
