// A problem folder of testcase.ac, by testcase/FORMAT.en.md in testcase-ac/testcase-ac.
#include "base/printable.hpp"
#include "os/files.hpp"
#include "own/formats/formats.hpp"
#include "own/formats/yaml.hpp"
#include "runner/submission.hpp"

namespace bestplay::own {
namespace {

using LanguageTags = std::map<std::string, std::string>;

Program tagged_program(const Path& path, const LanguageTags& tags) {
  Program program = program_at(path);
  const auto pinned = tags.find(path.filename());
  if (pinned == tags.end()) return program;
  const std::string& tag = pinned->second;
  static const std::map<std::string, std::pair<std::string, std::string>> toolchains{
      {"cpp23", {"cpp", "gnu++23"}},  {"cpp20", {"cpp", "gnu++20"}}, {"cpp17", {"cpp", "gnu++17"}},
      {"cpp14", {"cpp", "gnu++14"}},  {"c11", {"c", "gnu11"}},       {"c99", {"c", "gnu99"}},
      {"python3", {"python", ""}},    {"pypy3", {"pypy", ""}},       {"java", {"java", ""}},
      {"nodejs", {"javascript", ""}}, {"kotlin", {"kotlin", ""}}};
  const auto known = toolchains.find(tag);
  program.language = tag;
  program.toolchain = known != toolchains.end() ? &toolchain_called(known->second.first) : nullptr;
  if (known != toolchains.end()) program.standard = known->second.second;
  return program;
}

/// By the link to its statement, or else by its place in a clone. One that names neither a judge
/// nor a time is like loose files.
bool is_baekjoons(const Path& folder, const YAML::Node& metadata) {
  const auto link = value_in<std::string>(metadata, "externalLink", "");
  if (!link.empty())
    return link.find("acmicpc.net/") != std::string::npos ||
           link.find("boj.kr/") != std::string::npos;
  return std::filesystem::canonical(folder).parent_path().filename() == "boj" ||
         value_in<double>(metadata, "timeLimitMs", 0) <= 0;
}

LanguageTags read_metadata(const Path& folder, Layout& layout) {
  LanguageTags tags;
  read_yaml(folder / "metadata.yaml", [&](const YAML::Node& metadata) {
    layout.title = verbatim(printable(value_in<std::string>(metadata, "title", ""), 80));
    // The site reads a limit of 0 as none given.
    if (const auto time = value_in<double>(metadata, "timeLimitMs", 0); time > 0)
      layout.seconds = time / 1000;
    if (const int memory = value_in(metadata, "memoryLimitMb", 0); memory > 0)
      layout.megabytes = memory;
    layout.has_allowances = is_baekjoons(folder, metadata);
    layout.needs_checker = value_in(metadata, "isSpecialJudge", false);
    layout.has_no_input = value_in(metadata, "outputOnly", false);
    tags = value_in(metadata, "codes", LanguageTags());
  });
  return tags;
}

}  // namespace

void read_testcase_ac(const Path& folder, Layout& layout) {
  const LanguageTags tags = read_metadata(folder, layout);
  for (const Path& path : entries_of(folder)) {
    const std::string name = path.filename();
    // What a user has built or saved beside them is no part of the problem.
    const auto place_of = [&](const std::string& part) { return (name + '.').find(part + '.'); };
    if (place_of(".out") != std::string::npos || place_of(".ans") != std::string::npos ||
        std::filesystem::is_directory(path))
      continue;
    const bool is_source = path.has_extension() && !name.ends_with(".exe") && !is_a_header(name);
    const std::size_t in = place_of(".in");
    if (name == "description.md") {
      layout.statement = read_text_file(path, megabyte);
    } else if (name == "validator.cpp") {
      layout.validators = {tagged_program(path, tags)};
    } else if (name == "checker.cpp") {
      layout.checker = tagged_program(path, tags);
    } else if (is_source && name.starts_with("correct")) {
      layout.references.push_back(tagged_program(path, tags));
    } else if (is_source && name.starts_with("generator")) {
      layout.generators.push_back(tagged_program(path, tags));
    } else if (is_source && name.starts_with("singlegen")) {
      layout.tests.push_back({.input = path,
                              .answer = if_present(folder / (name + ".out")),
                              .printer = tagged_program(path, tags)});
    } else if (in != std::string::npos) {
      const std::optional<Path> answer =
          name.ends_with(".in") ? answer_beside(path)
                                : if_present(folder / std::string(name).replace(in, 3, ".out"));
      layout.tests.push_back({path, answer, name.starts_with("sample")});
    } else if (name.starts_with("testcase")) {
      layout.tests.push_back({path});
    }
  }
}

}  // namespace bestplay::own
