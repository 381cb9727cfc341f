#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "kit/site_problem.hpp"

// The data files of a problem's folder, which the build compiles in.
namespace bestplay {

struct Folder {
  struct File {
    std::string_view path;
    std::string_view contents;
  };

  std::string_view id;
  std::span<const File> files;

  [[nodiscard]] std::optional<std::string_view> find(std::string_view path) const;
  /// Throws `Error` if there is no such file.
  [[nodiscard]] std::string_view operator[](std::string_view path) const;
};

/// What Codetree calls a problem, which its repositories save as TITLE/slug.cpp.
struct CodetreeName {
  std::string title;
  std::string slug;
};

/// problem.toml.
struct About {
  int number = 0;  ///< Baekjoon's, or 0 for a problem that has none.
  Text title;
  int level = 1;  ///< From 1 to 5. Problems are listed by level, and then by number or sitting.
  std::vector<Text> tags;
  double seconds = 1;
  int megabytes = 512;
  std::vector<std::string> examples;  ///< Inputs, as a judge would give them.
  /// By a toolchain's id, where the problem gives that language a limit in place of its allowance.
  std::map<std::string, double> seconds_for{};
  /// Whether slower languages get Baekjoon's extra time and memory. Other judges give none.
  bool has_allowances = true;

  /// The site whose form of the problem this is.
  Site source = Site::unknown;
  /// The test that set it: "2022-1" for the first half of 2022, or "type-a". Empty if not known.
  std::string sitting{};
  /// Only where Codetree's problem is this one, limits included.
  std::optional<CodetreeName> codetree{};
  /// Whether people also give its English names to other problems, as they do "baseball".
  bool shares_english_names = false;

  /// False for an output of several values or lines, which `Output::add_line` builds.
  bool prints_one_number = true;
  /// A run with a mistake that takes more steps is taken never to end.
  long long step_budget = 200'000;
  /// How many random inputs the suite is derived from. Fewer where a run is slow.
  long long inputs_to_search = 100'000;
};
About read_about(const Folder& folder);

/// An entry of solutions/edits.toml: a model solution, edited to make a mistake or to stay right.
struct EditedProgram {
  std::string name;
  std::string file;  ///< The model solution's name.
  std::string source;
  std::string verdict;
  std::string diagnosis;  ///< Empty if none may be given.
  bool is_exported = false;
  bool is_slow = false;
};
std::vector<EditedProgram> read_edited_programs(const Folder& folder);

}  // namespace bestplay
