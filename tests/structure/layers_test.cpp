// The shape of src/ and problems/, as docs/architecture.md describes it. Each rule is a function
// from a tree of sources to its faults, and is also tried on a small tree that breaks it.
#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/text.hpp"
#include "os/files.hpp"
#include "os/run.hpp"

namespace bestplay::structure {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::IsEmpty;

/// The text of each C++ file, by a path such as src/base/text.hpp.
using Tree = std::map<std::string, std::string>;
using Faults = std::vector<std::string>;

Tree read_checkout() {
  const fs::path root = BESTPLAY_SOURCE_DIR;
  Tree tree;
  for (const char* folder : {"include", "problems", "src"}) {
    for (const fs::path& path : fs::recursive_directory_iterator(root / folder)) {
      const bool is_cpp = path.extension() == ".cpp" || path.extension() == ".hpp";
      if (is_cpp && path.parent_path().filename() != "solutions")
        tree[path.lexically_relative(root)] = read_file(path, megabyte);
    }
  }
  return tree;
}

const Tree& checkout() {
  static const Tree tree = read_checkout();
  return tree;
}

/// Raw strings hold code that is added to learners' programs, and that is not ours to link.
std::string without_raw_strings(std::string source) {
  for (std::size_t at = 0; (at = source.find(" R\"", at)) != std::string::npos;) {
    const std::size_t bracket = source.find('(', at);
    const std::string end = ')' + source.substr(at + 3, bracket - at - 3) + '"';
    source.erase(at, source.find(end, bracket) + end.size() - at);
  }
  return source;
}

/// The headers that a source includes between `open` and its partner.
std::vector<std::string> includes_of(const std::string& source, char open) {
  const std::string start = std::string("#include ") + open;
  std::vector<std::string> headers;
  for (const std::string& line : split(without_raw_strings(source), '\n')) {
    if (line.starts_with(start))
      headers.push_back(
          line.substr(start.size(), line.find_first_of("\">", start.size()) - start.size()));
  }
  return headers;
}

std::string first_folder(const std::string& path) {
  return path.substr(0, path.find('/'));
}

/// A folder may include itself and the folders of lower rank. The command line starts the others.
const std::map<std::string, int> ranks{
    {"include", 0}, {"base", 0},     {"os", 1},      {"kit", 2},        {"problems", 3},
    {"judge", 4},   {"explain", 5},  {"report", 6},  {"languages", 7},  {"session", 8},
    {"runner", 9},  {"storage", 10}, {"own", 11},    {"classroom", 12}, {"workbench", 12},
    {"site", 13},   {"cli", 14},     {"server", 13}, {"mcp", 13}};

/// Whether the file lies in a folder of os/, such as os/linux.
bool is_of_one_system(const std::string& path) {
  return path.starts_with("src/os/") && std::ranges::count(path, '/') > 2;
}

Faults includes_that_point_up(const Tree& tree) {
  Faults faults;
  for (const auto& [path, source] : tree) {
    const std::string from = first_folder(path.starts_with("src/") ? path.substr(4) : path);
    if (!ranks.contains(from)) {
      faults.push_back(path + " is in no layer");
      continue;
    }
    for (const std::string& header : includes_of(source, '"')) {
      const std::string to = first_folder(header);
      const bool is_above = to != from && ranks.contains(to) && ranks.at(to) >= ranks.at(from);
      const bool is_hidden = is_of_one_system("src/" + header) && !is_of_one_system(path) &&
                             !(header.starts_with("os/browser/") && from == "site");
      if (is_above || is_hidden || header.starts_with(".."))
        faults.push_back(fmt::format("{} includes {}", path, header));
    }
  }
  return faults;
}

Faults problems_included_by_src(const Tree& tree) {
  Faults faults;
  for (const auto& [path, source] : tree) {
    for (const std::string& header : includes_of(source, '"')) {
      if (path.starts_with("src/") && tree.contains("problems/" + header))
        faults.push_back(fmt::format("{} includes {}", path, header));
    }
  }
  return faults;
}

/// Standard C++ without its signals, a library that is the same on every system, or the compiler's.
bool is_portable(const std::string& header) {
  static const std::set<std::string> libraries{
      "CLI",    "archive.h",   "archive_entry.h", "bestplay", "cmark.h", "cpuid.h",
      "dtl",    "fmt",         "httplib.h",       "iconv.h",  "nettle",  "nlohmann",
      "toml++", "tree_sitter", "utf8proc.h",      "yaml-cpp"};
  const bool is_standard = header.find_first_of("./") == std::string::npos;
  return is_standard ? header != "csignal" : libraries.contains(first_folder(header));
}

Faults uses_of_the_system(const Tree& tree) {
  Faults faults;
  for (const auto& [path, source] : tree) {
    if (is_of_one_system(path)) continue;
    for (const std::string& header : includes_of(source, '<')) {
      if (!is_portable(header)) faults.push_back(fmt::format("{} includes {}", path, header));
    }
    if (source.find("\"/proc") != std::string::npos) faults.push_back(path + " names /proc");
  }
  return faults;
}

/// A header and the source of its name are one unit.
Faults crowded_folders(const Tree& tree) {
  constexpr std::size_t most_units = 16;
  std::map<std::string, std::set<std::string>> units;
  for (const auto& [path, source] : tree)
    units[fs::path(path).parent_path()].insert(fs::path(path).stem());
  Faults faults;
  for (const auto& [folder, names] : units) {
    if (names.size() > most_units)
      faults.push_back(fmt::format("{} has {} units", folder, names.size()));
  }
  return faults;
}

/// Whether a header tells its reader of a source in its folder or below it: by sharing its name, by
/// naming its file, or by declaring the function that the file is named after.
bool leads_to(const fs::path& header, const std::string& contents, const fs::path& source) {
  const std::string stem = source.stem();
  const std::vector<std::string> signs{stem + ".cpp", ' ' + stem + '(', ' ' + stem + "_command("};
  const auto is_there = [&](const std::string& sign) {
    return contents.find(sign) != std::string::npos;
  };
  return (is_within(source, header.parent_path()) || is_within(header, "include")) &&
         (header.stem() == stem || std::ranges::any_of(signs, is_there));
}

/// Every problem has the same files, which CONTRIBUTING.md names, so only src/ is asked.
Faults sources_without_a_header(const Tree& tree) {
  Faults faults;
  for (const auto& entry : tree) {
    const std::string& name = entry.first;
    if (!name.starts_with("src/") || !name.ends_with(".cpp") || name.ends_with("/main.cpp") ||
        tree.contains(fs::path(name).replace_extension(".hpp")))
      continue;
    const auto leads_to_it = [&](const Tree::value_type& file) {
      return file.first.ends_with(".hpp") && leads_to(file.first, file.second, name);
    };
    if (std::ranges::none_of(tree, leads_to_it)) faults.push_back(name);
  }
  return faults;
}

TEST(Layers, TheCheckoutIsRead) {
  EXPECT_THAT(includes_of(checkout().at("src/os/posix/files.cpp"), '<'),
              testing::Contains("unistd.h"));
  EXPECT_TRUE(checkout().contains("problems/yut/rules.hpp"));
}

TEST(Layers, IncludesPointOneWay) {
  EXPECT_THAT(includes_that_point_up(checkout()), IsEmpty());
  EXPECT_THAT(
      includes_that_point_up({{"problems/p/a.cpp", "#include \"judge/b.hpp\""},
                              {"src/mcp/a.cpp", "#include \"server/b.hpp\""},
                              {"src/heap/a.cpp", ""},
                              {"src/kit/a.cpp", "#include \"os/b.hpp\"\n#include \"report/b.hpp\""},
                              {"src/os/a.hpp", "#include \"os/linux/b.hpp\""}}),
      ElementsAre("problems/p/a.cpp includes judge/b.hpp", "src/heap/a.cpp is in no layer",
                  "src/kit/a.cpp includes report/b.hpp", "src/mcp/a.cpp includes server/b.hpp",
                  "src/os/a.hpp includes os/linux/b.hpp"));
}

TEST(Layers, NothingInSrcIncludesAProblem) {
  EXPECT_THAT(problems_included_by_src(checkout()), IsEmpty());
  EXPECT_THAT(problems_included_by_src({{"problems/p/b.hpp", "#include \"p/b.hpp\""},
                                        {"src/cli/a.cpp", "#include \"p/b.hpp\""}}),
              ElementsAre("src/cli/a.cpp includes p/b.hpp"));
}

TEST(Layers, OnlyTheFoldersOfOsKnowTheSystem) {
  EXPECT_THAT(uses_of_the_system(checkout()), IsEmpty());
  EXPECT_THAT(uses_of_the_system(
                  {{"problems/p/a.cpp", "#include <tbb/info.h>"},
                   {"src/cli/a.cpp", "a = R\"(\n#include <stdio.h>\n)\";\n#include <csignal>"},
                   {"src/os/a.hpp", "#include <vector>\n#include <sys/types.h>"},
                   {"src/os/linux/a.cpp", "#include <unistd.h>"},
                   {"src/runner/a.cpp", "open(\"/proc/self/exe\")"}}),
              ElementsAre("problems/p/a.cpp includes tbb/info.h", "src/cli/a.cpp includes csignal",
                          "src/os/a.hpp includes sys/types.h", "src/runner/a.cpp names /proc"));
}

TEST(Layers, AFolderHoldsAtMostSixteenUnits) {
  EXPECT_THAT(crowded_folders(checkout()), IsEmpty());
  Tree tree;
  for (int unit = 1; unit <= 16; ++unit)
    tree[fmt::format("src/kit/{}.hpp", unit)] = tree[fmt::format("src/kit/{}.cpp", unit)] = "";
  EXPECT_THAT(crowded_folders(tree), IsEmpty());
  tree["src/kit/17.hpp"] = "";
  EXPECT_THAT(crowded_folders(tree), ElementsAre("src/kit has 17 units"));
}

TEST(Layers, AHeaderLeadsToEverySource) {
  EXPECT_THAT(sources_without_a_header(checkout()), IsEmpty());
  EXPECT_THAT(sources_without_a_header({{"src/kit/a.cpp", ""},
                                        {"src/kit/a.hpp", "// Also in named.cpp."},
                                        {"src/kit/lost.cpp", ""},
                                        {"src/kit/named.cpp", ""},
                                        {"src/own/lost.hpp", ""}}),
              ElementsAre("src/kit/lost.cpp"));
}

}  // namespace
}  // namespace bestplay::structure
