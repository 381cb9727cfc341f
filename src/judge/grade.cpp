#include "judge/grade.hpp"

#include <algorithm>
#include <charconv>
#include <climits>

namespace bestplay {
namespace {

/// The whole numbers in a text. 7.000000 is 7, and 0.25 is none.
std::vector<long long> numbers_in(std::string_view output) {
  constexpr std::string_view digits = "0123456789";
  const auto end_of = [&](std::string_view these, std::size_t from) {
    return std::min(output.find_first_not_of(these, from), output.size());
  };
  std::vector<long long> numbers;
  for (std::size_t begin = 0;
       (begin = output.find_first_of(digits, begin)) != std::string_view::npos;) {
    const std::size_t point = end_of(digits, begin);
    const std::size_t end =
        output.substr(point).starts_with('.') ? end_of(digits, point + 1) : point;
    if (begin > 0 && output[begin - 1] == '-') --begin;
    long long number = LLONG_MAX;  // Stays so if there are too many digits.
    std::from_chars(output.data() + begin, output.data() + point, number);
    if (end == point || end_of("0", point + 1) == end) numbers.push_back(number);
    begin = end;
  }
  return numbers;
}

bool holds_only_numbers(std::string_view line) {
  return line.find_first_not_of("-.0123456789 \t\r") == std::string_view::npos;
}

void find_numbers(Trial& trial) {
  const auto at = [&](AnswerPosition place) -> std::optional<long long>& {
    return trial.numbers[static_cast<int>(place)];
  };
  const Capture& output = trial.run.output;
  if (const auto first = numbers_in(output.head); !first.empty())
    at(AnswerPosition::first) = first.front();
  for (const std::string& line : split(output.tail, '\n')) {
    const std::vector<long long> numbers = numbers_in(line);
    if (numbers.empty()) continue;
    at(AnswerPosition::last) = numbers.back();
    if (numbers.size() == 1 && holds_only_numbers(line)) {
      at(AnswerPosition::last_alone) = numbers.back();
    }
  }
}

/// Whether an output of several values has just the right ones, in some other form: on other lines
/// or run together, with labels or a decimal point, or among lines of debugging.
bool has_right_values(const Capture& output, const Output& expected) {
  std::vector<std::string> wanted = split(join(split(expected.text(), '\n'), " "), ' ');
  std::erase(wanted, "");
  const auto are_wanted = [&](std::string_view printed) {
    // A point on only some values is no form: it tells of a variable that began as a float.
    const auto points = std::ranges::count(printed, '.');
    if (points > 0 && points < std::ssize(wanted)) return false;
    return std::ranges::equal(numbers_in(printed), wanted, {},
                              [](long long number) { return std::to_string(number); });
  };
  std::vector<std::string> lines = split(output.head, '\n');
  std::erase_if(lines, [](const std::string& line) { return !holds_only_numbers(line); });
  return output.is_whole && (are_wanted(output.head) || are_wanted(join(lines, " ")) ||
                             output.head == join(wanted, ""));
}

/// White space at the end of a line is ignored, as a judge ignores it.
bool is_right(const Capture& output, const Output& expected) {
  std::vector<std::string> lines = split(output.head, '\n');
  for (std::string& line : lines) line.erase(line.find_last_not_of(" \t\r") + 1);
  return output.is_whole && join(lines, "\n") == expected.trimmed();
}

Verdict verdict_on(const Run& run, const Output& expected) {
  switch (run.usage.ending) {
    case Ending::cpu_limit:
    case Ending::idle_limit:
      return Verdict::time_limit;
    case Ending::memory_limit:
      return Verdict::memory_limit;
    case Ending::output_limit:
      return Verdict::output_limit;
    default:
      break;
  }
  if (!run.usage.succeeded()) {
    const bool ran_out_of_memory = run.crash && run.crash->kind == Crash::Kind::out_of_memory;
    return ran_out_of_memory ? Verdict::memory_limit : Verdict::runtime_error;
  }
  return is_right(run.output, expected) ? Verdict::accepted : Verdict::wrong_answer;
}

/// Returns whether the problem rules on outputs itself.
bool take_ruling(Trial& trial, const AnyProblem& problem) {
  if (problem.modelled() != nullptr) return false;
  const Capture& output = trial.run.output;
  trial.ruling = output.is_whole
                     ? problem.ruling_on(trial.input, output.head + output.trailing_space)
                     : Ruling{Ruling::Kind::wrong};
  const bool is_accepted = trial.ruling.value().kind == Ruling::Kind::right;
  trial.verdict = is_accepted ? Verdict::accepted : Verdict::wrong_answer;
  trial.answer = is_accepted ? trial.expected : Output::lines_of(output.head);
  return true;
}

}  // namespace

void grade(Trial& trial, const AnyProblem& problem, AnswerPosition place) {
  trial.verdict = verdict_on(trial.run, trial.expected);
  const std::optional<Crash>& crash = trial.run.crash;
  trial.crash = crash && trial.verdict == Verdict::runtime_error
                    ? fmt::format("{} {}", crash->code, crash->exception)
                    : "";
  trial.answer.reset();
  trial.numbers = {};
  if (!trial.run.usage.succeeded() || take_ruling(trial, problem)) return;
  if (!problem.answer_form().is_one_number) {
    const Capture& output = trial.run.output;
    const bool has_them =
        trial.verdict == Verdict::accepted || has_right_values(output, trial.expected);
    trial.answer = has_them ? trial.expected : Output::tokens_of(output.head);
    return;
  }
  find_numbers(trial);
  trial.answer = trial.numbers[static_cast<int>(place)];
}

}  // namespace bestplay
