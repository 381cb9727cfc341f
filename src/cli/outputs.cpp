#include "cli/outputs.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "base/printable.hpp"
#include "platform/files.hpp"
#include "platform/toolchain.hpp"

namespace bestplay::cli {

void refuse_to_overwrite_inputs(const Invocation& invocation,
                                const std::optional<std::string>& output) {
  std::error_code missing;
  if (!output || !std::filesystem::is_regular_file(*output, missing)) return;
  std::vector<std::string> inputs = invocation.operands;
  inputs.emplace_back("/dev/stdin");
  std::vector<std::string> options{"--input"};
  const Problem* problem = invocation.named->modelled();
  for (const Option& option : problem != nullptr ? problem->options() : std::vector<Option>()) {
    if (option.value == "FILE") options.push_back(option.name);
  }
  for (const std::string& option : options) {
    for (const std::string& path : invocation.settings.all(option)) inputs.push_back(path);
  }
  const std::string extension = std::filesystem::path(*output).extension();
  constexpr std::array of_inputs{".txt", ".in", ".out", ".ans", ".toml", ".zip"};
  bool precious = toolchain_for(*output) != nullptr || std::ranges::count(of_inputs, extension) > 0;
  for (const std::string& path : inputs) {
    precious = precious || std::filesystem::equivalent(native_path(path), *output, missing);
  }
  if (precious) {
    fail(
        "will not overwrite {}, which looks like an input or a program; name another file for the "
        "output",
        "{} 파일은 입력이나 프로그램으로 보여 덮어쓰지 않습니다. 다른 파일 이름을 지정하세요",
        printable(*output));
  }
}

void write_output(Console& console, const std::string& path, std::string_view bytes) {
  if (path == "-") return console.print(bytes);
  write_file(path, bytes);
  console.note(text("wrote {}", "{}에 저장했습니다", printable(path)));
}

}  // namespace bestplay::cli
