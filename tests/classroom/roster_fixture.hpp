#pragma once

#include <map>
#include <string>
#include <vector>

#include "classroom/roster/roster.hpp"
#include "support/check.hpp"

namespace bestplay::classroom {

inline constexpr const char* includes_add = "#include \"add.h\"\nint main() { add(); }";

class Roster : public testing::Test {
 protected:
  /// "student: file + companions", or "student! reason".
  std::vector<std::string> rows(const std::string& operand) {
    doubts.clear();
    const RosterRules rules{.on_doubt = [&](const Text& doubt) { doubts += doubt.english + '\n'; }};
    std::vector<std::string> all;
    std::vector<std::string> operands = split(operand, ' ');
    for (std::string& one : operands) one = shell.path(one);
    for (const HandIn& one : hand_ins_in(operands, rules, list)) {
      all.push_back(one.student +
                    (one.trouble.empty()
                         ? ": " + std::filesystem::path(one.within).filename().string()
                         : "! " + one.trouble.english));
      for (const auto& [name, path] : one.submission.rules.companions) all.back() += " + " + name;
    }
    return all;
  }

  void write_class(const std::map<std::string, std::string>& files) const {
    shell.run("rm -rf class");
    for (const auto& [name, text] : files) shell.write("class/" + name, text);
  }

  /// Python, with `make(name, {entry: bytes})` for a zip file and `zipped({...})` for its bytes.
  void zip(const std::string& script) const {
    const Outcome outcome = shell.run("python3 -", R"(import io, zipfile
def zipped(files):
    whole = io.BytesIO()
    with zipfile.ZipFile(whole, 'w', zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items(): archive.writestr(name, contents)
    return whole.getvalue()
def make(name, files): open(name, 'wb').write(zipped(files))
)" + script);
    ASSERT_EQ(outcome.status, 0) << outcome.err;
  }

  const Shell shell;
  FileTrees list;
  std::string doubts;
};

}  // namespace bestplay::classroom
