#include <algorithm>

#include <nlohmann/json.hpp>

#include "base/layout.hpp"
#include "base/unicode.hpp"
#include "report/problem/listings.hpp"
#include "report/problem/origin.hpp"

namespace bestplay {
namespace {

using ListRow = std::vector<std::string>;

int order_of(const Problem* problem) {
  const std::vector<const Problem*> all = all_problems();
  return static_cast<int>(std::ranges::find(all, problem) - all.begin()) + 1;
}

/// The headings, and then a row a problem. The last column is there only in Markdown.
std::vector<ListRow> rows_of(const ProblemGroup& group, Language language, bool is_markdown) {
  std::vector<ListRow> rows{
      language == Language::korean
          ? ListRow{"순서", "id", "번호", "제목", "출제 시기", "분류", "코드트리 제목"}
          : ListRow{"#", "id", "number", "title", "sitting", "topics", "on Codetree"}};
  for (const Problem* problem : group.problems) {
    const About& about = problem->about();
    // An id is English already, and the sites know a problem only by its Korean title.
    const bool has_both_titles =
        is_markdown && language == Language::english && about.title.english != about.title.korean;
    const bool has_other_name = about.codetree && about.source != Site::codetree;
    rows.push_back({std::to_string(order_of(problem)),
                    fmt::format("{1}{0}{1}", problem->id(), is_markdown ? "`" : ""),
                    about.number > 0 ? std::to_string(about.number) : "",
                    (has_both_titles ? about.title.english + ", " : "") + about.title.korean,
                    about.sitting, join(about.tags, ", ").in(language),
                    has_other_name
                        ? fmt::format("{}, `{}`", about.codetree->title, about.codetree->slug)
                        : ""});
  }
  if (!is_markdown) {
    for (ListRow& row : rows) row.pop_back();
  }
  // A column that is empty in this group is left out.
  for (std::size_t column = rows.front().size(); column-- > 0;) {
    const auto is_filled = [&](const ListRow& row) { return !row[column].empty(); };
    if (std::any_of(rows.begin() + 1, rows.end(), is_filled)) continue;
    for (ListRow& row : rows) row.erase(row.begin() + static_cast<std::ptrdiff_t>(column));
  }
  return rows;
}

std::vector<std::string> lined_up(const std::vector<ListRow>& rows) {
  std::vector<std::string> lines(rows.size());
  for (std::size_t column = 0; column < rows.front().size(); ++column) {
    int width = 0;
    for (const ListRow& row : rows) width = std::max(width, display_width(row[column]) + 2);
    if (column + 1 == rows.front().size()) width = 0;
    for (std::size_t at = 0; at < rows.size(); ++at) lines[at] += padded(rows[at][column], width);
  }
  return lines;
}

}  // namespace

std::string problems_for_terminal(const std::vector<ProblemGroup>& groups, const Screen& screen) {
  std::vector<std::string> parts;
  for (const ProblemGroup& group : groups) {
    std::vector<std::string> lines =
        lined_up(rows_of(group, screen.language, /*is_markdown=*/false));
    lines.front() = screen.paint(Style::faint, lines.front());
    parts.push_back(fmt::format("{}\n{}\n",
                                screen.paint(Style::bold, group.value.name.in(screen.language)),
                                join(lines, "\n")));
  }
  return join(parts, "\n");
}

std::string problems_as_markdown(const std::vector<ProblemGroup>& groups, Language language) {
  std::vector<std::string> parts;
  for (const ProblemGroup& group : groups) {
    std::string& part = parts.emplace_back("## " + group.value.name.in(language) + "\n\n");
    const std::vector<ListRow> rows = rows_of(group, language, /*is_markdown=*/true);
    for (const ListRow& row : rows) {
      part += fmt::format("| {} |\n", join(row, " | "));
      if (&row == &rows.front())
        part += fmt::format("|{}|\n", join(ListRow(row.size(), "---"), "|"));
    }
  }
  return join(parts, "\n");
}

Json problems_as_json(const std::vector<const Problem*>& problems, Language language) {
  Json all = Json::array();
  for (const Problem* problem : problems) {
    const About& about = problem->about();
    Json tags = Json::array();
    for (const Text& tag : about.tags) tags.push_back(tag.in(language));
    const Json codetree =
        about.codetree ? Json{{"title", about.codetree->title}, {"slug", about.codetree->slug}}
                       : Json();
    all.push_back({{"id", problem->id()},
                   {"number", number_as_json(about)},
                   {"title", about.title.in(language)},
                   {"titles", {{"en", about.title.english}, {"ko", about.title.korean}}},
                   {"tags", tags},
                   {"order", order_of(problem)},
                   {"level", about.level},
                   {"seconds", about.seconds},
                   {"megabytes", about.megabytes},
                   {"source", source_id(about)},
                   {"sitting", about.sitting.empty() ? Json() : Json(about.sitting)},
                   {"codetree", codetree}});
  }
  return all;
}

std::string as_json_lines(const Json& array) {
  std::string lines;
  for (const Json& element : array) lines += readable_json_line(element);
  return lines;
}

}  // namespace bestplay
