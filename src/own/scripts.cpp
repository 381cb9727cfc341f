#include "own/scripts.hpp"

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
  constexpr Limits limits{.cpu_seconds = 120,
                          .idle_seconds = 60,
                          .memory_bytes = 4096 * megabyte,
                          .output_bytes = 512 * megabyte};
  const Run run =
      Launcher(is_sandboxed ? sandbox::for_building(script_toolchain(), copy) : Command())
          .run({{copy / "build"}, copy, {"TMPDIR=" + copy.string()}}, limits);
  if (!run.usage.succeeded()) return run.output.head + '\n' + run.errors.head;
  if (std::filesystem::exists(std::filesystem::symlink_status(copy / "run"))) return std::nullopt;
  return "build: no file named run was made";
}

}  // namespace bestplay::own
