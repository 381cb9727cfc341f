#include <cstdint>
#include <cstdlib>
#include <string>

#include "kit/comparison.hpp"
#include "kit/schemaless/variations.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace bestplay;
  using namespace bestplay::schemaless;
  const std::string input(data, data + size);
  const InputSequence simpler =
      simpler_inputs(input, [](const std::string& made) { return made.size() % 3 != 0; });
  for (long long index = 0; index < simpler.size; index += 1 + simpler.size / 16) {
    const std::optional<std::string> next = simpler.at(index);
    if (next && std::pair(next->size(), *next) >= std::pair(size, input)) std::abort();
  }
  Random random(size);
  const Comparison tolerant = kattis_comparison({"float_tolerance", "0.1"});
  compare(tolerant, input, mutated(input, random));
  if (compare({}, input, input + '\n').kind != Ruling::Kind::right) std::abort();
  return 0;
}
