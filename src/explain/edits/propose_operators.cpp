// Edits of operators, and of how an expression is put together.
#include <array>
#include <set>

#include "explain/edits/proposals.hpp"

namespace bestplay {
namespace {

struct OperatorSlip {
  std::string_view written;
  std::string_view meant;
  double likelihood;
};

constexpr auto operator_slips = std::to_array<OperatorSlip>({
    {"<", "<=", 1},        {"<=", "<", 1},        {">", ">=", 1},    {">=", ">", 1},
    {"<", ">", 0.3},       {">", "<", 0.3},       {"<=", ">=", 0.3}, {">=", "<=", 0.3},
    {"==", "!=", 0.4},     {"!=", "==", 0.4},     {"==", ">=", 0.3}, {"==", "<=", 0.3},
    {"==", ">", 0.1},      {"==", "<", 0.1},      {"!=", ">", 0.1},  {"!=", "<", 0.1},
    {">", "!=", 0.1},      {"<", "!=", 0.1},      {">", "==", 0.1},  {"<", "==", 0.05},
    {">=", "==", 0.2},     {"<=", "==", 0.2},     {"<", ">=", 0.05}, {">", "<=", 0.05},
    {"<=", ">", 0.05},     {">=", "<", 0.05},     {"&&", "||", 0.8}, {"||", "&&", 0.8},
    {"and", "or", 0.8},    {"or", "and", 0.8},    {"+", "-", 0.5},   {"-", "+", 0.5},
    {"*", "+", 0.2},       {"+", "*", 0.1},       {"/", "%", 0.3},   {"%", "/", 0.3},
    {"//", "%", 0.3},      {"<<", ">>", 0.1},     {">>", "<<", 0.1}, {"&", "|", 0.2},
    {"|", "&", 0.2},       {"|", "^", 0.1},       {"^", "|", 0.1},   {"&&", "&", 0.05},
    {"in", "not in", 0.3}, {"not in", "in", 0.3}, {"=", "+=", 0.15}, {"+=", "=", 0.5},
    {"+=", "-=", 0.4},     {"-=", "+=", 0.4},     {"-=", "=", 0.2},  {"*=", "+=", 0.2},
    {"+=", "*=", 0.2},     {"*=", "=", 0.1},      {"=", "|=", 0.03}, {"=", "-=", 0.03},
    {"=", "*=", 0.03},     {"|=", "=", 0.3},      {"|=", "&=", 0.2}, {"&=", "|=", 0.2},
});

Fault fault_of_operator(const Node& node) {
  if (is_comparison(node)) return Fault::comparison;
  return is_connective(node) || operator_of(node).ends_with("in") ? Fault::logic
                                                                  : Fault::arithmetic;
}

void change_operators(Proposals& proposals, const Node& node) {
  const bool is_stream = is_among(operator_of(node), {"<<", ">>"}) && does_input_or_output(node);
  if (is_stream) return;
  for (const Node* sign : node.children) {
    if (sign->is_named) continue;
    for (const OperatorSlip& slip : operator_slips) {
      if (slip.written != sign->text) continue;
      proposals.replace(fault_of_operator(node), slip.likelihood, *sign, slip.meant);
    }
    const bool is_statement = node.parent->role == Role::action;
    if (sign->text == "==" && is_statement) proposals.replace(Fault::comparison, 3, *sign, "=");
    if (sign->text == "=" &&
        (node.parent->role == Role::group || node.parent->role == Role::binary))
      proposals.replace(Fault::comparison, 3, *sign, "==");
  }
}

void regroup(Proposals& proposals, const Node& node) {
  const Node& left = *node.parts.front();
  const Node& right = *node.parts.back();
  const std::string_view sign = operator_of(node);
  const Fault fault = fault_of_operator(node);
  const auto binds_tighter = [&](const Node& inner) {
    return inner.role == Role::binary && inner.parts.size() == 2 && operator_of(inner) != sign &&
           (is_connective(inner) || !is_connective(node)) &&
           (!is_comparison(node) || operator_of(inner) == "&");
  };
  if (left.role == Role::unary && left.text.starts_with('!') && !is_connective(node))
    proposals.replace(Fault::logic, 1.5, node, fmt::format("!({})", node.text.substr(1)));
  if (binds_tighter(right)) {
    proposals.replace(fault, 0.4, node,
                      fmt::format("({} {} {}) {} {}", left.text, sign, right.parts.front()->text,
                                  operator_of(right), right.parts.back()->text));
  }
  if (binds_tighter(left)) {
    proposals.replace(fault, 0.3, node,
                      fmt::format("{} {} ({} {} {})", left.parts.front()->text, operator_of(left),
                                  left.parts.back()->text, sign, right.text));
  }
}

void rebuild_binary(Proposals& proposals, const Node& node, const std::set<std::string>& moduli) {
  const Node& left = *node.parts.front();
  const Node& right = *node.parts.back();
  const std::string_view sign = operator_of(node);
  regroup(proposals, node);
  if (is_connective(node)) {
    proposals.replace(Fault::logic, 0.25, node, left.text);
    proposals.replace(Fault::logic, 0.25, node, right.text);
    proposals.exchange(Fault::logic, 0.1, left, right);
  } else if (is_among(sign, {"+", "-", "*", "/", "//", "%"})) {
    const bool by_one = value_of(right) == 1;
    proposals.replace(by_one ? Fault::bound : Fault::arithmetic, by_one ? 0.8 : 0.15, node,
                      left.text);
    proposals.replace(Fault::arithmetic, 0.08, node, right.text);
  }
  if (sign == "-") {
    proposals.exchange(Fault::order_of_values, value_of(right) ? 0.03 : 0.3, left, right);
    proposals.replace(Fault::arithmetic, value_of(right) ? 0.01 : 0.4, node,
                      fmt::format("{}abs({})", proposals.tree.spelling().math, node.text));
    if (!is_comparison(*node.parent) && node.parent->role != Role::index &&
        proposals.tree.spelling().has_min_and_max)
      proposals.replace(Fault::missing_guard, 0.05, node,
                        fmt::format("{}max({}, 0)", proposals.tree.spelling().math, node.text));
  }
  if (!is_among(sign, {"+", "-"}) || !value_of(right)) return;
  for (const std::string& modulus : moduli) {
    proposals.replace(Fault::arithmetic, 0.05, node,
                      sign == "+" ? fmt::format("({}) % {}", node.text, modulus)
                                  : fmt::format("({0} + {1}) % {1}", node.text, modulus));
  }
}

void change_update(Proposals& proposals, const Node& node) {
  const std::string_view target = node.parts.front()->text;
  const bool is_prefix = !node.children.front()->is_named;
  const Node& sign = is_prefix ? *node.children.front() : *node.children.back();
  proposals.replace(Fault::arithmetic, node.field == "update" ? 0.1 : 0.4, sign,
                    sign.text == "++" ? "--" : "++");
  if (node.parent->role == Role::action || node.field == "update") return;
  proposals.replace(Fault::arithmetic, 0.8, node,
                    fmt::format("{} {} 1", target, sign.text.front()));
  proposals.replace(Fault::arithmetic, 0.3, node, target);
  proposals.replace(
      Fault::arithmetic, 0.6, node,
      is_prefix ? fmt::format("{}{}", target, sign.text) : fmt::format("{}{}", sign.text, target));
}

/// A number of groups is a quotient that is rounded up, which people try to get in many ways.
void round_up(Proposals& proposals, const Node& node) {
  const std::string_view sign = operator_of(node);
  if (node.role != Role::binary || !is_among(sign, {"/", "//", "%"})) return;
  const std::string left = as_operand(*node.parts.front());
  const std::string right = as_operand(*node.parts.back());
  const bool has_braces = proposals.tree.grammar().has_braces;
  const Node* whole = &node;
  while (whole->parent->role == Role::group) whole = whole->parent;
  const Node& above = *whole->parent;
  if (sign == "%") {
    if (is_among(operator_of(above), {"+", "+="}))
      proposals.replace(
          Fault::rounding, 0.2, node,
          fmt::format(fmt::runtime(has_braces ? "({} > 0 ? 1 : 0)" : "int({} > 0)"), node.text));
    return;
  }
  const std::string code =
      fmt::format("({0} + {1} - 1) {2} {1}", left, right, has_braces ? "/" : "//");
  proposals.replace(Fault::rounding, 0.15, node, code);
  if (operator_of(above) == "+" && value_of(*above.parts.back()) == 1)
    proposals.replace(Fault::rounding, 0.5, above, code);
  if (above.role == Role::arguments && above.parent->calls({"round", "int", "floor"}))
    proposals.replace(Fault::rounding, 0.5, *above.parent, code);
}

void exchange_arms(Proposals& proposals, const Node& node) {
  if (!node.is({"conditional_expression", "ternary_expression"}) || node.parts.size() != 3) return;
  const bool starts_with_test = node.parts.front()->field == "condition";
  proposals.exchange(Fault::order_of_values, 0.3, *node.parts[starts_with_test ? 1 : 0],
                     *node.parts[2]);
}

/// A term of a sum that lacks a factor, or an argument or a sort's key with the wrong sign.
void change_term(Proposals& proposals, const Node& node) {
  if (!node.is_named || node.parent == nullptr || is_literal(node) || node.role == Role::table)
    return;
  const bool is_added = node.field == "right" && is_among(operator_of(*node.parent), {"+=", "-="});
  const bool is_key = node.parent->role == Role::table || node.parent->kind == "lambda" ||
                      node.parent->role == Role::arguments;
  const std::string operand = as_operand(node);
  if (is_added) {
    const std::string_view division = proposals.tree.grammar().has_braces ? "/" : "//";
    proposals.replace(Fault::arithmetic, 0.06, node, fmt::format("{} {} 2", operand, division));
    proposals.replace(Fault::arithmetic, 0.04, node, operand + " * 2");
  }
  const Variable* variable = proposals.variables.of(node);
  if (is_key && variable != nullptr && (variable->is_scalar || node.role == Role::index))
    proposals.replace(Fault::arithmetic,
                      contains(proposals.tree.source(), '-' + operand) ? 0.2 : 0.02, node,
                      '-' + operand);
}

void keep_best(Proposals& proposals, const Node& assignment) {
  const Node& target = *assignment.parts.front();
  const Node& value = *assignment.parts.back();
  if (operator_of(assignment) != "=" || value_of(value) || does_input_or_output(value)) return;
  const Variable* variable = proposals.variables.of(target);
  if (variable == nullptr || variable->is_truth ||
      (target.role == Role::name && !variable->is_scalar))
    return;
  for (const std::string_view best : {"max", "min"}) {
    const std::string code = !proposals.tree.spelling().has_min_and_max
                                 ? fmt::format("{0} {1} {2} ? {0} : {2}", target.text,
                                               best == "max" ? '>' : '<', as_operand(value))
                                 : fmt::format("{}{}({}, {})", proposals.tree.spelling().math, best,
                                               target.text, value.text);
    proposals.replace(Fault::lost_best, target.role == Role::name ? 0.25 : 0.03, value, code);
  }
}

void negate_tests(Proposals& proposals, const Node& test) {
  if (is_connective(test)) {
    for (const Node* part : test.parts) negate_tests(proposals, part->bare());
  } else if (test.role != Role::unary && !is_comparison(test) && test.role != Role::truth) {
    proposals.replace(Fault::logic, 0.4, test,
                      std::string(proposals.tree.spelling().negation) + as_operand(test));
  }
}

}  // namespace

void propose_operators(Proposals& proposals) {
  std::set<std::string> moduli{"4"};  // The directions of a grid.
  for (const Node* node : proposals.all(Role::binary)) {
    if (operator_of(*node) == "%") moduli.insert(as_operand(*node->parts.back()));
  }
  for (const Node& node : proposals.tree.nodes()) {
    if (node.role == Role::binary || node.role == Role::assignment)
      change_operators(proposals, node);
    if (node.role == Role::binary && node.parts.size() == 2)
      rebuild_binary(proposals, node, moduli);
    if (node.role == Role::assignment && node.parts.size() == 2) keep_best(proposals, node);
    round_up(proposals, node);
    exchange_arms(proposals, node);
    change_term(proposals, node);
    if (node.role == Role::update) change_update(proposals, node);
    if (node.role == Role::unary && !value_of(node)) {
      proposals.replace(node.text.starts_with('-') ? Fault::arithmetic : Fault::logic, 0.4, node,
                        node.parts.front()->text);
    }
    if (const Node* test = node.condition()) negate_tests(proposals, *test);
  }
}

}  // namespace bestplay
