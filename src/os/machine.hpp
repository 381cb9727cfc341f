#pragma once

#include <cstddef>

namespace bestplay {

/// The bytes of memory that this machine has, or the container around this process.
std::size_t usable_memory();

/// The time for which the calling thread has computed.
double thread_cpu_seconds();

}  // namespace bestplay
