// A problem folder of testcase.ac, by testcase/FORMAT.en.md in testcase-ac/testcase-ac.
#include "base/encoding.hpp"
#include "base/printable.hpp"
#include "platform/files.hpp"
#include "platform/own/formats.hpp"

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

LanguageTags read_metadata(const Path& folder, Layout& layout) {
  LanguageTags tags;
  read_yaml(folder / "metadata.yaml", [&](const YAML::Node& metadata) {
    layout.title = verbatim(printable(value_in<std::string>(metadata, "title", ""), 80));
    // The site reads a limit of 0 as none given.
    if (const auto time = value_in<double>(metadata, "timeLimitMs", 0); time > 0)
      layout.seconds = time / 1000;
    if (const int memory = value_in(metadata, "memoryLimitMb", 0); memory > 0)
      layout.megabytes = memory;
    layout.needs_checker = value_in(metadata, "isSpecialJudge", false);
    layout.has_no_input = value_in(metadata, "outputOnly", false);
    tags = value_in(metadata, "codes", LanguageTags());
  });
  return tags;
}

std::optional<Path> if_present(const Path& path) {
  return std::filesystem::exists(path) ? std::optional(path) : std::nullopt;
}

}  // namespace

void read_testcase_ac(const Path& folder, Layout& layout) {
  const LanguageTags tags = read_metadata(folder, layout);
  for (const Path& path : entries_of(folder)) {
    const std::string name = path.filename();
    // What a user has built or saved beside them is no part of the problem.
    if (name.find(".out") != std::string::npos || std::filesystem::is_directory(path)) continue;
    const bool is_source = path.has_extension() && !name.ends_with(".exe") && !name.ends_with(".h");
    const std::size_t in = name.find(".in");
    if (name == "description.md") {
      layout.description = decode_text(read_file(path, megabyte));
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
                              .maker = tagged_program(path, tags)});
    } else if (in != std::string::npos) {
      layout.tests.push_back({path, if_present(folder / std::string(name).replace(in, 3, ".out")),
                              name.starts_with("sample")});
    } else if (name.starts_with("testcase")) {
      layout.tests.push_back({path});
    }
  }
}

}  // namespace bestplay::own
