// The list of problems, and the page of the docs that is made from it.
#include <nlohmann/json.hpp>

#include "os/files.hpp"
#include "support/test.hpp"

namespace bestplay {
namespace {

std::vector<std::string> ids_listed(const std::string& options) {
  std::vector<std::string> ids;
  for (const std::string& line : split(Shell().run("bestplay list --json " + options).out, '\n')) {
    if (!line.empty()) ids.push_back(nlohmann::json::parse(line)["id"]);
  }
  return ids;
}

TEST(List, FiltersAddUp) {
  using testing::UnorderedElementsAre;
  EXPECT_EQ(ids_listed("--source codetree").size(), 14);
  EXPECT_EQ(ids_listed("--source 코드트리"), ids_listed("--source Codetree"));
  EXPECT_THAT(ids_listed("--sitting 2023-2"),
              UnorderedElementsAre("royal-knight-duel", "rudolph-rebellion"));
  EXPECT_EQ(ids_listed("--sitting 2023").size(), 4);
  EXPECT_EQ(ids_listed("--sitting type-a").size(), 8);
  EXPECT_THAT(ids_listed("--sitting type-a --topic 회전"), UnorderedElementsAre("array-rotation"));
  EXPECT_THAT(ids_listed("--level 1 --topic 'brute force' --topic dp"),
              UnorderedElementsAre("resignation"));
}

TEST(List, AValueThatNoProblemHasIsRefusedWithTheChoices) {
  const Outcome unknown = Shell().run("bestplay list --sitting 2021");
  EXPECT_EQ(unknown.status, 2);
  EXPECT_THAT(unknown.err, HasSubstr("2019-2, 2022-1"));
  const Outcome none = Shell().run("bestplay list --source codetree --sitting type-a");
  EXPECT_EQ(none.status, 0);
  EXPECT_EQ(none.out, "");
  EXPECT_THAT(none.err, HasSubstr("no problem matches"));
}

TEST(List, GroupsHaveHeadings) {
  EXPECT_THAT(
      Shell().run("bestplay list").out,
      testing::ContainsRegex(" castle +17135 +캐슬 디펜스 +type-a +brute force, simulation\n"));
  EXPECT_EQ(Shell().run("bestplay list | grep -B1 '^# ' | grep '^[A-Z]'").out,
            "Baekjoon\nCodetree\n");
  EXPECT_EQ(Shell().run("bestplay list --by sitting --sitting 2024 --lang ko | grep 반기").out,
            "2024년 상반기\n2024년 하반기\n");
}

TEST(List, TheDocsHaveItsTables) {
  const std::string tables = Shell().run("bestplay list --markdown").out;
  ASSERT_THAT(tables, HasSubstr("`castle`"));
  EXPECT_THAT(read_file(BESTPLAY_SOURCE_DIR "/docs/problems.md", SIZE_MAX), HasSubstr(tables))
      << "paste in what `bestplay list --markdown` prints";
}

}  // namespace
}  // namespace bestplay
