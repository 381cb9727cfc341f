#include "languages/language.hpp"
#include "os/files.hpp"

namespace bestplay {

Executable build_javascript(const Source& source, Tools& tools) {
  Executable built{source.original.extension() == ".mjs" ? "submission.mjs" : "submission.js"};
  built.files = {{built.source_name, source.text}};
  for (const auto& [name, path] : source.rules.companions)
    built.files.emplace(name, read_file(tools.scratch() / companions_folder / name, SIZE_MAX));
  // Node would otherwise obey a package.json of some folder above.
  write_files(tools.scratch(), {{built.source_name, source.text}, {"package.json", "{}\n"}});
  const auto [checked, located] = tools.run_both({"node", "--check", built.source_name},
                                                 {"node", "--print", "process.execPath"});
  if (!checked.usage.succeeded()) {
    const std::string said = tools.complaint_of(checked, built.warnings);
    if (said.find("SyntaxError") == std::string::npos) tools.fail_for(checked);
    built.complaint = said.substr(0, said.find("\n    at "));
    // Node gives "path:line", the code, a caret under it, and then the reason.
    const std::string place = built.source_name + ':';
    const std::size_t at = said.find(place);
    if (at == std::string::npos) return built;
    built.errors = {{.file = built.source_name,
                     .line = static_cast<int>(std::strtol(&said[at + place.size()], nullptr, 10)),
                     .message = split(said.substr(said.rfind("\nSyntaxError") + 1), '\n').front()}};
    return built;
  }
  if (!located.usage.succeeded()) tools.fail_for(located);
  built.fresh = {located.output.head, "--stack-size=65536",
                 fmt::format("--max-old-space-size={}", source.limits.memory_bytes / megabyte),
                 built.source_name};
  return built;
}

}  // namespace bestplay
