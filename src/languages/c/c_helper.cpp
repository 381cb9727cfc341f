// A problem's own program in C or C++, which is built once and needs no advice.
#include "languages/c/c.hpp"

namespace bestplay {

Executable build_c_helper(const Source& source, Tools& tools) {
  Executable built{"submission" + source.toolchain.extensions.front()};
  tools.write(built.source_name, source.text);
  const BuildRules& rules = source.rules;
  const Command files = Command{built.source_name} + source.more_sources();
  // Most of testlib goes unused, and optimising it all would double the wait.
  const bool is_mostly_testlib = !rules.include_folders.empty() && files.size() == 1;
  Command flags = is_mostly_testlib ? Command{"-O1", "-fwhole-program"} : Command{"-O2"};
  flags = flags + judges_macros() + Command{"-w", "-fmax-errors=5", "-fpermissive"};
  const std::string key =
      source.text + rules.other_texts + join(source.rules.standards + flags, " ");
  flags = flags + Command{"-iquote", source.original.parent_path()};
  for (const std::string& more : rules.include_folders) flags = flags + Command{"-idirafter", more};
  const Run run = tools.build_once(key, "program", [&] {
    std::optional<Run> first;
    for (const std::string& standard : source.rules.standards) {
      Run attempt = tools.run(Command{source.toolchain.tool, "-std=" + standard} + flags + files +
                              Command{open_hook(source, tools), "-lm", "-ldl", "-o", "program"});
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
