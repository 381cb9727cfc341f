#pragma once

#include <functional>
#include <string>

#include "base/json.hpp"
#include "report/findings.hpp"

// What an assistant can ask of bestplay through the Model Context Protocol.
namespace bestplay::mcp {

/// What the learner chose when they started the server.
struct Policy {
  Language language = Language::english;
  Hint most_hint = Hint::fix;
  /// Whether programs run in the sandbox. Throws `Error` if they should and it cannot start.
  std::function<bool()> uses_sandbox;
};

/// The result of tools/list.
Json describe_tools();

/// Null if there is no such tool; otherwise whether it runs the user's program.
std::optional<bool> runs_a_program(const std::string& tool);

/// The result of tools/call for a tool that exists. Bad arguments give a result that says why.
Json call_tool(const std::string& name, const Json& arguments, const Policy& policy,
               const Listener& listener);

}  // namespace bestplay::mcp
