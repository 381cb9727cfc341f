#pragma once

#include <map>
#include <string>
#include <vector>

#include "kit/output.hpp"
#include "support/test.hpp"

// Builds many programs of one language at once, and runs each on its own inputs. That costs about
// as much as one `check` of one of them.
//
// A driver, of drivers/, gets a program's number and an input file for each run, and prints a form
// feed after each output.
namespace bestplay {

class Batch {
 public:
  /// What a run of a C++ program gives if it is still going after a few seconds.
  static Output endless() { return Output::lines_of("never ends"); }

  void add(const std::string& source, const std::vector<std::string>& inputs) {
    for (const std::string& input : inputs) {
      const auto [file, is_new] = files_.try_emplace(input, fmt::format("{}.in", files_.size()));
      if (is_new) shell_.write(file->second, input);
      runs_ += fmt::format(" {} {}", sources_.size(), file->second);
    }
    sources_.push_back(source);
    run_counts_.push_back(inputs.size());
  }

  /// By program and then by input, in the order of `add`.
  using Outputs = std::vector<std::vector<Output>>;

  /// Each program gets a namespace of one file. One in C must be C++ too, and `main` must be last.
  [[nodiscard]] Outputs run_cpp() const {
    std::string includes = "#include \"driver.hpp\"\n";
    std::string bodies;
    std::string mains;
    for (int number = 0; std::string source : sources_) {
      source.insert(source.rfind('}'), "return 0;");  // Only the global `main` may leave it out.
      bodies += fmt::format("namespace program{} {{\n", number);
      for (const std::string& line : split(source, '\n')) {
        (line.starts_with("#include") ? includes : bodies) += line + '\n';
      }
      bodies += "}\n";
      mains += fmt::format("program{}::main, ", number++);
    }
    shell_.write("all.cpp",
                 includes + bodies + "Main all[] = {" + mains + "};\n" +
                     "int main(int n, char** words) { return run_each(all, n, words); }");
    return outputs_of("g++ -std=c++17 -O1 -w -I$drivers all.cpp && ./a.out");
  }

  [[nodiscard]] Outputs run_java() const {
    for (int number = 0; const std::string& source : sources_) {
      const std::string package = fmt::format("program{}", number++);
      shell_.write(package + "/Main.java", fmt::format("package {}; {}", package, source));
    }
    return outputs_of(
        "javac -J-XX:TieredStopAtLevel=1 -d classes */Main.java $drivers/Driver.java && "
        "java -XX:TieredStopAtLevel=1 -Xss64m -cp classes Driver");
  }

  [[nodiscard]] Outputs run_python() const {
    for (int number = 0; const std::string& source : sources_) {
      shell_.write(fmt::format("program{}.py", number++), source);
    }
    return outputs_of("python3 $drivers/driver.py");
  }

 private:
  [[nodiscard]] Outputs outputs_of(const std::string& command) const {
    const Outcome outcome =
        shell_.run("drivers=$SOURCE/tests/conformance/drivers\n" + command + runs_);
    if (outcome.status != 0) throw std::runtime_error(outcome.err);
    const std::vector<std::string> printed = split(outcome.out, '\f');
    Outputs outputs;
    for (std::size_t next = 0; const std::size_t count : run_counts_) {
      std::vector<Output>& of_program = outputs.emplace_back();
      while (of_program.size() < count) of_program.push_back(Output::lines_of(printed.at(next++)));
    }
    return outputs;
  }

  Shell shell_;
  std::vector<std::string> sources_;
  std::vector<std::size_t> run_counts_;
  std::map<std::string, std::string> files_;  ///< By the input that each holds.
  std::string runs_;
};

}  // namespace bestplay
