// Every program of every problem's solutions/ prints what its entry declares: the true answers, or
// those of its mistake's model. The judge must then name that mistake from the model's answers.
#include <set>

#include "conformance/batch.hpp"
#include "conformance/programs.hpp"
#include "judge/shrink.hpp"
#include "support/fakes.hpp"
#include "support/problems.hpp"

namespace bestplay {
namespace {

/// The suite starts with its most revealing inputs, and every program gets this many of them.
constexpr std::size_t common_inputs = 16;
/// A wrong program also gets this many on which each form of its mistake changes the answer.
constexpr std::size_t telling_inputs = 4;

/// A mistake that never ends is not diagnosed, and goes by its entry's name.
std::string declared_mistake(const Problem& problem, const EditedProgram& program) {
  const bool never_ends = program.verdict == "time_limit" &&
                          std::ranges::count(problem.mistakes(), program.name, &Mistake::id) > 0;
  return never_ends ? program.name : program.diagnosis;
}

/// Each way to make what an id such as "a" or "a+b" names. With no id, it is the true rules.
std::vector<Mistakes> forms_of(const Problem& problem, const std::string& id) {
  std::vector<Mistakes> forms{{}};
  if (id.empty()) return forms;
  for (const std::string& part : split(id, '+')) {
    std::vector<Mistakes> longer;
    for (int index = 0; index < std::ssize(problem.mistakes()); ++index) {
      if (problem.mistakes()[index].id != part) continue;
      for (const Mistakes& form : forms) longer.emplace_back(form).push_back(index);
    }
    forms = longer;
  }
  return forms;
}

/// One program, the inputs that it is tried on, and what its outputs must be.
class CorpusProgram {
 public:
  CorpusProgram(const Problem& problem, EditedProgram program,
                const std::vector<std::string>& suite)
      : problem_(&problem),
        program_(std::move(program)),
        forms_(forms_of(problem, declared_mistake(problem, program_))),
        inputs_(suite) {
    if (is_native() && (is_model_solution(program_) || has_no_model())) return;
    std::vector<std::string> smallest_first = suite;
    std::ranges::sort(smallest_first, is_smaller);
    if (program_.is_slow) inputs_ = smallest_first;
    inputs_.resize(std::min(common_inputs, inputs_.size()));
    for (const Mistakes& form : forms_) {
      if (!form.empty()) add_telling_inputs(problem.model(form), smallest_first);
    }
  }

  [[nodiscard]] const EditedProgram& program() const { return program_; }
  [[nodiscard]] const std::vector<std::string>& inputs() const { return inputs_; }
  [[nodiscard]] bool is_native() const { return program_.file.starts_with("accepted.c"); }

  /// Returns the form of its mistake that the program makes, if it has one.
  Mistakes expect_as_declared(const std::vector<Output>& outputs) const {
    SCOPED_TRACE(fmt::format("{} of {}", program_.name, problem_->id()));
    if (has_no_model()) {
      EXPECT_NE(departure({}, outputs), "") << "the suite does not catch it";
      for (int index = 0; index < std::ssize(problem_->mistakes()); ++index) {
        EXPECT_NE(departure({index}, outputs), "") << "it makes " << problem_->id_of({index});
      }
      return {};
    }
    std::string departures;
    for (const Mistakes& form : forms_) {
      const std::string found = departure(form, outputs);
      departures += found;
      if (!found.empty()) continue;
      EXPECT_TRUE(form.empty() || !departure({}, outputs).empty()) << "the suite does not catch it";
      return form;
    }
    ADD_FAILURE() << (forms_.empty() ? "no mistake has its id" : departures);
    return {};
  }

 private:
  [[nodiscard]] bool has_no_model() const {
    return program_.verdict == "wrong_answer" && program_.diagnosis.empty();
  }

  void add_telling_inputs(const Model& model, const std::vector<std::string>& candidates) {
    // A run that never ends takes seconds, so a program that is declared to hang gets just one.
    std::erase_if(inputs_, [&](const std::string& input) { return !model(input); });
    const bool hangs = program_.verdict == "time_limit";
    std::size_t wanted = hangs ? 1 : telling_inputs;
    for (const std::string& input : candidates) {
      const std::optional<Output> output = model(input);
      if (output.has_value() == hangs || output == problem_->answer(input)) continue;
      inputs_.push_back(input);
      if (--wanted == 0) break;
    }
  }

