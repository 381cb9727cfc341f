#include <algorithm>

#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "report/problem/listings.hpp"

namespace bestplay::cli {
namespace {

Facet facet_named(std::string_view name) {
  return static_cast<Facet>(std::ranges::find(facet_names, name) - facet_names.begin());
}

Exit run_list(const Invocation& invocation) {
  Console& console = invocation.console;
  const Settings& settings = invocation.settings;
  std::vector<const Problem*> problems = all_problems();
  for (const std::string_view facet : facet_names) {
    for (const std::string& wanted : settings.all(fmt::format("--{}", facet)))
      keep_only(facet_named(facet), wanted, problems);
  }
  if (problems.empty()) console.note({"no problem matches", "조건에 맞는 문제가 없습니다"});
  const std::vector<ProblemGroup> groups =
      grouped_by(facet_named(settings.word("--by").value_or("source")), problems);
  if (settings.has("--json")) {
    console.print(as_json_lines(problems_as_json(problems, console.language())));
  } else if (settings.has("--markdown")) {
    console.print(problems_as_markdown(groups, console.language()));
  } else {
    console.print(problems_for_terminal(groups, console.screen()));
  }
  return Exit::done;
}

}  // namespace

Subcommand list_command() {
  return {
      .name = "list",
      .summary = {"List the problems, in an order to learn them in.",
                  "문제 목록을 공부하기 좋은 순서로 보여 줍니다."},
      .options =
          {{"--by",
            "source|sitting|topic|level",
            {"how to group them (default: source)", "묶는 기준(기본값: source)"}},
           {"--source",
            "SITE",
            {"only baekjoon's or codetree's", "baekjoon 또는 codetree의 문제만 보여 줍니다"}},
           {"--sitting",
            "WHEN",
            {"only those of 2023, 2023-2 or type-a, say",
             "그 시기에 나온 문제만 보여 줍니다(예: 2023, 2023-2, type-a)"}},
           {"--topic",
            "TOPIC",
            {"only those with this topic, such as bfs",
             "그 분류의 문제만 보여 줍니다(예: bfs, 회전)"}},
           {"--level",
            "N",
            {"only those of this level, from 1 to 5", "그 단계(1~5)의 문제만 보여 줍니다"}},
           {"--markdown", "", {"tables in Markdown", "마크다운 표로 출력합니다"}},
           {"--json", "", {"one JSON object a problem", "문제마다 JSON을 한 줄씩 출력합니다"}}},
      .naming = Naming::none,
      .example = "bestplay list --source codetree --by sitting",
      .run = run_list,
  };
}

}  // namespace bestplay::cli
