#include "judge/trial.hpp"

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
  std::vector<std::string> wanted = words_of(expected.text());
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

/// The verdict on a program that did not run to its end.
Verdict verdict_on(const Run& run) {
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
  const bool ran_out_of_memory = run.crash && run.crash->kind == Crash::Kind::out_of_memory;
  return ran_out_of_memory ? Verdict::memory_limit : Verdict::runtime_error;
}

/// The answer that a program meant, in an output that is wrong as it stands.
std::optional<Output> answer_in(const Trial& trial, AnswerForm form, AnswerPosition position) {
  const Capture& output = trial.run.output;
  if (!form.is_whole_numbers) return Output::lines_of(output.head);
  if (form.is_one_number) return trial.numbers[static_cast<int>(position)];
  return has_right_values(output, trial.expected) ? trial.expected : Output::tokens_of(output.head);
}

}  // namespace

void grade(Trial& trial, const AnyProblem& problem, AnswerPosition position) {
  if (!trial.run.usage.succeeded()) {
    trial.verdict = verdict_on(trial.run);
    return;
  }
  const Capture& output = trial.run.output;
  const AnswerForm form = problem.answer_form();
  trial.ruling = output.is_whole ? problem.ruling_on(trial.input, trial.expected,
                                                     output.head + output.trailing_space)
                                 : Ruling{Ruling::Kind::wrong};
  const bool is_right = trial.ruling.kind == Ruling::Kind::right;
  trial.verdict = is_right ? Verdict::accepted : Verdict::wrong_answer;
  if (form.is_one_number) find_numbers(trial);
  trial.answer = is_right ? trial.expected : answer_in(trial, form, position);
}

}  // namespace bestplay
