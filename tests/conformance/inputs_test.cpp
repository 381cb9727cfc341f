// What every problem must do with inputs.
#include "base/lasting_hash.hpp"
#include "judge/shrink.hpp"
#include "os/files.hpp"
#include "support/problems.hpp"

namespace bestplay {
namespace {

class Inputs : public ProblemTest {
 protected:
  /// As a judge would give it, and within the limits.
  [[nodiscard]] bool is_valid(const std::string& input) const {
    const auto read = problem.read(input);
    return !read->beyond_contest() && read->text() == input &&
           problem.read(problem.one_line(input))->text() == input;
  }

  /// With one character or one line changed, added or taken away.
  std::string damaged(std::string input) {
    const int at = random.between(0, static_cast<int>(input.size()) - 1);
    const char other = random.chance(0.5) ? random.pick(input) : random.pick(std::string("0129 x"));
    switch (random.between(0, 4)) {
      case 0:
        return input.erase(at, 1);
      case 1:
        return input.insert(at, 1, other);
      case 2:
        return input.substr(0, input.rfind('\n', input.size() - 2) + 1);
      default:
        input[at] = other;
        return input;
    }
  }
};

TEST_P(Inputs, ExamplesAndTheSuiteAreValid) {
  for (const std::string& input : problem.about().examples) EXPECT_TRUE(is_valid(input)) << input;
  for (const std::string& input : suite_of(problem).inputs()) {
    EXPECT_TRUE(is_valid(input)) << input;
    EXPECT_TRUE(problem.answer(input).number() || !problem.answer_form().is_one_number)
        << "set prints_one_number to false";
  }
}

TEST_P(Inputs, GeneratedMutatedAndShrunkOnesAreValid) {
  int changed = 0;
  for (int round = 0; round < 40; ++round) {
    const std::string input = problem.shapes()[round % problem.shapes().size()].make(random);
    const std::string nearby = problem.nearby(input, random);
    ASSERT_TRUE(is_valid(input) && is_valid(nearby)) << input;
    changed += nearby != input ? 1 : 0;
    const InputSequence steps = problem.simpler(input);
    for (long long index = 0; index < steps.size; index += 1 + steps.size / 20) {
      const std::optional<std::string> simpler = steps.at(index);
      ASSERT_TRUE(!simpler || (is_valid(*simpler) && is_smaller(*simpler, input))) << input;
    }
  }
  EXPECT_GT(changed, 30);
}

using InputsHeavy = ProblemTest;

// A suite is stored as seeds. tests/site holds the browser's compiler to the same sums.
TEST_P(InputsHeavy, TheSuiteIsTheSameOnEveryCompiler) {
  const std::string line =
      fmt::format("{} {}", problem.id(), lasting_hash(join(problem.suite_inputs(), "")));
  EXPECT_THAT(
      split(read_file(BESTPLAY_SOURCE_DIR "/tests/conformance/suite-checksums.txt", megabyte),
            '\n'),
      testing::Contains(line))
      << "If the suite was meant to change, put that line into suite-checksums.txt.";
}

TEST_P(InputsHeavy, TheLargestShrinkToATinyOne) {
  // Where the least input is large, an example shows how large.
  const std::size_t tiny = std::max<std::size_t>(120, problem.about().examples.front().size());
  for (const bestplay::Test& landmark : problem.landmarks()) {
    const auto anything = [](const std::string&) { return true; };
    EXPECT_LE(shrink_while(problem, landmark.input, anything).size(), tiny) << landmark.purpose;
  }
}

TEST_P(Inputs, AreReadAsPeopleSaveThem) {
  const std::string& clean = problem.about().examples.back();
  const auto with = [&](char old, std::string_view fresh) {
    return join(split(clean, old), fresh);
  };
  for (const std::string& form : {with('\n', "\r\n"), with('\n', " \n\n"), with(' ', "\t"),
                                  with(' ', ", "), with(' ', "\u00A0"), "\uFEFF" + clean,
                                  "예제 입력 1\n" + clean, "# my test\n" + clean + "# the end\n",
                                  "```\n" + clean + "```", clean.substr(0, clean.size() - 1)}) {
    EXPECT_EQ(problem.read(form)->text(), clean) << form;
  }
  EXPECT_EQ(run("iconv -f UTF-8 -t UTF-16 | bestplay solve $P", clean).out,
            problem.answer(clean).text());
}

TEST_P(Inputs, BadOnesGetStatusTwoWithTheLineWhatWasFoundAndWhatWasWanted) {
  const std::string& clean = problem.about().examples.back();
  const std::string cut = clean.substr(0, clean.size() - 2);
  const std::string last = std::to_string(std::ranges::count(clean, '\n'));
  for (const auto& [input, pattern] : std::vector<std::pair<std::string, std::string>>{
           {"", "stdin:1: .*found no numbers.*wanted"},
           {cut + "?\n", "stdin:" + last + ": found '.*\\?' where .* wanted"},
           {"77777777 " + clean.substr(clean.find_first_of(" \n")),
            "stdin:1: (found 7 |.*(found|must be).*77777777)"},
           {clean + "77777777\n", "stdin:[0-9]+: found '77777777' after .* should end"}}) {
    const Outcome outcome = run("bestplay solve $P --strict", input);
    EXPECT_EQ(outcome.status, 2) << input;
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, testing::ContainsRegex(pattern));
  }
}

TEST_P(Inputs, TheExportedValidatorAgreesWithTheSchema) {
  std::string verdicts;
  for (int number = 100; number < 400; ++number) {
    std::string input = problem.random_input(random);
    if (number % 4 != 0) input = damaged(input);
    shell.write(fmt::format("{}.in", number), input);
    try {
      verdicts += is_valid(input) ? "42\n" : "43\n";
    } catch (const Error& error) {
      EXPECT_THAT(error.what(), testing::ContainsRegex("^input:[0-9]+: "));
      verdicts += "43\n";
    }
  }
  shell.write("validate.py", problem.validator());
  shell.write("all.py", R"(
import sys
validator = compile(open("validate.py").read(), "validate.py", "exec")
for number in range(100, 400):
    sys.stdin = open(f"{number}.in")
    try:
        exec(validator, {"__name__": "__main__"})
    except SystemExit as end:
        print(end.code)
)");
  const Outcome outcome = run("python3 all.py");
  EXPECT_EQ(outcome.out, verdicts) << outcome.err;
  EXPECT_THAT(verdicts, HasSubstr("43"));
}

FOR_EVERY_PROBLEM(Inputs);
FOR_EVERY_PROBLEM(InputsHeavy);

}  // namespace
}  // namespace bestplay