  /// Tells of the first output that is not that of these mistakes. Empty if there is none.
  [[nodiscard]] std::string departure(const Mistakes& made,
                                      const std::vector<Output>& outputs) const {
    const Model model = problem_->model(made);
    for (std::size_t at = 0; at < inputs_.size(); ++at) {
      const Output expected = made.empty() ? problem_->answer(inputs_[at])
                                           : model(inputs_[at]).value_or(Batch::endless());
      if (outputs.at(at) == expected) continue;
      return fmt::format("On\n{:.2000}it prints\n{}and not\n{}", inputs_[at], outputs[at].text(),
                         expected.text());
    }
    return "";
  }

  const Problem* problem_;
  EditedProgram program_;
  std::vector<Mistakes> forms_;
  std::vector<std::string> inputs_;
};

/// Those that are made from a model solution whose name starts so.
std::vector<CorpusProgram> corpus_of(const Problem& problem, std::string_view file) {
  const std::vector<std::string> suite = problem.suite_inputs();
  std::vector<CorpusProgram> corpus;
  for (const EditedProgram& program : programs_of(problem.folder())) {
    if (program.file.starts_with(file)) corpus.emplace_back(problem, program, suite);
  }
  return corpus;
}

/// Returns the form of its mistake that each program makes.
std::vector<Mistakes> expect_as_declared(const std::vector<CorpusProgram>& corpus,
                                         Batch::Outputs (Batch::*run)() const) {
  Batch batch;
  for (const CorpusProgram& one : corpus) batch.add(one.program().source, one.inputs());
  const Batch::Outputs outputs = (batch.*run)();
  std::vector<Mistakes> made(corpus.size());
  std::ranges::transform(corpus, outputs, made.begin(), &CorpusProgram::expect_as_declared);
  return made;
}

/// The id that the judge names first for a program with these mistakes, or "".
std::string diagnosis_of(const Problem& problem, const Mistakes& made) {
  FakeBudget budget;
  FakeRunner runner(budget, [model = problem.model(made)](const Job& job) {
    const std::optional<Output> output = model(std::string(job.input));
    Run run = output ? printing(output->text()) : Run{{Ending::cpu_limit}};
    // The judge keeps a program this slow from the heaviest inputs, which would cost the most here.
    run.usage.cpu_seconds = 0.1;
    return run;
  });
  const Report report = check(problem, runner, budget, {});
  return report.diagnosis.empty() ? "" : problem.id_of(report.diagnosis.front());
}

using CorpusHeavy = ProblemTest;

TEST_P(CorpusHeavy, CppProgramsAreAsDeclaredAndTheirMistakesAreNamed) {
  const std::vector<CorpusProgram> corpus = corpus_of(problem, "accepted.c");
  const std::vector<Mistakes> made = expect_as_declared(corpus, &Batch::run_cpp);
  for (std::size_t at = 0; at < corpus.size(); ++at) {
    const EditedProgram& program = corpus[at].program();
    if (made[at].empty() || program.diagnosis.empty()) continue;
    EXPECT_EQ(diagnosis_of(problem, made[at]), program.diagnosis) << program.name;
  }
}

FOR_EVERY_PROBLEM(CorpusHeavy);

/// Of every problem at once, since a JVM is slow to start.
std::vector<CorpusProgram> whole_corpus_of(std::string_view file) {
  std::vector<CorpusProgram> corpus;
  for (const Problem* problem : all_problems()) {
    const std::vector<CorpusProgram> of_problem = corpus_of(*problem, file);
    EXPECT_FALSE(of_problem.empty()) << problem->id() << " has no " << file;
    corpus.insert(corpus.end(), of_problem.begin(), of_problem.end());
  }
  return corpus;
}

TEST(EveryCorpusHeavy, JavaProgramsAreAsDeclared) {
  expect_as_declared(whole_corpus_of("Main.java"), &Batch::run_java);
}

TEST(EveryCorpusHeavy, PythonProgramsAreAsDeclared) {
  expect_as_declared(whole_corpus_of("accepted.py"), &Batch::run_python);
}

using Corpus = ProblemTest;

TEST_P(Corpus, HasACppProgramForEveryKindOfMistake) {
  std::set<std::string> covered;
  for (const EditedProgram& program : read_edited_programs(problem.folder())) {
    const std::string kind = split(declared_mistake(problem, program), ':')[0];
    if (program.file.ends_with(".cpp")) covered.insert(kind);
  }
  for (const Mistake& mistake : problem.mistakes()) {
    ASSERT_TRUE(covered.contains(std::string(mistake.kind->id)))
        << mistake.id << " needs an entry in solutions/edits.toml";
  }
}

FOR_EVERY_PROBLEM(Corpus);

}  // namespace
}  // namespace bestplay
