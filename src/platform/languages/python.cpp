#include <algorithm>
#include <span>

#include "platform/files.hpp"
#include "platform/languages/language.hpp"

namespace bestplay {
namespace {

/// Python would take "# coding: cp949" at its word, but the copy that runs is UTF-8. PEP 263 allows
/// it in a comment that has either of the first two lines to itself.
std::string without_coding_line(const std::string& source) {
  std::vector<std::string> lines = split(source, '\n');
  for (std::string& line : std::span(lines).first(std::min<std::size_t>(2, lines.size()))) {
    const std::size_t first = line.find_first_not_of(" \t\f");
    if (first != std::string::npos && line[first] == '#' &&
        line.find("coding") != std::string::npos)
      line = "#";
  }
  return join(lines, "\n");
}

}  // namespace

Executable build_python(const Source& source, Tools& tools) {
  Executable built{"submission.py"};
  built.files = {{built.source_name, without_coding_line(source.text)}};
  write_files(tools.scratch(), built.files);
  for (const auto& [name, path] : source.rules.companions) {
    built.files.emplace(
        name, without_coding_line(read_file(tools.scratch() / companions_folder / name, SIZE_MAX)));
  }
  write_file(tools.scratch() / "worker.py",
#include "platform/languages/worker.py.inc"
  );
  // Finds syntax errors, and the interpreter itself: a version manager's wrapper is slow to start.
  const std::string check =
      "import sys; sys.tracebacklimit = 0; print(sys.executable, flush=True); name = sys.argv[1]; "
      "compile(open(name, 'rb').read(), name, 'exec')";
  const Run checked =
      tools.run({source.toolchain.tool, "-W", "ignore", "-c", check, built.source_name});
  const std::string& python = checked.output.head;
  if (!python.starts_with('/')) tools.fail_for(checked);
  if (!checked.usage.succeeded()) built.complaint = tools.complaint_of(checked, built.warnings);
  built.fresh = {python, "-W", "ignore", built.source_name};
  built.worker = {python, "-W", "ignore", tools.scratch() / "worker.py", built.source_name};
  return built;
}

// The worker compiles each in its fork: an edit is named by its place in one file of them all.
std::vector<RunWords> build_python_edits(const engine::SyntaxTree& tree,
                                         std::span<const engine::Edit> edits, Tools& tools) {
  std::string all;
  std::vector<RunWords> built;
  for (const engine::Edit& edit : edits) {
    const std::string source = without_coding_line(engine::spliced(tree.source(), edit.splices));
    built.push_back({std::to_string(all.size()), std::to_string(source.size())});
    all += source;
  }
  write_file(tools.scratch() / "edits", all);
  return built;
}

}  // namespace bestplay
