#pragma once

#include "os/linux/descriptor.hpp"

// Sends an open file from one process to another, over a Unix socket.
namespace bestplay {

void send_descriptor(int socket, const Descriptor& descriptor);

/// The result is not open if no descriptor came.
Descriptor receive_descriptor(int socket);

}  // namespace bestplay
