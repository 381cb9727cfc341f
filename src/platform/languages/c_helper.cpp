// A problem's own program in C or C++, which is built once and needs no advice.
#include <regex>

#include "platform/files.hpp"
#include "platform/languages/c.hpp"

namespace bestplay {
namespace {

/// The headers of its own that a source includes, and those that they include.
void add_headers(const std::string& code, const std::filesystem::path& folder,
                 const BuildRules& rules, std::map<std::filesystem::path, std::string>& headers) {
  static const std::regex include(R"(\s*#\s*include\s*["<]([^">]+)[">])");
  std::vector<std::filesystem::path> places{folder};
  places.insert(places.end(), rules.include_folders.begin(), rules.include_folders.end());
  for (const std::string& line : split(code, '\n')) {
    const std::string start = line.substr(0, 300);
    std::smatch name;
    if (start.find("include") == std::string::npos ||
        !std::regex_search(start, name, include, std::regex_constants::match_continuous))
      continue;
    for (const std::filesystem::path& place : places) {
      std::error_code missing;
      const std::filesystem::path path = std::filesystem::canonical(place / name.str(1), missing);
      if (!std::filesystem::is_regular_file(path, missing) || headers.contains(path)) continue;
      add_headers(headers[path] = read_file(path, 16 * megabyte), path.parent_path(), rules,
                  headers);
    }
  }
}

}  // namespace

Executable build_c_helper(const Source& source, Tools& tools) {
  Executable built{"submission" + source.toolchain.extensions.front()};
  write_file(tools.scratch() / built.source_name, source.text);
  const std::filesystem::path folder = std::filesystem::absolute(source.original).parent_path();
  std::map<std::filesystem::path, std::string> headers;
  add_headers(source.text, folder, source.rules, headers);
  std::string key = source.text + join(source.standards(), " ");
  bool has_testlib = false;
  for (const auto& [path, contents] : headers) {
    key += contents;
    has_testlib = has_testlib || path.filename() == "testlib.h";
  }
  // Most of testlib goes unused, and optimising it all would double the wait.
  Command flags = has_testlib ? Command{"-O1", "-fwhole-program"} : Command{"-O2"};
  flags = flags + judges_macros() + Command{"-w", "-fmax-errors=5", "-fpermissive"};
  key += join(flags, " ");
  flags = flags + Command{"-iquote", folder};
  for (const std::string& more : source.rules.include_folders)
    flags = flags + Command{"-idirafter", more};
  const Run run = tools.build_once(key, "program", [&] {
    std::optional<Run> first;
    for (const std::string& standard : source.standards()) {
      Run attempt = tools.run(
          Command{source.toolchain.tool, "-std=" + standard} + flags +
          Command{built.source_name, open_hook(source, tools), "-lm", "-ldl", "-o", "program"});
      if (attempt.usage.succeeded()) return attempt;
      if (!first) first = attempt;
    }
    return first.value();
  });
  if (!run.usage.succeeded()) built.complaint = tools.complaint_of(run, built.warnings);
  built.fresh = {tools.scratch() / "program"};
  return built;
}

}  // namespace bestplay
