#include "kit/folder.hpp"

#include <algorithm>

#include "base/toml.hpp"

namespace bestplay {
namespace {

using TomlNode = toml::node_view<const toml::node>;

// Only someone who is adding a problem meets these errors.
[[noreturn]] void fail_in(const Folder& folder, std::string_view path, std::string_view cause) {
  fail(verbatim(fmt::format("problems/{}/{}: {}", folder.id, path, cause)));
}

toml::table parsed(const Folder& folder, std::string_view path) {
  try {
    return toml::parse(folder[path]);
  } catch (const toml::parse_error& error) {
    fail_in(folder, path,
            fmt::format("line {}: {}", error.source().begin.line, error.description()));
  }
}

std::vector<std::string> strings_in(TomlNode list) {
  std::vector<std::string> strings;
  for (std::size_t at = 0; list[at].is_string(); ++at) strings.emplace_back(list[at].value_or(""));
  return strings;
}

void read_origin(const Folder& folder, const toml::table& table, About& about) {
  about.source = site_in_name(table["source"].value_or(""));
  about.sitting = table["sitting"].value_or("");
  about.shares_english_names = table["shares_english_names"].value_or(false);
  if (about.source == Site::codetree) about.codetree = {about.title.korean, std::string(folder.id)};
  if (const TomlNode name = table["codetree"])
    about.codetree = {name["title"].value_or(""), name["slug"].value_or("")};
  if (about.source != (about.number > 0 ? Site::baekjoon : Site::codetree)) {
    fail_in(folder, "problem.toml",
            R"(it needs source = "baekjoon" with a number, or source = "codetree" with none)");
  }
}

}  // namespace

std::optional<std::string_view> Folder::find(std::string_view path) const {
  const auto file = std::ranges::find(files, path, &File::path);
  return file == files.end() ? std::nullopt : std::optional(file->contents);
}

std::string_view Folder::operator[](std::string_view path) const {
  const std::optional<std::string_view> contents = find(path);
  if (!contents) fail_in(*this, path, "the file is missing");
  return *contents;
}

About read_about(const Folder& folder) {
  const toml::table table = parsed(folder, "problem.toml");
  About about{table["number"].value_or(0),
              {table["title"]["en"].value_or(""), table["title"]["ko"].value_or("")},
              table["level"].value_or(0),
              {},
              table["seconds"].value_or(0.0),
              table["megabytes"].value_or(0),
              strings_in(table["examples"])};
  for (std::size_t at = 0; table["tags"]["en"][at]; ++at) {
    about.tags.push_back(
        {table["tags"]["en"][at].value_or(""), table["tags"]["ko"][at].value_or("")});
  }
  if (const toml::table* limits = table["seconds_for"].as_table()) {
    for (const auto& [id, seconds] : *limits)
      about.seconds_for.emplace(id.str(), seconds.value_or(0.0));
  }
  about.prints_one_number = table["prints_one_number"].value_or(about.prints_one_number);
  about.step_budget = table["step_budget"].value_or(about.step_budget);
  about.inputs_to_search = table["inputs_to_search"].value_or(about.inputs_to_search);
  read_origin(folder, table, about);
  if (about.title.english.empty() || about.title.korean.empty() || about.level <= 0 ||
      about.seconds <= 0 || about.megabytes <= 0 || about.examples.empty()) {
    fail_in(folder, "problem.toml",
            "it needs title.en, title.ko, level, seconds, megabytes and examples");
  }
  return about;
}

std::vector<EditedProgram> read_edited_programs(const Folder& folder) {
  constexpr std::string_view path = "solutions/edits.toml";
  const toml::table table = parsed(folder, path);
  std::vector<EditedProgram> programs;
  for (const auto& [key, node] : table) {
    const TomlNode entry(node);
    EditedProgram& program = programs.emplace_back();
    program.name = key.str();
    program.file = entry["file"].value_or("accepted.cpp");
    program.source = folder["solutions/" + program.file];
    program.verdict = entry["verdict"].value_or("wrong_answer");
    program.diagnosis =
        entry["diagnosis"].value_or(program.verdict == "wrong_answer" ? program.name : "");
    program.is_exported = entry["export"].value_or(false);
    program.is_slow = entry["slow"].value_or(false);
    for (std::size_t at = 0; entry["edits"][at]; ++at) {
      const std::vector<std::string> edit = strings_in(entry["edits"][at]);
      const std::size_t place = edit.size() == 2 ? program.source.find(edit[0]) : std::string::npos;
      if (place == std::string::npos) {
        fail_in(folder, path,
                fmt::format("edit {} of {} must be [old, new], with old in {}", at + 1,
                            program.name, program.file));
      }
      program.source.replace(place, edit[0].size(), edit[1]);
    }
  }
  return programs;
}

}  // namespace bestplay
