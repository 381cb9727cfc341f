// A problem package of Kattis and the ICPC, legacy or current, by Kattis/problem-package-format.
#include <algorithm>
#include <regex>

#include "base/printable.hpp"
#include "os/files.hpp"
#include "own/formats/formats.hpp"
#include "own/formats/yaml.hpp"
#include "own/scripts.hpp"
#include "runner/submission.hpp"

namespace bestplay::own {
namespace {

/// A list, or one text with spaces in it.
Arguments arguments_in(const YAML::Node& node) {
  if (!node || node.IsNull()) return {};
  if (node.IsSequence()) return node.as<Arguments>();
  Arguments words = split(node.as<std::string>(), ' ');
  std::erase(words, "");
  return words;
}

[[noreturn]] void refuse_feature(const Path& folder, const std::string& feature) {
  fail("{} is a package that bestplay cannot judge truly, for it uses: {}",
       "{}: 지원하지 않는 기능({})을 쓰는 패키지라서 올바르게 채점할 수 없습니다",
       printable(folder.string()), printable(feature, 40));
}

/// Of a folder's sources, the one to start from. They must all be in one language.
Program start_among(const std::vector<Path>& sources, const Path& folder) {
  const Toolchain* toolchain = toolchain_for(sources.front());
  if (std::ranges::any_of(sources,
                          [&](const Path& one) { return toolchain_for(one) != toolchain; }))
    return {.path = folder, .language = "several languages"};
  for (const char* stem : {"__main__", "main"}) {
    const auto found =
        std::ranges::find(sources, stem, [](const Path& one) { return lower_case(one.stem()); });
    if (found != sources.end()) return program_at(*found);
  }
  // A compiler finds `main` by itself.
  if (sources.size() == 1 || !toolchain->imports_as_it_runs()) return program_at(sources.front());
  return {.path = folder, .language = "several files with no main one"};
}

Program program_in_folder(const Path& folder) {
  for (const char* script : {"build", "run"}) {
    if (std::filesystem::is_regular_file(folder / script))
      return {.path = folder / script, .toolchain = &script_toolchain()};
  }
  const std::vector<Path> entries = entries_of(folder);
  std::vector<Path> sources;
  std::ranges::copy_if(entries, std::back_inserter(sources),
                       [](const Path& one) { return toolchain_for(one) != nullptr; });
  if (!sources.empty()) return start_among(sources, folder);
  if (entries.size() != 1) return {.path = folder, .language = "none that is known"};
  return std::filesystem::is_directory(entries.front()) ? program_in_folder(entries.front())
                                                        : program_at(entries.front());
}

Program packaged_program(const Path& path, const Constants& constants) {
  const bool is_folder = std::filesystem::is_directory(path);
  Program program = is_folder ? program_in_folder(path) : program_at(path);
  // The format tells the two Pythons apart by the first line.
  if (program.path.extension() == ".py") {
    const std::string first = split(read_file(program.path, largest_own_file), '\n').front();
    if (first.starts_with("#!") && first.find("python2") != std::string::npos)
      program = {.path = program.path, .language = "Python 2"};
  }
  program.convention = Convention::kattis;
  program.name = is_folder ? path.filename() : path.stem();
  program.is_whole_folder = is_folder;
  program.constants = constants;
  return program;
}

std::vector<Program> packaged_programs(const Path& folder, const Constants& constants) {
  std::vector<Program> programs;
  for (const Path& path : entries_of(folder)) {
    const std::string extension = lower_case(path.extension());
    const bool is_note = toolchain_for(path) == nullptr &&
                         std::ranges::count(std::array{".md", ".txt", ".yaml"}, extension) > 0;
    if (!is_note && !is_a_header(path) && path.stem() != "README" && path.stem() != "__pycache__")
      programs.push_back(packaged_program(path, constants));
  }
  return programs;
}

/// Each is a value, or a map of its `value` and other ways to write that.
Constants constants_in(const YAML::Node& problem) {
  Constants constants;
  for (const auto& [name, constant] :
       value_in(problem, "constants", std::map<std::string, YAML::Node>())) {
    const auto variants = constant.IsMap() ? constant.as<Constants>()
                                           : Constants{{"value", constant.as<std::string>()}};
    for (const auto& [variant, value] : variants) {
      constants[fmt::format("{{{{{}.{}}}}}", name, variant)] = value;
      if (variant == "value") constants["{{" + name + "}}"] = value;
    }
  }
  return constants;
}

struct Inherited {
  Group group;
  Arguments always_for_checker;  ///< problem.yaml's, which come first.
  Constants constants;
};

void take_group_settings(const Path& file, Inherited& inherited) {
  read_yaml(
      file,
      [&](const YAML::Node& settings) {
        if (!arguments_in(settings["args"]).empty()) refuse_feature(file, "args");
        for (const char* key : {"output_validator_flags", "output_validator_args"}) {
          const YAML::Node flags = settings[key];
          if (!flags) continue;
          inherited.group.for_checker = inherited.always_for_checker;
          std::ranges::copy(arguments_in(flags.IsMap() ? flags["flags"] : flags),
                            std::back_inserter(inherited.group.for_checker));
        }
        auto& by_name = inherited.group.for_validators;
        if (const YAML::Node flags = settings["input_validator_flags"]) {
          by_name = {{flags.IsMap() ? value_in<std::string>(flags, "name", "") : "",
                      arguments_in(flags.IsMap() ? flags["flags"] : flags)}};
        }
        const YAML::Node arguments = settings["input_validator_args"];
        if (arguments && arguments.IsMap())
          by_name = arguments.as<std::map<std::string, Arguments>>();
        if (arguments && !arguments.IsMap()) by_name = {{"", arguments_in(arguments)}};
      },
      inherited.constants);
}

void add_test_group(const Path& folder, Inherited inherited, bool is_sample, Layout& layout) {
  take_group_settings(folder / "testdata.yaml", inherited);
  take_group_settings(folder / "test_group.yaml", inherited);
  for (const Path& path : entries_of(folder)) {
    if (path.extension() == ".files" && !entries_of(path).empty()) refuse_feature(path, ".files");
    if (std::filesystem::is_directory(path)) add_test_group(path, inherited, is_sample, layout);
    if (path.extension() != ".in") continue;
    Inherited own = inherited;
    take_group_settings(Path(path).replace_extension(".yaml"), own);
    if (layout.tests.empty()) layout.groups.clear();
    const auto known = std::ranges::find(layout.groups, own.group);
    const std::size_t group = known - layout.groups.begin();
    if (known == layout.groups.end()) layout.groups.push_back(own.group);
    layout.tests.push_back(
        {path, if_present(Path(path).replace_extension(".ans")), is_sample, group});
  }
}

void take_title(const YAML::Node& name, Layout& layout) {
  if (!name || name.IsNull()) return;
  const std::string english =
      name.IsMap() ? value_in<std::string>(name, "en", "") : name.as<std::string>();
  layout.title = {printable(english, 80),
                  printable(name.IsMap() ? value_in(name, "ko", english) : english, 80)};
}

/// The first limit that is stated replaces the rule for deriving one.
void take_stated_seconds(double seconds, Layout& layout) {
  if (!layout.time_rule || seconds <= 0) return;
  layout.seconds = seconds;
  layout.time_rule.reset();
}

void take_limits(const YAML::Node& limits, bool is_legacy, Layout& layout) {
  layout.megabytes = std::max(1, value_in(limits, "memory", 2048));
  const YAML::Node multipliers = value_in(limits, "time_multipliers", YAML::Node());
  layout.time_rule = {is_legacy ? value_in(limits, "time_multiplier", 5.0)
                                : value_in(multipliers, "ac_to_time_limit", 2.0),
                      std::max(1e-3, value_in(limits, "time_resolution", 1.0))};
  take_stated_seconds(value_in(limits, "time_limit", 0.0), layout);
}

/// DOMjudge's own file states it as `timelimit='5'`.
std::optional<double> domjudges_seconds(const Path& folder) {
  const Path file = folder / "domjudge-problem.ini";
  if (!std::filesystem::exists(file)) return std::nullopt;
  static const std::regex setting(R"(\s*timelimit\s*=\s*['"]?([0-9]{1,6}(\.[0-9]+)?)['"]?\s*)");
  for (const std::string& line : split(read_text_file(file, megabyte), '\n')) {
    std::smatch found;
    if (line.size() < 100 && std::regex_match(line, found, setting)) return std::stod(found[1]);
  }
  return std::nullopt;
}

}  // namespace

void read_kattis(const Path& folder, Layout& layout) {
  Inherited inherited;
  bool is_legacy = true;
  read_yaml(folder / "problem.yaml", [&](const YAML::Node& problem) {
    is_legacy =
        value_in<std::string>(problem, "problem_format_version", "legacy").starts_with("legacy");
    for (const char* key : {"type", "validation"}) {
      for (const std::string& word : arguments_in(problem[key])) {
        if (word == "custom") {
          layout.needs_checker = true;
        } else if (word != "pass-fail" && word != "default" && word != "scoring" &&
                   word != "score") {
          refuse_feature(folder, word);
        }
      }
    }
    inherited.constants = constants_in(problem);
    take_title(problem["name"], layout);
    take_limits(value_in(problem, "limits", YAML::Node()), is_legacy, layout);
    inherited.group.for_checker = inherited.always_for_checker =
        arguments_in(problem["validator_flags"]);
  });
  // problemtools and DOMjudge keep a time limit in files of their own.
  read_yaml(folder / ".timelimit",
            [&](const YAML::Node& seconds) { take_stated_seconds(seconds.as<double>(), layout); });
  take_stated_seconds(domjudges_seconds(folder).value_or(0), layout);
  if (!entries_of(folder / "include").empty()) refuse_feature(folder, "include/");
  const Constants& constants = inherited.constants;
  for (const char* name : {"statement/problem.en.md", "statement/problem.ko.md"}) {
    if (std::filesystem::exists(folder / name))
      layout.statement = with_constants(read_text_file(folder / name, megabyte), constants);
  }
  layout.compares_as_kattis = true;
  layout.has_allowances = false;
  layout.references = packaged_programs(folder / "submissions/accepted", constants);
  layout.validators = packaged_programs(folder / "input_validators", constants);
  if (layout.validators.empty())
    layout.validators = packaged_programs(folder / "input_format_validators", constants);
  std::vector<Program> checkers = packaged_programs(folder / "output_validators", constants);
  if (is_legacy && !layout.needs_checker) checkers.clear();
  if (std::filesystem::exists(folder / "output_validator"))
    checkers = {packaged_program(folder / "output_validator", constants)};
  if (checkers.size() > 1) refuse_feature(folder, "several output_validators");
  if (!checkers.empty()) layout.checker = checkers.front();
  take_group_settings(folder / "data/testdata.yaml", inherited);
  take_group_settings(folder / "data/test_group.yaml", inherited);
  add_test_group(folder / "data/sample", inherited, /*is_sample=*/true, layout);
  add_test_group(folder / "data/secret", inherited, /*is_sample=*/false, layout);
}

}  // namespace bestplay::own
