#include <filesystem>

#include "base/printable.hpp"
#include "cli/command.hpp"
#include "os/files.hpp"
#include "report/problem/package.hpp"
#include "storage/export_folder.hpp"

namespace bestplay::cli {
namespace {

Exit run_export(const Invocation& invocation) {
  if (invocation.operands.empty() || invocation.operands.front().empty()) {
    fail("name the folder to write: bestplay export PROBLEM DIR",
         "저장할 폴더를 지정하세요: bestplay export PROBLEM DIR");
  }
  const std::filesystem::path folder = native_path(invocation.operands.front());
  make_folder(folder);
  if (!list_folder(folder).empty() && !invocation.settings.has("--force")) {
    fail(
        "{} is not empty; name a new folder, or add --force to write beside what is there, in "
        "place of any earlier export",
        "{} 폴더가 비어 있지 않습니다. 새 폴더를 지정하거나, 이전에 내보낸 파일만 바꾸고 나머지는 "
        "그대로 두려면 --force를 붙이세요",
        printable(folder.string()));
  }
  const Package package = invocation.settings.word("--format") == "kattis"
                              ? kattis_package(invocation.problem())
                              : oj_package(invocation.problem());
  const std::size_t others = write_package(folder, package);
  invocation.console.note(text("wrote {} files to {}", "파일 {}개를 {}에 저장했습니다",
                               package.size(), printable(folder.string())));
  if (others > 0) {
    invocation.console.note(text(
        "the folder still has {} from before, which a judge may take for tests",
        "폴더에 원래 있던 파일 {}개가 남아 있습니다. 채점기가 테스트로 읽을 수 있으니 확인하세요",
        counted(static_cast<long long>(others), "other file")));
  }
  return Exit::done;
}

}  // namespace

Subcommand export_command() {
  return {
      .name = "export",
      .operands = "DIR",
      .most_operands = 1,
      .summary = {"Write the test suite, for your own judge.",
                  "직접 운영하는 채점기에 쓸 테스트 데이터를 저장합니다."},
      .options = {{"--format",
                   "oj|kattis",
                   {"NAME.in and NAME.out (default), or a whole ICPC/Kattis problem package",
                    "NAME.in과 NAME.out(기본값), 또는 ICPC/Kattis 문제 패키지 전체"}},
                  {"--force",
                   "",
                   {"write into a folder that is not empty",
                    "비어 있지 않은 폴더에도 저장합니다"}}},
      .example = "bestplay export castle tests",
      .run = run_export,
  };
}

}  // namespace bestplay::cli
