#include <algorithm>

#include "cli/command.hpp"
#include "core/layout.hpp"
#include "core/unicode.hpp"

namespace bestplay::cli {
namespace {

/// A line of the catalogue, with the example that stands for it.
struct Entry {
  const MistakeKind* kind;
  std::vector<std::string> ids{};
  std::string example_id{};
  Case input{};
  int wrong_answer = 0;
};

/// The smallest input of the suite that shows the mistake, shrunk until no simpler one does.
std::optional<Case> smallest_input(const Exercise& exercise, const std::vector<Case>& by_size,
                                   const Model& model) {
  const auto shows = [&](const Case& input) { return model(input) != exercise.answer(input); };
  std::optional<Case> smallest;
  for (std::vector<Case> inputs = by_size;; inputs = exercise.simpler(*smallest)) {
    const auto found = std::ranges::find_if(inputs, shows);
    if (found == inputs.end()) return smallest;
    smallest = *found;
  }
}

std::vector<Entry> entries_of(const Exercise& exercise, const Suite& suite) {
  std::vector<Case> by_size = suite.inputs();
  std::ranges::sort(by_size, is_smaller);
  std::vector<Entry> entries;
  for (int index = 0; index < std::ssize(exercise.mistakes()); ++index) {
    const Mistake& mistake = exercise.mistakes()[index];
    if (entries.empty() || entries.back().kind != mistake.kind) entries.push_back({mistake.kind});
    Entry& entry = entries.back();
    if (entry.ids.empty() || entry.ids.back() != mistake.id) entry.ids.push_back(mistake.id);
    if (!entry.example_id.empty()) continue;
    const Model model = exercise.model({index});
    if (const auto input = smallest_input(exercise, by_size, model)) {
      entry.example_id = mistake.id;
      entry.input = *input;
      entry.wrong_answer = model(*input);
    }
  }
  return entries;
}

std::string as_json(const Exercise& exercise, const Entry& entry, Language language) {
  std::vector<std::string> ids(entry.ids.size());
  std::ranges::transform(entry.ids, ids.begin(), json_string);
  return fmt::format(R"({{"id":{},"summary":{},"rule":{},"where":{},"ids":[{}],)"
                     R"("example":{{"id":{},"input":{},"expected":"{}","actual":"{}"}}}})"
                     "\n",
                     json_string(entry.kind->id), json_string(entry.kind->plays_as_if.in(language)),
                     json_string(entry.kind->rule.in(language)),
                     json_string(entry.kind->where.in(language)), join(ids, ","),
                     json_string(entry.example_id), json_string(exercise.format(entry.input)),
                     exercise.answer(entry.input), entry.wrong_answer);
}

std::string as_text(const Exercise& exercise, const Entry& entry, Language language) {
  const bool family = entry.example_id != entry.kind->id;
  const Text title =
      family ? text("{}:... ({} in all; the example is {})", "{}:... (모두 {}가지, 예: {})",
                    entry.kind->id, entry.ids.size(), entry.example_id)
             : verbatim(entry.kind->id);
  const Text example =
      text("{}  gives {}, not {}", "{0}  정답 {2}, 출력 {1}", exercise.one_line(entry.input),
           entry.wrong_answer, exercise.answer(entry.input));
  return Console::painter()(Style::bold, title.in(language)) + '\n' +
         hanging("  ", (Text{"As if ", ""} + entry.kind->plays_as_if).in(language) + '.',
                 Console::width() - 1) +
         "  " + example.in(language) + '\n';
}

Exit run_mistakes(const Invocation& invocation) {
  Console& console = invocation.console;
  const Exercise& exercise = invocation.game.exercise();
  const Suite suite = suite_of(exercise);
  const bool json = invocation.settings.has("--json");
  std::string page;
  for (const Entry& entry : entries_of(exercise, suite)) {
    page += (json ? as_json : as_text)(exercise, entry, console.language());
  }
  const auto list = [&](const Text& title, const std::vector<std::string>& ids) {
    if (json || ids.empty()) return;
    page += '\n' + console.say(title) + '\n' + hanging("  ", join(ids, ", "), Console::width() - 1);
  };
  list({"Harmless: these change the answer of no contest input.",
        "무해한 변형: 어떤 입력에서도 답이 달라지지 않습니다."},
       suite.harmless);
  list({"No input was found whose answer these change.",
        "답이 달라지는 입력을 찾지 못한 변형입니다."},
       suite.unseen);
  console.print(page);
  return Exit::done;
}

}  // namespace

Command mistakes_command() {
  return {
      .operands = "",
      .most_operands = 0,
      .summary = {"List the known mistakes, each with a smallest input that shows it.",
                  "알려진 실수를, 그 실수가 드러나는 가장 작은 입력과 함께 보여 줍니다."},
      .options = {{"--json",
                   "",
                   {"one JSON object a line, with every member of each family",
                    "묶음에 속한 모든 실수를 포함해 JSON을 한 줄에 하나씩 출력합니다"}}},
      .example = "bestplay mistakes castle",
      .run = run_mistakes,
  };
}

}  // namespace bestplay::cli
