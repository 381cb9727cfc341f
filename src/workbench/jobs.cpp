#include "workbench/jobs.hpp"

#include "base/printable.hpp"
#include "kit/described/numbered_cases.hpp"
#include "kit/naming.hpp"
#include "os/interrupt.hpp"
#include "os/process.hpp"
#include "os/sandbox.hpp"
#include "own/problem.hpp"
#include "own/proposal.hpp"
#include "report/true_play.hpp"
#include "runner/local_session.hpp"
#include "session/play.hpp"
#include "workbench/kept_problems.hpp"
#include "workbench/page_parts.hpp"
#include "workbench/store.hpp"

namespace bestplay::workbench {
namespace {

template <class Message>
void tell(const Message& message) {
  if (!tell_parent(json_line(json_of(message)))) throw Interrupted();  // The page has gone.
}

Submission submission_in(const Json& order, const Store& store) {
  const Json& request = order.at("request");
  const Toolchain& toolchain = toolchain_called(request.at("toolchain"));
  Submission submission = source_text(request.at("source"), toolchain);
  submission.path = store.draft_path({order.at("problem"), std::string(toolchain.id)});
  submission.is_sandboxed = order.at("sandbox");
  return submission;
}

/// Nothing if the problem now refuses the input. A problem of the user's own may also answer it
/// otherwise now: data that was stored with no record of its contents may be of any problem that
/// lay at that path.
std::optional<std::string> if_still_valid(const AnyProblem& problem, const FailingInput& failing) {
  if (problem.has_schema()) return failing.input;
  try {
    std::string input = problem.valid_input(failing.input).text;
    const std::string answer = failing.answer();
    if (answer.empty() ||
        problem.ruling_on(input, problem.answer(input), answer).kind == Ruling::Kind::right)
      return input;
    return std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

/// Passes a check's findings on to the page, with their pictures, and keeps the attempt.
class CheckJob {
 public:
  CheckJob(const AnyProblem& problem, const Json& order)
      : problem_(problem), submission_(submission_in(order, store_)) {
    if (!order.at("jobs").is_null()) jobs_ = order["jobs"].get<int>();
  }

  void run(own::OwnProblem* own) {
    const Listener listener = [&](const Finding& finding) {
      throw_if_interrupted();  // A cancelled check has no verdict.
      std::visit([&](const auto& one) { take(one); }, finding);
    };
    try {
      CheckRequest request{.audience = {source_name(*submission_.toolchain)}};
      request.repair_seconds += submission_.toolchain->more_repair_seconds;
      if (own != nullptr) own->prepare(request, listener);
      for (const FailingInput& failing :
           store_.failing_inputs(std::string(problem_.id()), problem_.playable())) {
        if (const auto input = if_still_valid(problem_, failing))
          request.given_inputs.push_back({"", *input});
      }
      check(problem_, submission_, request, listener, jobs_);
    } catch (const Interrupted&) {
      keep({.verdict = Verdict::incomplete});
      throw;
    }
  }

 private:
  template <class Other>
  static void take(const Other& finding) {
    tell(finding);
  }
  void take(const VerdictFinding& found) {
    keep(found);  // Now, since the rest may be cancelled.
    tell(for_page(found));
    if (!found.counterexample) return;
    const std::string last_case =
        own_inputs_in(problem_, found.form, found.counterexample->input).back();
    if (!has_replay(problem_, last_case)) return;
    played_input_ = problem_.playable()->read(last_case);
    tell(Pictures{opening_picture(make_replay(problem_, *played_input_, {}))});
  }
  void take(const RuleFinding& found) {
    tell(found);
    if (!played_input_) return;
    ReplayRequest request{.is_for_workbench = true};
    if (!found.diagnosis.empty()) request.mistakes = found.diagnosis.front().made;
    // With a mistake, the plan may be another than the first picture's.
    const Replay replay = make_replay(problem_, *played_input_, request);
    tell(Pictures{opening_picture(replay), part_of(replay, {})});
  }
  static void take(const DoneFinding& done) { tell(for_page(done)); }

  void keep(const VerdictFinding& found) {
    if (std::exchange(is_kept_, true)) return;
    try {
      store_.add_attempt(problem_, submission_, found);
    } catch (const Error& error) {
      tell(NotKept{text_of(error)});
    }
  }

  const AnyProblem& problem_;
  Store store_;
  Submission submission_;
  std::optional<int> jobs_;
  std::unique_ptr<Input> played_input_;
  bool is_kept_ = false;
};

void run_job(const AnyProblem& problem, CheckRequest request, const Json& order) {
  const ValidInput input = problem.valid_input(order.at("request").at("input"));
  request.given_inputs = {{"", input.text, !input.beyond_contest}};
  tell(for_page(run_once(problem, submission_in(order, Store()), request)));
}

/// A problem that cannot be played has only an answer.
Played played(const AnyProblem& problem, const Json& asked) {
  const ValidInput input = problem.valid_input(asked.at("input"));
  if (problem.playable() == nullptr) return {shown_stream(problem.answer(input.text).trimmed())};
  PlayRequest request{.is_for_workbench = true};
  if (asked.contains("mistake")) request.mistakes = asked["mistake"].get<std::string>();
  const Replay replay = play(problem, *problem.playable()->read(input.text), request);
  return {
      shown_stream(replay.best.output.trimmed()),
      input.beyond_contest ? std::optional(outside_contest(*input.beyond_contest)) : std::nullopt,
      part_of(replay,
              asked.contains("first") ? std::optional(asked["first"].get<int>()) : std::nullopt)};
}

/// One of the suite's inputs that is short enough to copy by hand: each is there to catch
/// something.
Generated generated(const AnyProblem& problem, std::uint64_t seed) {
  std::vector<std::string> inputs = problem.suite_inputs();
  std::erase_if(inputs, is_huge);
  if (inputs.empty()) fail("All its tests are too large.", "테스트가 모두 너무 큽니다.");
  return {Random(seed).pick(inputs)};
}

/// Tells the line of what the user has typed wrongly.
void tell_flaw_in(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    const Error::Location* location = error.location();
    tell(BadInput{location != nullptr ? std::optional(location->line) : std::nullopt,
                  text_of(error.cause())});
  }
}

void propose_job(const Json& pasted) {
  const Scratch scratch;
  own::Given given;
  tell_flaw_in([&] { given = parts_of_pasted(Store(), pasted, scratch.path()); });
  if (given.empty()) return;
  if (sandbox_trouble()) given["--no-sandbox"] = {};
  catch_interrupts();
  const auto in_users_terms = [&](Text words) {
    for (std::string* one : {&words.english, &words.korean})
      replace_all(*one, (scratch.path() / "").string(), "");
    return words;
  };
  try {
    const own::Proposal proposal = own::propose(given, {});
    Proposed proposed{proposal.description, proposal.words};
    for (const own::Sample& sample : proposal.made)
      proposed.made.push_back(
          {shown_stream(sample.input), shown_stream(sample.answer.value_or(""))});
    if (proposal.trouble) proposed.trouble = in_users_terms(*proposal.trouble);
    tell(proposed);
  } catch (const Error& error) {
    fail(in_users_terms(text_of(error)));
  }
}

End carry_out(const Json& order) {
  const std::string kind = order.at("kind");
  if (kind == "propose") {
    propose_job(order.at("request"));
    return {};
  }
  std::optional<own::OwnProblem> own;
  if (const Json& wanted = order.at("own"); !wanted.is_null()) {
    own::Layout layout = own::layout_of(wanted.at("given").get<own::Given>());
    // Its verdict would be kept under a problem that it is not about.
    if (fingerprint_of(layout).contents != wanted.at("contents").get<std::string>())
      return {.problem_changed = true};
    layout.id = order.at("problem");
    // A server that requires the sandbox would not have started without it.
    layout.is_sandboxed = layout.is_sandboxed && !sandbox_trouble();
    own.emplace(std::move(layout));
  }
  const AnyProblem& problem = own ? static_cast<const AnyProblem&>(*own)
                                  : problem_meant(order.at("problem").get<std::string>());
  // The replay of one of our problems has nothing to clean up, and just dies.
  if (own || kind != "play") catch_interrupts();
  if (kind == "check") {
    CheckJob(problem, order).run(own ? &*own : nullptr);
    return {};
  }
  CheckRequest request;
  if (own) own->prepare(request);
  const Json& asked = order.at("request");
  if (kind == "run") {
    run_job(problem, request, order);
  } else if (kind == "generate") {
    tell(generated(problem, asked.at("seed")));
  } else if (kind == "judge") {
    const std::string input = problem.valid_input(asked.at("input")).text;
    tell(for_page(judge_output(problem, input, asked.at("output"))));
  } else {
    tell_flaw_in([&] { tell(played(problem, asked)); });
  }
  return {};
}

}  // namespace

bool do_job(const Json& order) {
  End end;
  try {
    end = carry_out(order);
  } catch (const Interrupted&) {
    return false;
  } catch (const Error& error) {
    end.error = text_of(error);
  } catch (const std::exception& error) {
    end.error = verbatim(printable(error.what(), 300));
  }
  return tell_parent(json_line(json_of(end)));
}

}  // namespace bestplay::workbench
