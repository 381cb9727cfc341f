#include "explain/cost/hang.hpp"

#include <algorithm>
#include <map>
#include <sstream>

#include "explain/syntax/edit.hpp"

namespace bestplay {
namespace {

// Each prints "bestplay-loop LINE ROUNDS" at the powers of two from 16384, and 0 rounds at the end
// of a loop that got so far. {0} is the number of lines.
constexpr std::string_view counter_in_c = R"(#include <stdio.h>
static long long bestplay_rounds[{0}];
static void bestplay_round(int line) {{
  long long n = ++bestplay_rounds[line];
  if (n >= 16384 && !(n & (n - 1))) fprintf(stderr, "bestplay-loop %d %lld\n", line, n);
}}
static void bestplay_end(int line) {{
  if (bestplay_rounds[line] >= 16384) fprintf(stderr, "bestplay-loop %d 0\n", line);
  bestplay_rounds[line] = 0;
}}
)";
constexpr std::string_view counter_in_java = R"(
class Bestplay {{
  static long[] rounds = new long[{0}];
  static void bestplay_round(int line) {{
    long n = ++rounds[line];
    if (n >= 16384 && (n & (n - 1)) == 0) System.err.println("bestplay-loop " + line + " " + n);
  }}
  static void bestplay_end(int line) {{
    if (rounds[line] >= 16384) System.err.println("bestplay-loop " + line + " 0");
    rounds[line] = 0;
  }}
}}
)";
constexpr std::string_view counter_in_python = R"(import os as bestplay_os
bestplay_rounds = [0] * {0}
def bestplay_round(line):
    n = bestplay_rounds[line] = bestplay_rounds[line] + 1
    if n >= 16384 and not n & (n - 1): bestplay_os.write(2, b"bestplay-loop %d %d\n" % (line, n))
def bestplay_end(line):
    if bestplay_rounds[line] >= 16384: bestplay_os.write(2, b"bestplay-loop %d 0\n" % line)
    bestplay_rounds[line] = 0
)";

std::string call_for(const SyntaxTree& tree, std::string_view event, const Node& loop) {
  return as_statement(tree, fmt::format("{}bestplay_{}({})", tree.is_java() ? "Bestplay." : "",
                                        event, line_at(tree.source(), loop.begin)));
}

std::string counted_body(const SyntaxTree& tree, const Node& body, const std::string& code) {
  const std::string round = call_for(tree, "round", *body.parent);
  if (!tree.is_python()) return fmt::format("{{ {} {} }}", round, code);
  return body.parts.empty() ? code : inserting_before(tree, *body.parts.front(), round).text + code;
}

/// The count ends before the loop too, since `return` leaves by no statement after it.
std::string counted_loop(const SyntaxTree& tree, const Node& loop, const std::string& code) {
  const std::string end = call_for(tree, "end", loop);
  if (tree.is_java()) return fmt::format("try {{ {} }} finally {{ {} }}", code, end);
  if (!tree.is_python()) return fmt::format("{{ {0} {1} {0} }}", end, code);
  return inserting_before(tree, loop, end).text + code + inserting_after(tree, loop, end).text;
}

}  // namespace

std::string with_counted_loops(const SyntaxTree& tree) {
  const std::string program = rewritten(tree, [&](const Node& node, std::string code) {
    // Java's `continue label` needs the label right on its loop.
    const bool is_labelled = tree.is_java() && node.kind == "labeled_statement";
    const bool has_label = tree.is_java() && node.parent->kind == "labeled_statement";
    const Node& loop = is_labelled ? *node.parts.back() : node;
    if (loop.role == Role::loop && !has_label) code = counted_loop(tree, loop, code);
    const bool is_body = node.parent->role == Role::loop && node.field == "body";
    return is_body ? counted_body(tree, node, code) : code;
  });
  const int lines = line_at(tree.source(), tree.source().size()) + 1;
  if (tree.is_java()) return program + fmt::format(counter_in_java, lines);
  return (tree.is_python() ? fmt::format(counter_in_python, lines)
                           : fmt::format(counter_in_c, lines)) +
         program;
}

std::optional<EndlessLoop> endless_loop_in(const std::string& errors) {
  std::map<int, long long> rounds;
  std::map<int, bool> has_ended;
  for (const std::string& line : split(errors, '\n')) {
    std::istringstream words(line);
    std::string mark;
    EndlessLoop told;
    if (!(words >> mark >> told.line >> told.rounds) || mark != "bestplay-loop") continue;
    // A long loop that has ended once is slow, and may well end again.
    if (told.rounds == 0) has_ended[told.line] = true;
    rounds[told.line] = has_ended[told.line] ? 0 : told.rounds;
  }
  const auto most =
      std::ranges::max_element(rounds, {}, [](const auto& one) { return one.second; });
  if (most == rounds.end() || most->second == 0) return std::nullopt;
  return EndlessLoop{most->first, most->second};
}

}  // namespace bestplay
