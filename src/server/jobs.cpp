#include "server/jobs.hpp"

#include "base/printable.hpp"
#include "kit/naming.hpp"
#include "os/interrupt.hpp"
#include "os/process.hpp"
#include "runner/local_session.hpp"
#include "runner/machine_budget.hpp"
#include "server/parts.hpp"
#include "server/store.hpp"

namespace bestplay::server {
namespace {

void tell(const Json& finding) {
  if (!tell_parent(json_line(finding))) throw Interrupted();  // The page has gone.
}

Submission submission_in(const Json& order, const Store& store) {
  const Json& request = order.at("request");
  const Toolchain& toolchain = toolchain_called(request.at("toolchain"));
  std::string source = request.at("source");
  if (source.size() > largest_source)
    fail("The program is too large: over {} KB.", "프로그램이 너무 큽니다({} KB 초과).",
         largest_source / 1024);
  Submission submission{.path = store.draft_path({order.at("problem"), std::string(toolchain.id)}),
                        .toolchain = &toolchain,
                        .text = std::move(source)};
  submission.is_sandboxed = order.at("sandbox");
  return submission;
}

/// Nothing if the problem now refuses it or answers it otherwise. Data that was stored with no
/// record of the problem's contents may be of any problem that lay at that path.
std::optional<std::string> if_still_valid(const own::OwnProblem& problem,
                                          const FailingInput& failing) {
  try {
    std::string input = problem.read(failing.input);
    const std::string answer = failing.answer();
    if (answer.empty() ||
        problem.ruling_on(input, problem.answer(input), answer).kind == Ruling::Kind::right)
      return input;
    return std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

void add_earlier_failures(const Store& store, const AnyProblem& problem, const own::OwnProblem* own,
                          CheckRequest& request) {
  for (const FailingInput& failing :
       store.failing_inputs(std::string(problem.id()), problem.playable())) {
    if (const auto input = own != nullptr ? if_still_valid(*own, failing) : failing.input)
      request.given_inputs.push_back({"", *input});
  }
}

void check_and_keep(const AnyProblem& problem, own::OwnProblem* own, const Json& order) {
  constexpr double seconds_between_progress = 0.2;
  const Store store;
  const Submission submission = submission_in(order, store);
  bool is_kept = false;
  const auto keep = [&](const VerdictFinding& found) {
    if (std::exchange(is_kept, true)) return;
    try {
      store.add_attempt(problem, submission, found);
    } catch (const Error& error) {
      tell({{"unkept", json_of(text_of(error))}});
    }
  };
  const MachineBudget clock;
  Deadline next_progress = 0;
  const auto listener = [&](const Finding& finding) {
    throw_if_interrupted();  // A cancelled check has no verdict.
    if (std::holds_alternative<ProgressFinding>(finding)) {
      if (clock.now() < next_progress) return;
      next_progress = clock.after(seconds_between_progress);
    }
    // Kept as soon as it is known, since the rest may be cancelled.
    if (const auto* verdict = std::get_if<VerdictFinding>(&finding)) keep(*verdict);
    tell(finding_as_json(finding, std::nullopt));
  };
  try {
    CheckRequest request{.audience = {source_name(*submission.toolchain)}};
    if (own != nullptr) own->prepare(request, listener);
    add_earlier_failures(store, problem, own, request);
    check(problem, submission, request, listener);
  } catch (const Interrupted&) {
    keep({.verdict = Verdict::incomplete});
    throw;
  }
}

/// Throws `Error` for one that is bad, or too large to answer at once.
std::unique_ptr<Input> quick_input(const Problem& problem, const std::string& words) {
  std::unique_ptr<Input> input = problem.read(words);
  if (!input->is_quick()) fail(outside_contest(input->beyond_contest().value_or(Text{})));
  return input;
}

void run(const AnyProblem& problem, CheckRequest request, const Json& order) {
  const ValidInput input = problem.valid_input(order.at("request").at("input"));
  request.given_inputs = {{"", input.text}};
  if (input.beyond_contest)
    request.warnings.push_back(
        {WarningKind::outside_limits, {outside_contest(*input.beyond_contest)}});
  tell(json_of(run_once(problem, submission_in(order, Store()), request)));
}

Json flaw_of(const Error& error) {
  return {{"line", error.location() != nullptr ? Json(error.location()->line) : Json()},
          {"cause", json_of(text_of(error.cause()))}};
}

void play(const Problem& problem, const Json& asked) {
  try {
    const std::unique_ptr<Input> input = quick_input(problem, asked.at("input"));
    ReplayRequest request{.is_for_workbench = true};
    if (asked.contains("mistake"))
      request.mistakes = mistakes_named(asked["mistake"], problem, *input);
    const std::optional<int> first =
        asked.contains("first") ? std::optional(asked["first"].get<int>()) : std::nullopt;
    tell(play_part(make_replay(problem, *input, request), first, input->beyond_contest()));
  } catch (const Error& error) {
    tell({{"flaw", flaw_of(error)}});
  }
}

/// A problem of the user's own has an answer to play, and no replay.
void run_or_answer(own::OwnProblem& problem, const Json& order) {
  CheckRequest request;
  problem.prepare(request);
  const std::string typed = order.at("request").at("input");
  if (order.at("kind").get<std::string>() == "run") return run(problem, request, order);
  try {
    tell(answer_part(problem.answer(problem.read(typed))));
  } catch (const Error& error) {
    tell({{"flaw", {{"line", nullptr}, {"cause", json_of(text_of(error))}}}});
  }
}

void obey_for_own_problem(const Json& order) {
  const Json& wanted = order.at("own");
  own::Layout layout = own::layout_of(wanted.at("given").get<own::Given>());
  // Its verdict would be kept under a problem that it is not about.
  if (fingerprint_of(layout).contents != wanted.at("contents").get<std::string>())
    return tell({{"problemChanged", true}});
  layout.id = order.at("problem");
  own::OwnProblem problem(std::move(layout));
  catch_interrupts();
  if (order.at("kind").get<std::string>() == "check")
    return check_and_keep(problem, &problem, order);
  run_or_answer(problem, order);
}

void obey(const Json& order) {
  if (!order.at("own").is_null()) return obey_for_own_problem(order);
  const Problem& problem = problem_meant(order.at("problem").get<std::string>());
  const std::string kind = order.at("kind");
  // A replay has nothing to clean up, and just dies.
  if (kind == "play") return play(problem, order.at("request"));
  catch_interrupts();
  if (kind == "check") return check_and_keep(problem, nullptr, order);
  run(problem, {}, order);
}

}  // namespace

int do_job() {
  end_with_parent();
  Json last{{"done", true}};
  try {
    obey(Json::parse(stdin));
  } catch (const Interrupted&) {
    return 1;
  } catch (const Error& error) {
    last = {{"error", json_of(text_of(error))}};
  } catch (const std::exception& error) {
    last = {{"error", json_of(verbatim(printable(error.what(), 300)))}};
  }
  return tell_parent(json_line(last)) ? 0 : 1;
}

}  // namespace bestplay::server
