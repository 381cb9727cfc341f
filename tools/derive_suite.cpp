// Prints a problem's suite.txt. Run it through scripts/derive-suites.
#include "judge/suites/derive_suite.hpp"

#include <cstdio>
#include <stdexcept>

#include "kit/naming.hpp"
#include "runner/machine_budget.hpp"

int main(int argc, char** argv) try {
  if (argc != 2) throw std::runtime_error("usage: derive_suite PROBLEM");
  const auto report = [](long long searched, std::size_t open) {
    fmt::print(stderr, "{} inputs searched, {} mistakes open\n", searched, open);
  };
  fmt::print("{}",
             derive_suite(bestplay::problem_meant(argv[1]), bestplay::MachineBudget(), report));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
