#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/runner.hpp"
#include "languages/toolchain.hpp"
#include "storage/test_folder.hpp"

// Where the parts of a user's own problem lie. Reading this runs nothing.
namespace bestplay::own {

using Path = std::filesystem::path;
using Arguments = std::vector<std::string>;

/// How a validator and a checker are called, and how they answer.
enum class Convention : std::uint8_t { testlib, kattis };

/// A Kattis package's, by what stands for each, such as "{{max_n}}".
using Constants = std::map<std::string, std::string>;

std::string with_constants(std::string words, const Constants& constants);

struct Program {
  Path path;
  const Toolchain* toolchain = nullptr;  ///< Null for a language that we cannot run.
  std::string language{};                ///< The name of such a one.
  std::string standard{};                ///< Of C or C++, where the problem pins one.
  Convention convention = Convention::testlib;
  std::string name{};            ///< What a Kattis package calls it.
  bool is_whole_folder = false;  ///< The folder of `path` is the program, and `path` its start.
  Path problem_folder{};         ///< With no link in it. Empty for a loose file.
  Constants constants{};
};

/// What a Kattis package passes on for some of its tests.
struct Group {
  std::map<std::string, Arguments> for_validators{};  ///< By name; under "" for all.
  Arguments for_checker{};

  friend bool operator==(const Group&, const Group&) = default;
};

struct TestFile {
  Path input;
  std::optional<Path> answer{};
  bool is_example = false;
  std::size_t group = 0;
  std::optional<Program> maker{};  ///< If `input` is a program that prints it.
};

/// From the slowest accepted submission, where a Kattis package states no limit.
struct TimeRule {
  double factor;
  double step;
};

struct Layout {
  std::string id{};
  Path home{};  ///< The folder or the file that it is named after, by its whole path.
  Text title{};
  std::string description{};
  double seconds = 2;
  std::optional<TimeRule> time_rule{};
  int megabytes = 256;
  bool has_allowances = true;
  bool is_sandboxed = true;           ///< Of its programs.
  std::vector<Program> references{};  ///< The first gives the answers.
  std::vector<Program> generators{};
  std::vector<Program> validators{};
  std::optional<Program> checker{};
  bool needs_checker = false;
  bool compares_as_kattis = false;
  bool has_no_input = false;
  std::vector<TestFile> tests{};
  std::vector<Group> groups{{}};
  std::vector<Warning> warnings{};
  std::vector<Path> given_paths{};
  std::vector<std::shared_ptr<const TestFolder>> test_folders{};

  /// A test's file as the user knows it, though it may have come out of a zip.
  [[nodiscard]] Path shown(const Path& file) const;
  [[nodiscard]] bool has_programs() const;
  /// If it has none, the user's inputs are its tests.
  [[nodiscard]] bool has_inputs() const {
    return !tests.empty() || !generators.empty() || has_no_input;
  }
};

/// "DIR", or an option such as "--reference", with the paths given for it. Those of
/// "--input" are only noted, and "--no-sandbox" has none.
using Given = std::map<std::string, std::vector<std::string>>;

enum class Format : std::uint8_t { none, kattis, testcase_ac, pairs };

Format format_of(const Path& folder);

/// An option's files replace those of the folder, but tests are added. Throws `Error` if that makes
/// no problem, or one that cannot be judged truly.
Layout layout_of(const Given& given);

}  // namespace bestplay::own
