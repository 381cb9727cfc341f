#include <algorithm>

#include <nlohmann/json.hpp>

#include "base/layout.hpp"
#include "base/unicode.hpp"
#include "report/problem/listings.hpp"

namespace bestplay {

std::string problems_for_terminal(const Screen& screen) {
  using Row = std::vector<std::string>;
  const Language other = screen.language == Language::korean ? Language::english : Language::korean;
  std::vector<Row> rows{screen.language == Language::korean
                            ? Row{"순서", "id", "번호", "제목", "", "분류"}
                            : Row{"#", "id", "number", "title", "", "tags"}};
  for (const Problem* problem : all_problems()) {
    const About& about = problem->about();
    rows.push_back({std::to_string(rows.size()), std::string(problem->id()),
                    std::to_string(about.number), about.title.in(screen.language),
                    about.title.in(other), join(about.tags, ", ").in(screen.language)});
  }
  std::vector<std::string> lines(rows.size());
  for (std::size_t column = 0; column < rows.front().size(); ++column) {
    int width = 0;
    for (const Row& row : rows) width = std::max(width, display_width(row[column]) + 2);
    if (column + 1 == rows.front().size()) width = 0;
    for (std::size_t at = 0; at < rows.size(); ++at) lines[at] += padded(rows[at][column], width);
  }
  lines.front() = screen.paint(Style::bold, lines.front());
  return join(lines, "\n") + '\n';
}

Json problems_as_json(Language language) {
  Json all = Json::array();
  for (int order = 1; const Problem* problem : all_problems()) {
    const About& about = problem->about();
    Json tags = Json::array();
    for (const Text& tag : about.tags) tags.push_back(tag.in(language));
    all.push_back({{"id", problem->id()},
                   {"number", about.number},
                   {"title", about.title.in(language)},
                   {"titles", {{"en", about.title.english}, {"ko", about.title.korean}}},
                   {"tags", tags},
                   {"order", order++},
                   {"level", about.level},
                   {"seconds", about.seconds},
                   {"megabytes", about.megabytes}});
  }
  return all;
}

std::string as_json_lines(const Json& array) {
  std::string lines;
  for (const Json& element : array) lines += readable_json_line(element);
  return lines;
}

}  // namespace bestplay
