#include "mcp/tools.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "base/printable.hpp"
#include "kit/naming.hpp"
#include "report/problem/answer_words.hpp"
#include "report/problem/listings.hpp"
#include "report/problem/statement.hpp"
#include "report/render/json.hpp"
#include "report/render/markdown.hpp"
#include "runner/local_session.hpp"
#include "session/play.hpp"

namespace bestplay::mcp {
namespace {

/// An assistant reads all that it is given, so a flood of output would push out the conversation.
constexpr std::size_t longest_text = 24'000;
constexpr std::size_t longest_member = 4'000;
constexpr int turns_shown = 10;
constexpr double most_seconds = 120;

struct Call {
  const Json& arguments;
  const Policy& policy;
  const Listener& listener;

  [[nodiscard]] const Problem& problem() const {
    const Json& name = arguments.at("problem");
    return problem_meant(name.is_string() ? name.get<std::string>() : name.dump());
  }
  [[nodiscard]] std::optional<std::string> word(const char* name) const {
    if (!arguments.contains(name)) return std::nullopt;
    return arguments[name].get<std::string>();
  }
  [[nodiscard]] Submission submission() const {
    Submission made =
        source_text(arguments.at("source"), toolchain_called(arguments.at("toolchain")));
    made.is_sandboxed = policy.uses_sandbox();
    return made;
  }
  [[nodiscard]] Screen screen() const { return {.language = policy.language}; }
};

struct Reply {
  std::string text;
  Json data{};
};

std::string shortened(std::string words, std::size_t most) {
  if (words.size() <= most) return words;
  std::size_t end = most;
  while ((words[end] & 0xC0) == 0x80 && end > 0) --end;  // Not within a character.
  return fmt::format("{}\n[... {} more bytes]", words.substr(0, end), words.size() - end);
}

void shorten_strings(Json& data) {
  if (data.is_string()) data = shortened(data, longest_member);
  if (data.is_structured()) std::ranges::for_each(data, shorten_strings);
}

void add_given_input(const Problem& problem, const std::string& typed, CheckRequest& request) {
  const ValidInput input = problem.valid_input(typed);
  request.given_inputs.push_back({"input", input.text, !input.beyond_contest});
}

Reply list_tool(const Call& call) {
  return {problems_for_terminal(grouped_by(Facet::source, all_problems()), call.screen()),
          {{"problems", problems_as_json(all_problems(), call.policy.language)}}};
}

Reply rules_tool(const Call& call) {
  return {statement_for_terminal(call.problem(), call.screen()),
          statement_as_json(call.problem(), call.policy.language)};
}

Reply check_tool(const Call& call) {
  const Problem& problem = call.problem();
  const Submission submission = call.submission();
  const Hint hint =
      std::min(hint_called(call.word("hint").value_or("line")), call.policy.most_hint);
  CheckRequest request{.audience = {submission.path, hint}};
  if (const auto input = call.word("input")) add_given_input(problem, *input, request);
  request.search_seconds =
      std::clamp(call.arguments.value("budget", request.search_seconds), 0.0, most_seconds);
  if (hint == Hint::rule) request.repair_seconds = 0;

  DoneFinding done;
  check(problem, submission, request, [&](const Finding& finding) {
    call.listener(finding);
    if (const auto* whole = std::get_if<DoneFinding>(&finding)) done = *whole;
  });
  // Unlike --json, the data keeps to the hint level too.
  if (hint == Hint::rule) done.lines = {};
  if (hint == Hint::rule && done.behaviour.cost) done.behaviour.cost->lines.clear();
  for (SuspectLine& suspect : done.lines.suspects) {
    if (hint != Hint::fix) suspect.fix.reset();
  }
  for (Remark& remark : done.remarks) remark.option_tip = {};  // An assistant has no command line.
  return {as_markdown(done, call.policy.language), report_as_json(done, call.policy.language)};
}

Reply run_tool(const Call& call) {
  CheckRequest request;
  if (const auto input = call.word("input")) add_given_input(call.problem(), *input, request);
  RunFinding run = run_once(call.problem(), call.submission(), request);
  if (run.streams) {
    // Each is cut by itself, so that the remarks after them are not lost.
    run.streams->output = shortened(run.streams->output, longest_member);
    run.streams->errors = shortened(run.streams->errors, longest_member);
  }
  Json data = json_of(run, call.policy.language);
  data.erase("remarks");
  return {as_markdown(run, call.policy.language), data};
}

Reply solve_tool(const Call& call) {
  const Problem& problem = call.problem();
  const std::string input = problem.valid_input(call.arguments.at("input")).text;
  const Answer answer = problem.read(input)->solve({}, /*with_plan=*/true);
  return {answer.output.text(), answer_as_json(problem, answer)};
}

Reply show_tool(const Call& call) {
  const Problem& problem = call.problem();
  const std::string input = problem.valid_input(call.arguments.at("input")).text;
  const Replay replay =
      play(problem, *problem.read(input),
           {.plan = plan_in(call.word("plan"), problem), .mistakes = call.word("mistake")});
  TurnRange turns = opening_turns(replay, turns_shown);
  if (call.arguments.contains("first_turn")) {
    turns.first =
        std::clamp(call.arguments["first_turn"].get<int>(), 1, std::max(replay.turns(), 1));
    turns.last = turns.first + turns_shown - 1;
  }
  return {replay_for_terminal(replay, turns, call.screen())};
}

struct Tool {
  std::string_view name;
  std::string_view description;
  std::vector<std::string> required;
  std::vector<std::string> optional;
  Reply (*reply)(const Call&);

