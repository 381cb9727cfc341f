#include "explain/cost/hang.hpp"

#include <algorithm>
#include <map>
#include <sstream>

#include "base/text.hpp"
#include "explain/syntax/splice.hpp"

namespace bestplay {
namespace {

// The counters print "bestplay-loop LINE ROUNDS" at every power of two from this one on, and 0
// rounds when a loop that got so far ends. Shorter loops would only flood standard error.
constexpr int first_reported_count = 16384;

std::string call_for(const SyntaxTree& tree, std::string_view event, const Node& loop) {
  return as_statement(tree, fmt::format("{}bestplay_{}({})", tree.grammar().loop_counter.qualifier,
                                        event, line_at(tree.source(), loop.begin)));
}

std::string counted_body(const SyntaxTree& tree, const Node& body, const std::string& code) {
  const std::string round = call_for(tree, "round", *body.parent);
  if (tree.grammar().has_braces) return fmt::format("{{ {} {} }}", round, code);
  return body.parts.empty() ? code : inserting_before(tree, *body.parts.front(), round).text + code;
}

std::string counted_loop(const SyntaxTree& tree, const Node& loop, const std::string& code) {
  const std::string end = call_for(tree, "end", loop);
  if (tree.grammar().has_braces)
    return fmt::format(fmt::runtime(tree.grammar().loop_counter.counted_loop), code, end);
  // The count ends before the loop too, since `return` skips the statement after it.
  return inserting_before(tree, loop, end).text + code + inserting_after(tree, loop, end).text;
}

}  // namespace

std::string with_counted_loops(const SyntaxTree& tree) {
  const LoopCounter& counter = tree.grammar().loop_counter;
  const auto is_label_to_keep = [&](const Node& node) {
    return counter.keeps_label_on_loop && node.kind == "labeled_statement";
  };
  const std::string program = rewritten(tree, [&](const Node& node, std::string code) {
    const Node& loop = is_label_to_keep(node) ? *node.parts.back() : node;
    if (loop.role == Role::loop && !is_label_to_keep(*node.parent))
      code = counted_loop(tree, loop, code);
    const bool is_body = node.parent->role == Role::loop && node.field == "body";
    return is_body ? counted_body(tree, node, code) : code;
  });
  const int lines = line_at(tree.source(), tree.source().size()) + 1;
  return fmt::format(fmt::runtime(counter.prologue), lines, first_reported_count) + program +
         fmt::format(fmt::runtime(counter.epilogue), lines, first_reported_count);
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
