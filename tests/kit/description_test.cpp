// The description language, as docs/descriptions.md has it.
#include "kit/described/inputs.hpp"
#include "kit/described/literals.hpp"
#include "os/files.hpp"
#include "support/problems.hpp"

namespace bestplay {
namespace {

DescribedInputs described_by(const std::string& words) {
  return DescribedInputs(read_description(words, verbatim("spec")));
}

std::string refusal_of_input(const DescribedInputs& inputs, const std::string& input) {
  return refusal_of([&] { inputs.require_valid(input, verbatim("in")); });
}

struct Meaning {
  std::string description;
  std::string valid;
  std::vector<std::string> invalid;
};

const std::vector<Meaning> meanings{
    {"N M | 1 ≤ N, M ≤ 1,000", "1000 1\n", {"0 1\n", "1 1001\n", "1\n1\n", "1 1 1\n"}},
    {"N | -10^18..1e18", "-1000000000000000000\n", {"1000000000000000001\n", "1.0\n"}},
    {"N A[N] | N 1..3; A 0~9", "2 0 9\n", {"2\n0 9\n", "2 0\n"}},
    {"S[2..4] | letters a-c", "abca\n", {"a\n", "abcd\n", "a b\n"}},
    {"a[3] | letters a-z\nb[3] | letters a-z; a != b", "hit\nhot\n", {"hit\nhit\n"}},
    {"A[2] | in 0 1 # walls and floor\nS[2] | letters #.  # a row", "0 1\n#.\n", {"0 #\n#.\n"}},
    {"A[n] | n 1..5; A 0..9\nB[n] | 0..9", "1 2\n3 4\n", {"1 2\n3\n"}},
    {"N | 1..4\nmap[N][N] | in 0 1; joined; map[0][0] = 1",
     "2\n10\n01\n",
     {"2\n1 0\n0 1\n", "2\n00\n01\n"}},
    {"N | 3..6\nmap[N][N] | letters \"#.S\"; border #; count(map, \"S\") = 1",
     "3\n###\n#S#\n###\n",
     {"3\n###\n#.#\n###\n", "3\n#.#\n#S#\n###\n"}},
    {"N | 1..5\nmap[N][N] | in 0 1; connected 1", "2\n1 1\n0 1\n", {"2\n1 0\n0 1\n"}},
    {"N | 1..5\nD[N][N] | 0..9; symmetric; diagonal 0",
     "2\n0 3\n3 0\n",
     {"2\n0 3\n4 0\n", "2\n1 3\n3 0\n"}},
    {"N | 1..9; odd N\nA[N] | 1..20; increasing", "3\n1 2 9\n", {"2\n1 2\n", "3\n1 1 9\n"}},
    {"N | 1..9\nA[N] | 1..N; distinct", "3\n2 3 1\n", {"3\n2 2 1\n"}},
    {"N | 1..9\nA[N] | 1..50; sum(A) <= 60", "2\n10 50\n", {"2\n11 50\n"}},
    {"N | 1..9\nparent[N] | 0..N; parent <= i", "3\n0 1 1\n", {"3\n0 2 1\n"}},
    {"N Q | 1..9\nasks[Q]: l r | l 1..N; r l..N", "5 1\n2 2\n", {"5 1\n3 2\n"}},
    {"N | 1..4\nrows[N]: k x[k] | k 0..3; x 1..5", "2\n0\n2 5 5\n", {"1\n2 5\n"}},
    {"N | 1..4\npeople[N]: name[1..3] age | name letters a-z; age 1..9; distinct name",
     "2\nab 1\nb 1\n",
     {"2\nab 1\nab 2\n"}},
    {"Q | 1..9\nasks[Q]: \"push\" x or \"pop\" | x 1..9",
     "2\npush 3\npop\n",
     {"1\npop 3\n", "1\ntop\n"}},
    {"x y | x 0.5..9.9; y in yes no", "1.5 no\n", {"0.4 no\n", "1.5 maybe\n"}},
    {"N | 2..9\nedges[N-1]: a b | 1..N; tree a b", "3\n1 2\n3 2\n", {"3\n1 2\n2 1\n"}},
    {"N M | N 2..6; M N-1..N(N-1)/2\nedges[M]: a b | 1..N; simple a b; connected a b",
     "3 2\n1 2\n3 1\n",
     {"4 3\n1 2\n2 3\n3 1\n", "2 1\n1 1\n"}},
    {"N M | N 2..6; M 1..9\nedges[M]: a b | 1..N; acyclic a b",
     "3 2\n1 2\n1 3\n",
     {"3 2\n1 2\n2 1\n"}},
    {"N | 1..6\nlists[N]: k x[k] | k 0..N-1; x 1..N; undirected",
     "3\n2 3 2\n1 1\n1 1\n",
     {"2\n1 2\n0\n", "2\n1 1\n0\n", "3\n2 2 2\n2 1 1\n0\n"}},
    {"cases T 1..3\nN | 1..9", "2\n4\n5\n", {"2\n4\n", "4\n1\n1\n1\n1\n"}},
    {"cases 2\nt | t counts cases\nN | 1..9", "1\n4\n2\n5\n", {"1\n4\n"}},
    {"cases until 0 0\na b | 0..9", "1 2\n0 3\n0 0\n", {"1 2\n"}},
    {"cases until end\na | 0..9", "1\n2\n", {"1 2\n"}},
    {"function\nn | 1..5\nwords[1..3]: w[1..2] | letters ab\npairs[n]: a b | 0..9",
     "1\n[\"ab\",\"b\"]\n[[0,9]]\n",
     {"2\n[\"a\"]\n[[0,9]]\n", "1\n[\"c\"]\n[[0,9]]\n", "1\n[\"a\"]\n"}},
};

TEST(Description, EachRuleTakesAndRefusesWhatItSays) {
  for (const auto& [description, valid, invalid] : meanings) {
    const DescribedInputs inputs = described_by(description);
    EXPECT_EQ(refusal_of_input(inputs, valid), "nothing was refused") << description;
    for (const std::string& input : invalid)
      EXPECT_THAT(refusal_of_input(inputs, input), testing::StartsWith("in")) << description << '\n'
                                                                              << input;
  }
}

std::vector<std::string> descriptions_in_the_manual() {
  std::vector<std::string> found;
  const std::string page = read_file(BESTPLAY_SOURCE_DIR "/docs/descriptions.md", SIZE_MAX);
  for (std::size_t at = 0; (at = page.find("```spec\n", at)) != std::string::npos;) {
    at = page.find('\n', at);
    found.push_back(page.substr(at, page.find("```", at) - at));
  }
  return found;
}

TEST(Description, WhateverItMakesOrShrinksIsValid) {
  std::vector<std::string> descriptions = descriptions_in_the_manual();
  ASSERT_GE(descriptions.size(), 4U);
  for (const Meaning& meaning : meanings) descriptions.push_back(meaning.description);
  Random random(1);
  for (const std::string& description : descriptions) {
    const DescribedInputs inputs = described_by(description);
    for (const Scale scale : {Scale::small, Scale::small, Scale::wide}) {
      const std::optional<std::string> input = inputs.random_input(scale, random);
      ASSERT_TRUE(input) << description;
      std::vector<std::string> made = all_of(inputs.simpler(input.value(), false));
      made.insert(made.end(), {input.value(), inputs.nearby(input.value(), random)});
      for (const std::string& one : made)
        ASSERT_EQ(refusal_of_input(inputs, one), "nothing was refused") << description << '\n'
                                                                        << one;
    }
  }
}

TEST(Description, ReachesItsExtremes) {
  const DescribedInputs inputs = described_by("N | 2..300\nA[N] | -7..10^12");
  Random random(1);
  std::set<std::string> lowest;
  for (int round = 0; round < 30; ++round)
    lowest.insert(inputs.random_input(Scale::small, random, Spread::lowest).value());
  EXPECT_THAT(lowest, testing::Contains("2\n-7 -7\n"));
  const std::string largest = inputs.random_input(Scale::largest, random, Spread::highest).value();
  EXPECT_THAT(largest, testing::StartsWith("300\n1000000000000 1000000000000 "));
}

TEST(Description, AMistakeHasItsLineAndItsCause) {
  for (const auto& [description, message] : std::vector<std::pair<std::string, std::string>>{
           {"", "spec:1: it describes no input"},
           {"N | 1..9\n\nA[N]", "spec:3: A has no limits"},
           {"N | 1..9\nA[M] | 1..9", "spec:2: no earlier number is called M"},
           {"N | 9..1", "spec:1: no value of N is from 9 to 1"},
           {"N | 1..9\nA[N] | 1..9; sorted", "spec:2: there is no rule or name 'sorted'"},
           {"N | 1..9\n  | N < K", "spec:2: nothing is called K"},
           {"A[3] | in . # S", "spec:1: this # may be a value or a comment"},
           {"N | 1..9\nlists[N]: k x[k] | 0..9; undirected", "spec:2: undirected takes a list"},
           {"N N | 1..9", "spec:1: the name N is used twice"},
           {"N | 1..9\ncases 10", "spec:2: `cases` comes once, before"},
           {"N | 1..99999999999999999999", "does not fit in 64 bits"},
           {"format 2\nN | 1..9", "spec:1: this description is in a newer format"}}) {
    const std::string& wrong = description;
    EXPECT_THAT(refusal_of([&] { described_by(wrong); }), HasSubstr(message));
  }
}

TEST(Examples, ATableIsReadHoweverItWasCopied) {
  const char* const in_html =
      "<h5>입출력 예</h5><table><thead><tr>\n<th>s</th><th>A</th><th>result</th></tr></thead>\n"
      "<tr><td><code>&quot;a b&quot;</code></td>\n<td>[1, 2]</td><td>true</td></tr></table>";
  for (const char* table : {"My examples\n```\ns\tA\treturn\n\"a b\"\t[1, 2]\ttrue\n```\n",
                            "입출력 예\ns A result\n“a b” [1,2] true\n",
                            "| s | A | result |\n|---|---|---|\n| \"a b\" | [1, 2] | true |\n",
                            "s\tA\tresult\na b\t[1, 2]\tTrue\n", in_html}) {
    const ExampleTable read = example_table_in(table, {}).value_or(ExampleTable{});
    EXPECT_THAT(read.parameters, ElementsAre("s", "A")) << table;
    ASSERT_EQ(read.examples.size(), 1U) << table;
    EXPECT_EQ(literals_in(read.examples[0].input, {}), literals_in("\"a b\", [1, 2]", {}));
    EXPECT_EQ(read.examples[0].answer, "true\n");
  }
  EXPECT_THAT(
      refusal_of([] { return example_table_in("a b result\n1 2 3\n4 5\n", verbatim("t")); }),
      HasSubstr("t:3: this row has 2 values"));
  EXPECT_THAT(refusal_of([] { return example_table_in("result a\n1 2\n", {}); }),
              HasSubstr("last column"));
}

TEST(Examples, OnlyAFractionMayBeOffByAShareOfItself) {
  const auto is_right = [](const char* answer, const char* returned) {
    return compare_values(answer, returned, 1e-6).kind == Ruling::Kind::right;
  };
  EXPECT_TRUE(is_right("[3, 2.0, 5000000.5]", "[3.0, 1.9999999999, 5000001]"));
  EXPECT_FALSE(is_right("9007199254740993", "9007199254740992.0"));
  EXPECT_FALSE(is_right("5000000.0", "5000001"));
}

}  // namespace
}  // namespace bestplay