  [[nodiscard]] bool takes(const std::string& argument) const {
    return std::ranges::count(required, argument) + std::ranges::count(optional, argument) > 0;
  }
};

// An assistant reads these, and no learner does, so they are in English alone.
const std::vector<Tool>& tools() {
  static const std::vector<Tool> all{
      {"list",
       "List the coding-test problems that bestplay knows, with their ids, titles and numbers.",
       {},
       {},
       list_tool},
      {"rules", "Get a problem's statement, limits and examples.", {"problem"}, {}, rules_tool},
      {"check",
       "Judge a program. A wrong one gets the smallest input on which it fails, the rule that it "
       "misreads and the line to look at, all found by running it. Use this before you guess at a "
       "bug, and again to test your fix. It takes 5 to 45 seconds.",
       {"problem", "source", "toolchain"},
       {"hint", "input", "budget"},
       check_tool},
      {"run",
       "Run a program once, on your input or on the first example, and get all that it prints.",
       {"problem", "source", "toolchain"},
       {"input"},
       run_tool},
      {"solve", "Get the right answer to an input.", {"problem", "input"}, {}, solve_tool},
      {"show",
       "Replay an input by the true rules, ten turns at a time, as text.",
       {"problem", "input"},
       {"mistake", "plan", "first_turn"},
       show_tool},
  };
  return all;
}

/// JSON Schema.
Json schema_of(const std::string& argument) {
  const auto described = [](const char* type, const char* description) {
    return Json{{"type", type}, {"description", description}};
  };
  Json all{
      {"problem", described("string", "An id, a number or a title, such as castle or 17135.")},
      {"source", described("string", "The whole program. It reads standard input.")},
      {"toolchain", described("string", "The program's language.")},
      {"input",
       described("string", "An input, as the judge would give it. A check tries it first.")},
      {"hint", described("string",
                         "How much to give away: the rule, the line (default), or a tested "
                         "diff. The learner may have set a lower limit; respect it.")},
      {"budget", described("number", "CPU seconds for random inputs after the suite (default 5).")},
      {"mistake",
       described("string", "A mistake's id from a check, to play beside the true rules.")},
      {"plan",
       described("string", "The choices to play in place of the best, such as 1,3,5 or U,L.")},
      {"first_turn", described("integer", "The first turn to show, from 1.")}};
  all["toolchain"]["enum"] = split(toolchain_ids(), '|');
  all["hint"]["enum"] = ids_of(Hint());
  return all.at(argument);
}

const Tool* tool_called(const std::string& name) {
  const auto found = std::ranges::find(tools(), name, &Tool::name);
  return found != tools().end() ? &*found : nullptr;
}

void require_fitting(const Tool& tool, const Json& arguments) {
  for (const std::string& name : tool.required) {
    if (!arguments.contains(name))
      fail("{} needs the argument '{}'", "{} 도구에는 '{}' 인자가 필요합니다", tool.name, name);
  }
  for (const auto& [name, value] : arguments.items()) {
    if (!tool.takes(name))
      fail("{} has no argument '{}'", "{} 도구에는 '{}' 인자가 없습니다", tool.name,
           printable(name, 40));
    const std::string type = schema_of(name)["type"];
    // Assistants often give a problem's number as a number.
    if (type == "string" ? value.is_string() || (name == "problem" && value.is_number())
                         : value.is_number())
      continue;
    fail("the argument '{}' must be of type {}", "'{}' 인자의 타입은 {}이어야 합니다", name, type);
  }
}

Json result_of(const std::string& words) {
  return {{"content", Json::array({{{"type", "text"}, {"text", shortened(words, longest_text)}}})}};
}

}  // namespace

Json describe_tools() {
  Json described = Json::array();
  for (const Tool& tool : tools()) {
    Json properties = Json::object();
    for (const auto& names : {tool.required, tool.optional}) {
      for (const std::string& name : names) properties[name] = schema_of(name);
    }
    described.push_back(
        {{"name", tool.name},
         {"description", tool.description},
         {"inputSchema",
          {{"type", "object"}, {"properties", properties}, {"required", tool.required}}},
         {"annotations", {{"readOnlyHint", !tool.takes("source")}}}});
  }
  return {{"tools", described}};
}

std::optional<bool> runs_a_program(const std::string& tool) {
  const Tool* found = tool_called(tool);
  return found != nullptr ? std::optional(found->takes("source")) : std::nullopt;
}

Json call_tool(const std::string& name, const Json& arguments, const Policy& policy,
               const Listener& listener) {
  const Tool& tool = *tool_called(name);
  try {
    require_fitting(tool, arguments);
    Reply reply = tool.reply({arguments, policy, listener});
    Json result = result_of(reply.text);
    shorten_strings(reply.data);
    if (!reply.data.is_null()) result["structuredContent"] = std::move(reply.data);
    return result;
  } catch (const Error& error) {
    Json result = result_of(text_of(error).in(policy.language));
    result["isError"] = true;
    return result;
  }
}

}  // namespace bestplay::mcp
