#include "languages/toolchain.hpp"

#include <algorithm>
#include <cstdlib>

#include <unistd.h>

#include "base/printable.hpp"
#include "base/text.hpp"
#include "languages/language.hpp"

namespace bestplay {

std::span<const Toolchain> toolchains() {
  static const std::vector<Toolchain> all{
      {"c", Syntax::c, build_c, {".c"}, "gcc", "gcc", {"gnu11"}, {}, &native_traces},
      {"cpp",
       Syntax::c,
       build_c,
       {".cpp", ".cc", ".cxx", ".c++"},
       "g++",
       "g++",
       {"gnu++17", "gnu++23"},
       {},
       &native_traces},
      {"java",
       Syntax::java,
       build_java,
       {".java"},
       "javac",
       "default-jdk-headless",
       {},
       {2, 1, 2, 16},
       &jvm_traces},
      {"kotlin",
       Syntax::java,
       build_kotlin,
       {".kt"},
       "kotlinc",
       "kotlin",
       {},
       {2, 1, 2, 16},
       &jvm_traces},
      {"python",
       Syntax::python,
       build_python,
       {".py", ".py3", ".ipynb"},
       "python3",
       "python3",
       {},
       {3, 2, 2, 32},
       &python_traces},
      {"pypy",
       Syntax::python,
       build_python,
       {".pypy", ".pypy3"},
       "pypy3",
       "pypy3",
       {},
       {3, 2, 2, 128},
       &python_traces},
      {"javascript",
       Syntax::java,
       build_javascript,
       {".js", ".mjs"},
       "node",
       "nodejs",
       {},
       {3, 2, 2, 0},
       &node_traces},
  };
  return all;
}

const Toolchain* toolchain_for(const std::string& path) {
  std::filesystem::path name(path);
  if (lower_case(name.extension()) == ".txt") name = name.stem();
  // To gcc and in a Kattis package, a capital C alone is C++.
  std::string extension = name.extension() == ".C" ? ".cpp" : lower_case(name.extension());
  if (path.ends_with(".pypy.py")) extension = ".pypy";
  for (const Toolchain& toolchain : toolchains()) {
    if (std::ranges::count(toolchain.extensions, extension) > 0) return &toolchain;
  }
  return nullptr;
}

std::optional<std::filesystem::path> find_tool(const std::string& name) {
  const char* folders = std::getenv("PATH");
  for (const std::string& folder : split(folders != nullptr ? folders : "/usr/bin:/bin", ':')) {
    const std::filesystem::path tool = std::filesystem::path(folder) / name;
    if (access(tool.c_str(), X_OK) == 0) return std::filesystem::canonical(tool);
  }
  return std::nullopt;
}

std::optional<Dialect> dialect_of(const Toolchain& toolchain) {
  if (toolchain.syntax == Syntax::python) return Dialect::python;
  if (toolchain.id == "java") return Dialect::java;
  if (toolchain.syntax != Syntax::c) return std::nullopt;
  return toolchain.id == "c" ? Dialect::c : Dialect::cpp;
}

bool is_interpreted(const Toolchain& toolchain) {
  return toolchain.syntax == Syntax::python || toolchain.id == "javascript";
}

const Toolchain& toolchain_called(const std::string& id) {
  const auto found = std::ranges::find(toolchains(), id, &Toolchain::id);
  if (found != toolchains().end()) return *found;
  fail("unknown language '{}'; the languages are {}",
       "알 수 없는 언어입니다: '{}'. 쓸 수 있는 언어: {}", printable(id, 40), toolchain_ids());
}

std::string toolchain_ids() {
  std::vector<std::string> ids;
  for (const Toolchain& toolchain : toolchains()) ids.emplace_back(toolchain.id);
  return join(ids, "|");
}

Limits limits_for(const About& stated, const Toolchain* toolchain) {
  double seconds = stated.seconds;
  int megabytes = stated.megabytes;
  if (toolchain != nullptr && stated.has_allowances) {
    const Allowance& allowance = toolchain->allowance;
    const auto own = stated.seconds_for.find(std::string(toolchain->id));
    seconds = own != stated.seconds_for.end()
                  ? own->second
                  : seconds * allowance.time_factor + allowance.extra_seconds;
    megabytes = megabytes * allowance.memory_factor + allowance.extra_megabytes;
  }
  const std::size_t memory = megabytes * megabyte;
  // The stack may take all the memory, as on a judge: the usual 8 MB would fail right programs.
  return {.cpu_seconds = seconds,
          .idle_seconds = 1.5 * seconds,
          .memory_bytes = memory,
          .stack_bytes = std::min(memory, 1024 * megabyte)};
}

}  // namespace bestplay
