#include <algorithm>

#include <nlohmann/json.hpp>

#include "base/layout.hpp"
#include "judge/shrink.hpp"
#include "kit/suite.hpp"
#include "report/findings.hpp"
#include "report/problem/listings.hpp"

namespace bestplay {
namespace {

/// One kind of mistake, with an input on which one of its members gives a wrong answer.
struct ListedKind {
  const MistakeKind* kind;
  std::vector<std::string> ids{};
  std::string example_id{};  ///< Empty if no input of the suite shows any member.
  std::string input{};
  Output right{};
  std::optional<Output> wrong{};
};

std::vector<ListedKind> entries_of(const Problem& problem, const Suite& suite) {
  std::vector<std::string> by_size = suite.inputs();
  std::ranges::sort(by_size, is_smaller);
  std::vector<ListedKind> entries;
  for (int index = 0; index < std::ssize(problem.mistakes()); ++index) {
    const Mistake& mistake = problem.mistakes()[index];
    if (entries.empty() || entries.back().kind != mistake.kind) entries.push_back({mistake.kind});
    ListedKind& entry = entries.back();
    if (entry.ids.empty() || entry.ids.back() != mistake.id) entry.ids.push_back(mistake.id);
    if (!entry.example_id.empty()) continue;
    const Model model = problem.model({index});
    const auto shows = [&](const std::string& input) {
      return model(input) != problem.answer(input);
    };
    const auto found = std::ranges::find_if(by_size, shows);
    if (found == by_size.end()) continue;
    entry.example_id = mistake.id;
    entry.input = shrink_while(problem, *found, shows);
    entry.right = problem.answer(entry.input);
    entry.wrong = model(entry.input);
  }
  std::erase_if(entries, [](const ListedKind& entry) { return entry.example_id.empty(); });
  return entries;
}

std::string entry_for_terminal(const Problem& problem, const ListedKind& entry,
                               const Screen& screen) {
  const bool family = entry.example_id != entry.kind->id;
  const Text title =
      family ? text("{}:... ({} in all; the example is {})", "{}:... (모두 {}가지, 예: {})",
                    entry.kind->id, entry.ids.size(), entry.example_id)
             : verbatim(entry.kind->id);
  const Text outcome = entry.wrong ? text("gives {}, not {}", "정답 {1}, 출력 {0}",
                                          entry.wrong->in_a_sentence(), entry.right.in_a_sentence())
                                   : text("never ends; the answer is {}", "정답 {}, 끝나지 않음",
                                          entry.right.in_a_sentence());
  return screen.paint(Style::bold, title.in(screen.language)) + '\n' +
         hanging("  ", (Text{"As if ", ""} + entry.kind->plays_as_if).in(screen.language) + '.',
                 screen.width - 1) +
         "  " + problem.one_line(entry.input) + "  " + outcome.in(screen.language) + '\n';
}

}  // namespace

std::string mistakes_for_terminal(const Problem& problem, const Screen& screen) {
  const Suite suite = suite_of(problem);
  std::string page;
  for (const ListedKind& entry : entries_of(problem, suite)) {
    page += entry_for_terminal(problem, entry, screen);
  }
  const auto list = [&](const Text& title, const std::vector<std::string>& ids) {
    if (ids.empty()) return;
    page +=
        '\n' + title.in(screen.language) + '\n' + hanging("  ", join(ids, ", "), screen.width - 1);
  };
  list({"Harmless: these change the answer of no contest input.",
        "무해한 변형: 어떤 입력에서도 답이 달라지지 않습니다."},
       suite.harmless);
  list({"No input was found whose answer these change.",
        "답이 달라지는 입력을 찾지 못한 변형입니다."},
       suite.unseen);
  return page;
}

Json mistakes_as_json(const Problem& problem, Language language) {
  Json all = Json::array();
  for (const ListedKind& entry : entries_of(problem, suite_of(problem))) {
    all.push_back({{"id", entry.kind->id},
                   {"summary", entry.kind->plays_as_if.in(language)},
                   {"rule", entry.kind->rule.in(language)},
                   {"where", entry.kind->where.in(language)},
                   {"ids", entry.ids},
                   {"example",
                    {{"id", entry.example_id},
                     {"input", entry.input},
                     {"expected", entry.right.trimmed()},
                     {"actual", entry.wrong ? Json(entry.wrong->trimmed()) : Json()}}}});
  }
  return all;
}

}  // namespace bestplay
