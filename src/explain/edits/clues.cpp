#include "explain/edits/clues.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "explain/edits/proposals.hpp"

namespace bestplay {
namespace {

constexpr double if_new_code_occurs_elsewhere = 1.3;
constexpr double if_old_code_occurs_elsewhere = 1.2;  // This one divides.
constexpr double if_kind_of_edit_is_hinted = 3;
constexpr double if_place_is_hinted = 3;
constexpr double if_in_the_wrong_step = 2;
constexpr double if_it_could_mend_a_bad_index = 3;
constexpr double if_an_array_is_large_enough = 0.1;
constexpr double on_the_line_of_a_clue = 4;
constexpr double near_the_line_of_a_clue = 2;
constexpr int lines_that_are_near = 4;
/// An edit that some failing runs never come to is at most a part of the repair.
constexpr double if_a_failure_misses_it = 0.4;
constexpr double if_only_failures_reach_it = 4;

/// Real programs needed these kinds that much more often than their proposals' likelihoods said
/// (docs/performance.md has the method). The kinds that are not listed were about as often needed.
double fitted_weight_of(Fault fault) {
  constexpr auto weights =
      std::to_array<std::pair<Fault, double>>({{Fault::comparison, 2.6},
                                               {Fault::rounding, 2.6},
                                               {Fault::overflow, 2.2},
                                               {Fault::starting_value, 1.7},
                                               {Fault::table_order, 1.6},
                                               {Fault::order_of_values, 1.5},
                                               {Fault::bound, 0.8},
                                               {Fault::missing_guard, 0.8},
                                               {Fault::misplaced, 0.7},
                                               {Fault::variable, 0.6},
                                               {Fault::missing_statement, 0.6},
                                               {Fault::table_entry, 0.6},
                                               {Fault::missing_reset, 0.5},
                                               {Fault::needless_statement, 0.5},
                                               {Fault::constant, 0.5}});
  const auto found = std::ranges::find(weights, fault, &std::pair<Fault, double>::first);
  return found == weights.end() ? 1 : found->second;
}

std::string without_spaces(std::string_view code) {
  std::string kept(code);
  std::erase_if(kept, [](unsigned char letter) { return std::isspace(letter) != 0; });
  return kept;
}

bool is_such_a_place(const Node& node, Mend place) {
  const bool is_simple = node.role == Role::action || node.role == Role::declaration;
  switch (place) {
    case Mend::in_reading:
      return is_simple && reads_input(node);
    case Mend::in_printing:
      return is_simple && prints(node);
    case Mend::in_tables:
      return node.role == Role::table && node.all(Role::name).empty();
    case Mend::in_first_values:
      return node.kind == "preproc_def" ||
             (is_simple && node.enclosing(Role::loop) == nullptr && node.all(Role::call).empty());
    default:
      return false;
  }
}

/// The statement at those offsets, and the functions that it calls, however indirectly.
std::vector<const Node*> code_run_by(const SyntaxTree& tree,
                                     std::pair<std::size_t, std::size_t> offsets) {
  std::vector<const Node*> code;
  for (const Node& node : tree.nodes()) {
    if (code.empty() && std::pair(node.begin, node.end) == offsets) code.push_back(&node);
  }
  for (std::size_t next = 0; next < code.size(); ++next) {
    for (const Node* call : code[next]->all(Role::call)) {
      for (const Node* function : tree.root().all(Role::function)) {
        if (function->title() != nullptr && call->calls({function->title()->text}) &&
            std::ranges::count(code, function) == 0)
          code.push_back(function);
      }
    }
  }
  return code;
}

}  // namespace

Weights::Weights(const SyntaxTree& tree, const Clues& clues) : clues_(clues), line_starts_{0} {
  if (clues.wrong_step) code_of_wrong_step_ = code_run_by(tree, *clues.wrong_step);
  for (std::size_t at = 0; (at = tree.source().find('\n', at)) != std::string::npos;)
    line_starts_.push_back(++at);
  for (const Node& node : tree.nodes()) {
    if (std::ranges::any_of(clues.mends, [&](Mend mend) { return is_such_a_place(node, mend); }))
      hinted_places_.push_back(&node);
    if (!node.children.empty()) continue;
    leaves_.push_back(&node);
    code_ += without_spaces(node.text);
  }
}

double Weights::of_evidence(const Edit& edit) const {
  double weight = fitted_weight_of(edit.fault) * of_place(edit) * of_runs(edit);
  if (std::ranges::count(clues_.mends, mend_of(edit.fault)) > 0)
    weight *= if_kind_of_edit_is_hinted;
  if (clues_.leaves_an_array &&
      (edit.fault == Fault::small_array || edit.fault == Fault::missing_guard))
    weight *= if_it_could_mend_a_bad_index;
  if (!clues_.leaves_an_array && edit.fault == Fault::small_array)
    weight *= if_an_array_is_large_enough;
  return weight;
}

double Weights::of_place(const Edit& edit) const {
  const auto line = std::ranges::upper_bound(line_starts_, edit.begin) - line_starts_.begin();
  double nearness = 1;
  for (const int clue : clues_.lines) {
    if (std::abs(clue - line) > lines_that_are_near) continue;
    nearness = std::max(nearness, clue == line ? on_the_line_of_a_clue : near_the_line_of_a_clue);
  }
  const auto holds_it = [&](const Node* place) {
    return place->begin <= edit.begin && edit.begin < place->end;
  };
  if (std::ranges::any_of(code_of_wrong_step_, holds_it)) nearness *= if_in_the_wrong_step;
  return nearness * (std::ranges::any_of(hinted_places_, holds_it) ? if_place_is_hinted : 1);
}

double Weights::of_runs(const Edit& edit) const {
  if (clues_.watch == nullptr) return 1;
  int passes = 0;
  int passes_that_miss_it = 0;
  for (const WatchedRun& run : clues_.watch->runs()) {
    const bool is_reached = clues_.watch->reaches(run, edit);
    if (run.has_failed && !is_reached) return if_a_failure_misses_it;
    passes += run.has_failed ? 0 : 1;
    passes_that_miss_it += is_reached ? 0 : 1;
  }
  const double share = passes_that_miss_it / (passes + 1.0);
  return 1 + (if_only_failures_reach_it - 1) * share * share;
}

/// Counts no further than 2.
int Weights::occurrences(const std::string& part) const {
  const std::size_t first = code_.find(part);
  if (first == std::string::npos) return 0;
  return code_.find(part, first + 1) == std::string::npos ? 1 : 2;
}

double Weights::of_habits(const Edit& edit) const {
  const Splice& splice = edit.splices.front();
  if (edit.splices.size() > 1 || splice.site == nullptr || splice.site->is_statement() ||
      edit.new_test)
    return 1;
  const auto first = std::ranges::lower_bound(leaves_, splice.begin, {}, &Node::begin);
  const auto last = std::ranges::lower_bound(leaves_, splice.end, {}, &Node::begin);
  if (first - leaves_.begin() < 2 || leaves_.end() - last < 2) return 1;
  const auto text_of = [](auto begin, auto end) {
    std::string joined;
    for (; begin < end; ++begin) joined += (*begin)->text;
    return without_spaces(joined);
  };
  const std::string old = text_of(first, last);
  const std::string fresh = without_spaces(splice.text);
  double gain = 1;
  for (int before = 0; before <= 2; ++before) {
    const std::string head = text_of(first - before, first);
    const std::string tail = text_of(last, last + 2 - before);
    if (occurrences(fmt::format("{}{}{}", head, fresh, tail)) > 0)
      gain *= if_new_code_occurs_elsewhere;
    if (occurrences(fmt::format("{}{}{}", head, old, tail)) > 1)
      gain /= if_old_code_occurs_elsewhere;
  }
  return gain;
}

}  // namespace bestplay
