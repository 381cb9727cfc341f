#include "support/test.hpp"

namespace bestplay {
namespace {

const std::string install =
    "set -e; cmake --install '" BESTPLAY_BINARY_DIR "' --prefix \"$PWD/prefix\" >&2\n";
const std::string example_output = "yut: 20\ncastle: 7, archers in columns ";

TEST(InstallHeavy, TheCommandNeedsNothingFromTheCheckout) {
  const Outcome outcome = Shell().run(install + R"(
    cp "$SOURCE/examples/programs/castle.cpp" .
    PATH=$PWD/prefix/bin:/usr/bin:/bin
    realpath "$SOURCE" | grep -qFf - prefix/bin/bestplay && echo names the checkout
    echo 5 | bestplay solve yut
    echo 5 | bestplay show yut --html page.html && grep -c 'class Player' page.html
    bestplay check castle castle.cpp --hint rule | grep -o sequential-fire)");
  EXPECT_EQ(outcome.out, "10\n1\nsequential-fire\n") << outcome.err;
}

TEST(InstallHeavy, TheManualAndTheCompletionsWork) {
  const Outcome outcome = Shell().run(install + R"(
    groff -man -Tascii -P-cbou -ww prefix/share/man/man1/bestplay.1 2>warnings | grep -c -- '--toolchain c|cpp'
    cat warnings
    source prefix/share/bash-completion/completions/bestplay
    for line in "bestplay ch" "bestplay show ca" "bestplay solve yut --ba" "bestplay export yut --format k"; do
      read -ra COMP_WORDS <<<"$line"; COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _bestplay; echo "${COMPREPLY[*]}"
    done
    zsh -fc 'compadd() { echo $2 }; words=(bestplay solve yut --method ""); CURRENT=5
             fpath=(prefix/share/zsh/site-functions); autoload _bestplay; _bestplay')");
  EXPECT_EQ(outcome.out, "2\ncheck\ncastle\n--batch\nkattis\nfast\n") << outcome.err;
}

TEST(InstallHeavy, AProgramFindsThePackage) {
  const Outcome outcome = Shell().run(install + R"(
    cmake -S "$SOURCE/examples/library" -B app -G Ninja -DCMAKE_PREFIX_PATH="$PWD/prefix" -DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON >&2
    cmake --build app >&2; app/library_example)");
  EXPECT_THAT(outcome.out, testing::StartsWith(example_output)) << outcome.err;
}

TEST(InstallHeavy, AProgramFindsEveryProblem) {
  const Outcome outcome = Shell().run(install + R"(
    cmake -S "$SOURCE/examples/problems" -B app -G Ninja -DCMAKE_PREFIX_PATH="$PWD/prefix" >&2
    cmake --build app >&2; app/problems_example)");
  EXPECT_THAT(outcome.out, testing::StartsWith("game-2048: 16\ninput:4: found 0 cells with B"))
      << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("17825 yut\n"));
}

/// What `script` prints once a project that fetches bestplay is configured in app/, with none of
/// the command's libraries at hand.
Outcome after_fetching(const std::string& script) {
  const Shell shell;
  shell.write("CMakeLists.txt", R"(
    cmake_minimum_required(VERSION 3.22)
    project(consumer CXX)
    include(FetchContent)
    FetchContent_Declare(bestplay GIT_REPOSITORY file://${CMAKE_SOURCE_DIR}/copy GIT_TAG main)
    FetchContent_MakeAvailable(bestplay)
    add_executable(consumer copy/examples/library/main.cpp)
    target_link_libraries(consumer bestplay::bestplay))");
  return shell.run(R"(set -e
    git init -qb main copy; cp -r "$SOURCE"/{CMakeLists.txt,cmake,include,src,problems,examples} copy
    git -C copy add .; git -C copy -c user.name=test -c user.email=test@example.invalid commit -qm copy
    cmake -B app -G Ninja -DCMAKE_DISABLE_FIND_PACKAGE_{CLI11,fmt,nlohmann_json,tomlplusplus,GTest}=ON >&2
    )" + script);
}

// Our own build compiles the library's files, and AProgramFindsThePackage links them.
TEST(InstallHeavy, FetchContentTakesTheLibraryAlone) {
  const Outcome outcome = after_fetching(R"(cd app
    ninja CMakeFiles/consumer.dir/copy/examples/library/main.cpp.o >&2
    ninja -t commands | grep -oE '[a-z_]+[.]dir/' | sort -u)");
  EXPECT_EQ(outcome.out, "bestplay.dir/\nconsumer.dir/\n") << outcome.err;
}

TEST(InstallSlow, FetchContentBuildsTheLibraryAlone) {
  const Outcome outcome = after_fetching("cmake --build app >&2; app/consumer");
  EXPECT_THAT(outcome.out, testing::StartsWith(example_output)) << outcome.err;
}

TEST(InstallHeavy, TheDebianPackageNamesItsLibrariesAndServesTheWorkbench) {
  const Outcome outcome =
      Shell().run("cpack --config '" BESTPLAY_BINARY_DIR
                  "/CPackConfig.cmake' -B . >&2; "
                  R"sh(dpkg-deb --field ./*.deb Depends; dpkg-deb --contents ./*.deb
    dpkg-deb --extract ./*.deb root; ldd root/usr/bin/bestplay | grep -c httplib
    coproc XDG_DATA_HOME=$PWD exec root/usr/bin/bestplay serve --port 0 --no-open
    read -ru "${COPROC[0]}" url
    node -e 'fetch(process.argv[1]).then(r => r.text()).then(t => console.log("served", t.includes("cm-editor")))' "${url}main.js"
    kill $COPROC_PID; wait)sh");
  EXPECT_THAT(outcome.out, HasSubstr("\n0\nserved true\n")) << outcome.err;
  for (const char* part : {"libtbb12", "libfmt", "libstdc++6", "libcpp-httplib",
                           "./usr/bin/bestplay", "man1/bestplay.1"}) {
    EXPECT_THAT(outcome.out, HasSubstr(part)) << outcome.err;
  }
}

}  // namespace
}  // namespace bestplay
