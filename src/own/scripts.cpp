#include "own/scripts.hpp"

#include "runner/machine_tools.hpp"
#include "runner/sandbox.hpp"

namespace bestplay::own {
namespace {

Executable start_by_script(const Source& source, Tools& /*tools*/) {
  Executable built{source.original.filename()};
  built.fresh = {"/bin/sh", "-c", R"(cd "$0" && exec "$0/run" "$@")",
                 source.original.parent_path()};
  return built;
}

}  // namespace

const Toolchain& script_toolchain() {
  // Such scripts mostly start Python, so the sandbox must hold it.
  static const Toolchain scripts = [] {
    Toolchain python = python_toolchain();
    python.id = "script";
    python.allowance = {};
    python.is_script = true;
    python.build = start_by_script;
    python.traces = nullptr;
    return python;
  }();
  return scripts;
}

std::optional<std::string> build_by_script(const std::filesystem::path& copy, bool is_sandboxed) {
  if (!std::filesystem::is_regular_file(copy / "build")) return std::nullopt;
  std::optional<Sandbox> sandbox;
  if (is_sandboxed) sandbox.emplace(sandbox_with(script_toolchain())).writable = copy;
  const Run run =
      Launcher(sandbox).run({{copy / "build"}, copy, {"TMPDIR=" + copy.string()}}, compiler_limits);
  if (!run.usage.succeeded()) return run.output.head + '\n' + run.errors.head;
  if (std::filesystem::exists(std::filesystem::symlink_status(copy / "run"))) return std::nullopt;
  return "build: no file named run was made";
}

}  // namespace bestplay::own
