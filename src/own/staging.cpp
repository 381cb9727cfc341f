#include "own/staging.hpp"

#include "base/encoding.hpp"
#include "base/json.hpp"
#include "os/files.hpp"

namespace bestplay::own {
namespace {

/// A zip loses the right to execute, and Windows ends a #! line with a carriage return.
void write_copy(const Path& copy, const std::string& bytes, bool is_of_a_script) {
  make_folder(copy.parent_path());
  const bool is_script =
      is_of_a_script && bytes.find('\0') == std::string::npos &&
      (bytes.starts_with("#!") || copy.filename() == "run" || copy.filename() == "build");
  write_file(copy, is_script ? decoded_if_possible(bytes) : bytes);
  if (is_of_a_script) std::filesystem::permissions(copy, std::filesystem::perms::owner_all);
}

/// A folder with __init__.py is run as a package, which `from . import x` needs. Not if a module
/// in it has its name, for `import NAME` then means that module.
std::optional<std::string> start_of_package(const Path& main) {
  const Path folder = main.parent_path();
  const std::string name = folder.filename();
  if (main.filename() != "__main__.py" || !std::filesystem::exists(folder / "__init__.py") ||
      std::filesystem::exists(folder / (name + ".py")))
    return std::nullopt;
  return fmt::format(
      "import runpy, sys\n"
      "sys.path.insert(0, {})\n"
      "runpy.run_module({}, run_name='__main__', alter_sys=True)\n",
      json_string(folder.parent_path().string()), json_string(name));
}

BuildRules rules_for_helper(const Program& program) {
  // No judge will see a helper, so the newest standard is tried first.
  const std::vector<std::string>& usual = program.toolchain->standards;
  return {.standards = program.standard.empty() ? std::vector(usual.rbegin(), usual.rend())
                                                : std::vector{program.standard},
          .is_helper = true};
}

}  // namespace

Submission staged(const Program& program, const Dependencies& dependencies, const Path& stage) {
  const Toolchain& toolchain = *program.toolchain;
  const Path home = dependencies.start.parent_path();
  const bool is_script = toolchain.is_script;
  const bool links_sources = program.is_whole_folder && !toolchain.imports_as_it_runs();
  Submission submission{.path = stage / dependencies.start.relative_path(),
                        .toolchain = &toolchain,
                        .rules = rules_for_helper(program)};
  BuildRules& rules = submission.rules;
  for (const auto& [path, bytes] : dependencies.files) {
    const Path copy = stage / path.relative_path();
    write_copy(copy, bytes, is_script);
    if (path == dependencies.start || is_script) continue;
    rules.other_texts += path.filename().string() + '\0' + bytes;
    if (path.filename() == "testlib.h") rules.include_folders.push_back(copy.parent_path());
    if (links_sources && path.parent_path() == home && toolchain_for(path) == &toolchain) {
      rules.companions[path.filename()] = copy;
      rules.more_sources.push_back(path.filename());
    } else if (is_within(path, home) && !is_a_header(path)) {
      submission.files[path.lexically_relative(home)] = bytes;
    }
  }
  if (program.is_whole_folder) submission.text = start_of_package(submission.path);
  if (is_script) submission.text = "";  // Its build may have replaced that file.
  return submission;
}

}  // namespace bestplay::own
