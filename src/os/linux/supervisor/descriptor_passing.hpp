#pragma once

#include "os/linux/descriptor.hpp"

// Over a Unix socket, from one process to another.
namespace bestplay {

void send_descriptor(int socket, const Descriptor& descriptor);

/// Of -1 if none comes.
Descriptor receive_descriptor(int socket);

}  // namespace bestplay
