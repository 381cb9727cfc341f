#include "own/seeds.hpp"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <set>
#include <thread>

#include "own/problem.hpp"

namespace bestplay::own {
namespace {

bool reads_the_clock(const Dependencies& dependencies) {
  const auto tells_time = [](const Token& token, const Token& next) {
    return next.is("(") &&
           is_one_of(token, {"time", "now", "currentTimeMillis", "Date", "gettimeofday"});
  };
  return std::ranges::any_of(dependencies.files, [&](const auto& file) {
    const Toolchain* toolchain = toolchain_for(file.first);
    if (toolchain == nullptr && (is_a_header(file.first) || file.first == dependencies.start))
      toolchain = &toolchain_called("cpp");
    if (toolchain == nullptr || file.first.filename() == "testlib.h") return false;
    const std::vector<Token> tokens = tokens_of(file.second, toolchain->grammar);
    return std::ranges::adjacent_find(tokens, tells_time) != tokens.end();
  });
}

/// `srand(time(0))` repeats itself within a second.
void wait_for_the_second_after(std::time_t second) {
  while (std::time(nullptr) == second) std::this_thread::sleep_for(std::chrono::milliseconds(10));
}

/// The first seed that does not give its input again.
std::optional<int> first_unrepeatable_seed(Helper& generator,
                                           const std::vector<std::string>& inputs) {
  // Where there are few inputs to give, the same one comes again by chance.
  const bool has_repeats =
      std::set<std::string_view>(inputs.begin(), inputs.end()).size() < inputs.size();
  const std::size_t tried = std::min<std::size_t>(inputs.size(), has_repeats ? 12 : 2);
  for (int seed = 1; seed <= static_cast<int>(tried); ++seed) {
    if (input_for_seed(generator, seed) != inputs[seed - 1]) return seed;
  }
  return std::nullopt;
}

}  // namespace

std::string input_for_seed(Helper& generator, int seed) {
  const Run run = generator.run({std::to_string(seed)}, "");
  if (!run.usage.succeeded()) {
    fail(generator.blame(text("failed with the seed {} ({})", "시드 {}에서 실패했습니다({})", seed,
                              generator.describe_ending(run))));
  }
  if (run.output.head.empty()) {
    fail(generator.blame(text("printed nothing with the seed {}",
                              "시드 {}에서 아무것도 출력하지 않았습니다", seed)));
  }
  return as_a_test(printed_by(run));
}

std::vector<std::string> repeatable_inputs(Helper& generator, int most, std::size_t most_bytes) {
  std::vector<std::string> inputs{input_for_seed(generator, 1)};
  const std::time_t first_made = std::time(nullptr);
  for (std::size_t bytes = inputs.back().size(); std::ssize(inputs) < most && bytes <= most_bytes;)
    bytes +=
        inputs.emplace_back(input_for_seed(generator, static_cast<int>(inputs.size()) + 1)).size();
  if (reads_the_clock(generator.dependencies())) wait_for_the_second_after(first_made);
  const std::optional<int> seed = first_unrepeatable_seed(generator, inputs);
  if (!seed) return inputs;
  // A JVM that stays gives objects other hash codes each time, and a fresh one does not.
  if (generator.stop_running_warm() &&
      input_for_seed(generator, *seed) == input_for_seed(generator, *seed))
    return repeatable_inputs(generator, most, most_bytes);
  fail(generator.blame(text(
      "prints another input each time for the seed {}. Seed it by its first argument, and not by "
      "the clock: random.seed(int(sys.argv[1])) in Python, srand(atoi(argv[1])) in C and C++",
      "시드가 {}일 때 실행할 때마다 다른 입력을 출력합니다. 현재 시각 대신 첫 번째 인자를 시드로 "
      "쓰세요(Python: random.seed(int(sys.argv[1])), C와 C++: srand(atoi(argv[1])))",
      *seed)));
}

}  // namespace bestplay::own
