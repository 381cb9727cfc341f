// Shrinking and comparing with no schema.
#include <numeric>
#include <set>
#include <sstream>

#include <rapidcheck.h>

#include "kit/comparison.hpp"
#include "kit/schemaless/variations.hpp"
#include "support/test.hpp"

namespace bestplay::schemaless {
namespace {

using Numbers = std::vector<std::vector<int>>;

Numbers numbers_of(const std::string& input) {
  Numbers lines;
  std::istringstream whole(input);
  for (std::string line; std::getline(whole, line);) {
    std::istringstream words(line);
    lines.emplace_back(std::istream_iterator<int>(words), std::istream_iterator<int>());
  }
  return lines;
}

/// With 77 as what makes the program fail, unless `fails` says otherwise.
std::string shrunk(std::string input, const IsValid& is_valid, const std::string& fails = "77") {
  EXPECT_TRUE(is_valid(input));
  for (bool has_shrunk = true; std::exchange(has_shrunk, false);) {
    const InputSequence simpler = simpler_inputs(input, is_valid);
    for (long long index = 0; index < simpler.size && !has_shrunk; ++index) {
      const std::optional<std::string> next = simpler.at(index);
      has_shrunk = next && next->find(fails) != std::string::npos;
      if (has_shrunk) input = *next;
    }
  }
  return input;
}

bool counts(const std::vector<int>& header, std::size_t place, std::size_t size) {
  return place < header.size() && header[place] > 0 &&
         static_cast<std::size_t>(header[place]) == size;
}

TEST(PlainShrinking, AListKeepsItsCountAndAnIndexStaysInside) {
  const auto is_valid = [](const std::string& input) {
    const Numbers lines = numbers_of(input);
    return lines.size() == 2 && lines[0].size() == 2 && counts(lines[0], 0, lines[1].size()) &&
           lines[0][1] >= 1 && lines[0][1] <= lines[0][0];
  };
  EXPECT_EQ(shrunk("9 9\n5 31 8 77 -4 6 100 2 3\n", is_valid), "1 1\n77\n");
}

TEST(PlainShrinking, ASquareLosesRowsAndColumnsTogether) {
  const auto is_valid = [](const std::string& input) {
    const std::vector<std::string> lines = split(input, '\n');
    return lines[0] == std::to_string(lines.size() - 2) && lines.size() > 3 &&
           std::all_of(lines.begin() + 1, lines.end() - 1,
                       [&](const std::string& row) { return row.size() == lines.size() - 2; });
  };
  EXPECT_EQ(shrunk("4\nbcab\ncxyb\nabca\nccab\n", is_valid, "xy"), "2\nxy\nbb\n");
}

TEST(PlainShrinking, CasesOfDifferentLengthsGoWhole) {
  const auto is_valid = [](const std::string& input) {
    const Numbers lines = numbers_of(input);
    std::size_t at = 1;
    std::size_t cases = 0;
    for (; at < lines.size() && lines[at].size() == 1 && lines[at][0] > 0; ++cases)
      at += 1 + lines[at][0];
    const auto is_a_pair = [](const auto& line) { return line.size() == 2; };
    return at == lines.size() && counts(lines[0], 0, cases) &&
           std::ranges::count_if(lines, is_a_pair) + cases + 1 == lines.size();
  };
  EXPECT_EQ(shrunk("3\n2\n1 2\n3 4\n3\n5 6\n77 8\n9 9\n1\n4 4\n", is_valid), "1\n1\n77 0\n");
}

TEST(PlainShrinking, APermutationIsRenumbered) {
  const auto is_valid = [](const std::string& input) {
    Numbers lines = numbers_of(input);
    if (lines.size() != 2 || !counts(lines[0], 0, lines[1].size())) return false;
    std::vector<int> sorted(lines[1].size());
    std::iota(sorted.begin(), sorted.end(), 1);
    return std::ranges::is_permutation(lines[1], sorted) && !std::ranges::is_sorted(lines[1]);
  };
  EXPECT_EQ(shrunk("8\n4 8 1 7 3 6 2 5\n", is_valid, ""), "2\n2 1\n");
}

TEST(PlainShrinking, OffersOnlyWhatIsValidAndSimpler) {
  EXPECT_TRUE(rc::check([] {
    const auto input =
        *rc::gen::container<std::string>(rc::gen::elementOf(std::string("0112239-a#   \n\n")));
    const auto is_valid = [](const std::string& made) {
      return std::hash<std::string>()(made) % 3 != 0;
    };
    const InputSequence simpler = simpler_inputs(input, is_valid);
    for (long long index = 0; index < simpler.size; index += 3) {
      if (const std::optional<std::string> next = simpler.at(index)) {
        RC_ASSERT(is_valid(*next));
        RC_ASSERT(std::pair(next->size(), *next) < std::pair(input.size(), input));
      }
    }
  }));
}

bool is_right(const Comparison& how, const std::string& answer, const std::string& printed) {
  return compare(how, answer, printed).kind == Ruling::Kind::right;
}

TEST(PlainComparison, TheUsualOneIsThePlainRule) {
  const auto plainly = [](const std::string& printed) {
    return join(split(Output::lines_of(printed).trimmed(), '\n'), " ");
  };
  EXPECT_TRUE(rc::check([&] {
    const auto texts = rc::gen::resize(
        6, rc::gen::container<std::string>(rc::gen::elementOf(std::string("1 \n"))));
    const std::string answer = *texts;
    for (int round = 0; round < 30; ++round) {
      const std::string printed = *texts;
      RC_ASSERT(is_right({}, answer, printed) == (plainly(answer) == plainly(printed)));
    }
  }));
}

TEST(PlainComparison, KattisFlags) {
  EXPECT_TRUE(is_right(kattis_comparison({}), "Yes 1\n", " yes\n\n1"));
  EXPECT_FALSE(is_right(kattis_comparison({}), "1.0\n", "1.00\n"));
  EXPECT_FALSE(is_right(kattis_comparison({"case_sensitive"}), "Yes\n", "yes\n"));
  EXPECT_FALSE(is_right(kattis_comparison({"space_change_sensitive"}), "a b\n", "a  b\n"));
  const Comparison relative = kattis_comparison({"float_relative_tolerance", "1e-3"});
  EXPECT_TRUE(is_right(relative, "2000\n", "2.001e3\n"));
  EXPECT_FALSE(is_right(relative, "0\n", "0.0001\n"));
  EXPECT_FALSE(is_right(relative, "1\n", "nan\n"));
  EXPECT_TRUE(is_right(kattis_comparison({"float_tolerance", "1e-3"}), "0\n", "0.0001\n"));
  EXPECT_THAT(refusal_of([] { kattis_comparison({"float_tolerance"}); }),
              HasSubstr("float_tolerance"));
}

TEST(PlainComparison, NamesThePlaceAndAToleranceThatMayBeMissing) {
  EXPECT_EQ(compare({}, "1\n2\n3\n", "1 2\n4\n").why.english,
            R"(line 2 has "4", where "3" was expected)");
  EXPECT_THAT(compare({}, "0.333333\n", "0.3333333333\n").why.english, HasSubstr("--checker"));
}

}  // namespace
}  // namespace bestplay::schemaless
