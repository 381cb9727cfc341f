#include "runner/sandbox.hpp"

#include <map>
#include <mutex>

#include "os/launcher.hpp"
#include "os/process.hpp"
#include "runner/cache.hpp"

namespace bestplay {
namespace {

/// A version manager's wrapper would not work inside, so an interpreter is asked where it is.
Installation installation_of(const Toolchain& toolchain) {
  if (toolchain.ask_for_paths.empty()) return {find_tool(toolchain.tool).value_or("")};
  const Command question = Command{toolchain.tool} + toolchain.ask_for_paths;
  const Run run = Launcher().run({question, "/"}, {.cpu_seconds = 30, .idle_seconds = 30});
  if (!run.usage.succeeded()) return {};
  std::vector<std::string> lines = split(run.output.head, '\n');
  lines.resize(4);
  return {lines[0], lines[1], lines[2], lines[3]};
}

}  // namespace

Sandbox sandbox_with(const Toolchain& toolchain) {
  static std::mutex mutex;
  static std::map<std::string_view, Sandbox> by_toolchain;
  const std::scoped_lock lock(mutex);
  Sandbox& sandbox = by_toolchain[toolchain.id];
  if (!sandbox.tools.empty()) return sandbox;
  sandbox.tools = {installation_of(toolchain)};
  if (!toolchain.runs_on.empty())
    sandbox.tools.push_back(installation_of(toolchain_called(std::string(toolchain.runs_on))));
  for (const char* kind : {"headers", "edit-headers", "edit-host", "open-hook", "java-worker"}) {
    if (const auto folder = cache_folder(kind)) sandbox.readable.push_back(*folder);
  }
  return sandbox;
}

}  // namespace bestplay
