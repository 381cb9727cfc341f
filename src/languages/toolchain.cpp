#include "languages/toolchain.hpp"

#include <algorithm>
#include <filesystem>

#include "base/printable.hpp"
#include "base/text.hpp"

namespace bestplay {

namespace {

std::vector<Toolchain>& all_toolchains() {
  static std::vector<Toolchain> all{c_toolchain(),         cpp_toolchain(),    java_toolchain(),
                                    kotlin_toolchain(),    python_toolchain(), pypy_toolchain(),
                                    javascript_toolchain()};
  return all;
}

}  // namespace

std::span<const Toolchain> toolchains() {
  return all_toolchains();
}

void adapt_toolchains(void (*adapt)(Toolchain&)) {
  std::ranges::for_each(all_toolchains(), adapt);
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
