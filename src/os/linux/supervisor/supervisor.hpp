#pragma once

#include <string>
#include <string_view>

#include "os/launch.hpp"

// A supervisor is a small process of ours that starts one child at a time and holds it to its
// limits. It is apart from the judge for three reasons:
//  - a child's peak memory, as the kernel reports it, starts from its parent's;
//  - it adopts every orphan of its child, so nothing that the child starts can outlive the run;
//  - it ends the child even when the judge is killed outright.
//
// A worker is a child that stays for many runs. For each it reads an order, in one read, from
// descriptor 3, and answers on descriptor 4 with two bytes: how the run ended, and its code. A
// worker that passes a limit is ended, and the next order starts another.
namespace bestplay::supervisor {

/// Any program with this code in it becomes a supervisor when it is started by this name. Unlike a
/// fork, that is small however large the judge has grown.
inline constexpr std::string_view name = "/bestplay-supervisor";

/// The supervisor reads requests here, and answers each with a `Usage`. A request with no command
/// gets its directory's descriptor instead. The supervisor's standard streams are the child's.
inline constexpr int socket = 3;

/// The first byte of a worker's answer.
enum class WorkerEnding : char { exited = 'e', signalled = 's', exited_and_spoiled = 'r' };

std::string encode_request(const Launch& launch, const Limits& limits);

}  // namespace bestplay::supervisor
