// Prints new lines for a problem's worst-cases.txt. Run it through scripts/find-worst-cases.
#include <algorithm>
#include <cstdio>
#include <span>
#include <stdexcept>

#include "kit/naming.hpp"
#include "kit/suite.hpp"
#include "search.hpp"

namespace bestplay::worst_cases {
namespace {

constexpr int most_new_cases = 4;
/// Every check runs every case, so a new one must add this much, in `gain_of`'s measure.
constexpr double least_gain = 0.1;

/// The model solution, its edits in C++ that stay right, and the files named.
std::vector<CountedProgram> programs_of(const Problem& problem, std::span<char*> files,
                                        Counter& counter) {
  std::vector programs{
      counter.build("accepted.cpp", std::string(problem.folder()["solutions/accepted.cpp"]))};
  for (const EditedProgram& edit : read_edited_programs(problem.folder())) {
    if (edit.file != "accepted.cpp" || edit.verdict != "accepted") continue;
    programs.push_back(counter.build(edit.name, edit.source));
  }
  for (const char* file : files) programs.push_back(counter.build(file, read_file(file, megabyte)));
  return programs;
}

/// For each program, the most that any of these inputs costs it, or `floor` if that is more.
std::vector<Cost> highest_of(std::span<const Measured> inputs, std::vector<Cost> floor) {
  for (const Measured& input : inputs) {
    for (std::size_t at = 0; at < floor.size(); ++at)
      floor[at] = std::max(floor[at], input.costs[at]);
  }
  return floor;
}

/// What an input adds to the `reached` cost of each program, as a share of its `highest`, summed.
double gain_of(const Measured& input, const std::vector<Cost>& reached,
               const std::vector<Cost>& highest) {
  double gain = 0;
  for (std::size_t at = 0; at < reached.size(); ++at) {
    if (input.costs[at] <= reached[at]) continue;
    gain += static_cast<double>(input.costs[at] - reached[at]) / static_cast<double>(highest[at]);
  }
  return gain;
}

/// Greedily, the few inputs that bring the programs nearest to their highest costs.
std::vector<Measured> worth_keeping(const std::vector<Measured>& inputs, std::vector<Cost> reached,
                                    int most) {
  const std::vector<Cost> highest = highest_of(inputs, reached);
  const auto gain = [&](const Measured& input) { return gain_of(input, reached, highest); };
  std::vector<Measured> kept;
  while (std::ssize(kept) < most) {
    const Measured& best = *std::ranges::max_element(inputs, {}, gain);
    if (gain(best) < least_gain) break;
    kept.push_back(best);
    reached = highest_of(kept, reached);
  }
  return kept;
}

void report_costs(const std::vector<CountedProgram>& programs, const std::vector<Cost>& before,
                  const std::vector<Cost>& highest, const std::vector<Cost>& after) {
  fmt::print(stderr, "{:>12} {:>12} {:>12} {:>7}  blocks of\n", "before", "found", "after",
             "ratio");
  for (std::size_t at = 0; at < programs.size(); ++at) {
    fmt::print(stderr, "{:12} {:12} {:12} {:7.2f}  {}\n", before[at], highest[at], after[at],
               static_cast<double>(after[at]) / static_cast<double>(std::max(before[at], 1LL)),
               programs[at].name);
  }
}

void find_worst_cases(const Problem& problem, double seconds, std::span<char*> files) {
  Counter counter;
  const std::vector<CountedProgram> programs = programs_of(problem, files, counter);
  Search search(problem, counter, programs);
  const std::vector<Cost> nothing(programs.size());

  std::vector<Measured> known;
  for (const std::string_view file : {"suite.txt", "worst-cases.txt"}) {
    for (const StoredTest& test : stored_tests(problem, file)) {
      known.push_back(search.measure(test.recipe));
    }
  }
  const std::vector<Cost> before = highest_of(known, nothing);

  std::vector<Measured> finds;
  for (std::size_t number = 1; number <= problem.landmarks().size(); ++number) {
    finds.push_back(search.measure(fmt::format("landmark {}", number)));
  }
  std::ranges::move(search.climb(seconds), std::back_inserter(finds));

  std::vector<Measured> kept = worth_keeping(finds, before, most_new_cases);
  // Where the suite had the worst case all along, the file says which it is.
  if (kept.empty() && stored_tests(problem, "worst-cases.txt").empty()) {
    kept = worth_keeping(known, nothing, 1);
  }
  const std::vector<Cost> after = highest_of(kept, before);
  report_costs(programs, before, highest_of(finds, before), after);
  for (const Measured& find : kept) {
    std::vector<std::string> names;
    for (std::size_t at = 0; at < programs.size(); ++at) {
      if (find.costs[at] == after[at]) names.push_back(programs[at].name);
    }
    fmt::print("{} | the heaviest found for {}\n", find.recipe, join(names, ", "));
  }
}

}  // namespace
}  // namespace bestplay::worst_cases

int main(int argc, char** argv) try {
  const double seconds = argc < 3 ? 0 : std::atof(argv[2]);
  if (!(seconds > 0)) throw std::runtime_error("usage: find_worst_cases PROBLEM SECONDS [FILE...]");
  bestplay::worst_cases::find_worst_cases(bestplay::problem_meant(argv[1]), seconds,
                                          std::span(argv, argc).subspan(3));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
