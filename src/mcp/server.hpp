#pragma once

#include "mcp/tools.hpp"
#include "os/console.hpp"
#include "os/launch.hpp"

// The Model Context Protocol's stdio transport: JSON-RPC 2.0, a message a line.
namespace bestplay::mcp {

/// Serves until standard input ends. Each call of a tool is a process of its own, so that it can be
/// cancelled: `call_arguments` start this program so that it comes to `answer_call`.
void serve(Console& console, const Command& call_arguments);

/// Reads the parameters of one tools/call from standard input, and prints a line for each step of
/// progress and one for the result.
void answer_call(const Policy& policy);

}  // namespace bestplay::mcp
