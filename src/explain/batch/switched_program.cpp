#include "explain/batch/switched_program.hpp"

#include <algorithm>
#include <charconv>

namespace bestplay {
namespace {

using SiteKind = EditSite::Kind;

// Each mark starts a line, so that a compiler's error can be traced to its edits.
constexpr std::string_view mark_begins = "/*bestplay ";

std::string marked(int mark, std::string_view code) {
  return fmt::format("\n{}{}*/ {}\n", mark_begins, mark, code);
}

std::string with_step(const Node& node, const std::string& code) {
  const Node& above = *node.parent;
  const bool is_function = above.role == Role::function && node.kind != "constructor_body" &&
                           !above.text.starts_with("constexpr");
  if (node.field != "body" || (!is_function && above.role != Role::loop)) return code;
  return fmt::format("{{ bestplayStep(); {} }}", code);
}

/// A choice's code is not part of the tree, and is parsed only if it may need steps.
std::string counting_steps(const Grammar& grammar, const std::string& code, const Rewrite& hosted) {
  if (!contains(code, "for") && !contains(code, "while")) return code;
  return rewritten(SyntaxTree(grammar, code), hosted);
}

}  // namespace

std::size_t SwitchedProgram::cost_of(const std::vector<Piece>& pieces) const {
  const auto cost_of_code = [](const std::string& code) {
    constexpr std::size_t of_choosing = 16;
    return of_choosing + size_of_code(code);
  };
  std::size_t cost = 0;
  for (const Piece& piece : pieces) {
    const auto found = switches_.find(piece.site);
    const bool is_new = found == switches_.end();
    if (is_new || !found->second.codes.contains(piece.code)) cost += cost_of_code(piece.code);
    if (!piece.test.empty() && (is_new || !found->second.tests.contains(piece.test)))
      cost += cost_of_code(piece.test);
  }
  return cost;
}

int SwitchedProgram::new_mark() {
  users_.emplace_back();
  return static_cast<int>(users_.size()) - 1;
}

void SwitchedProgram::add(const Edit& edit, const std::vector<Piece>& pieces) {
  if (!pieces_.emplace(&edit, &pieces).second) return;
  const auto use = [&](std::map<std::string, Choice>& choices, const std::string& code) {
    if (!choices.contains(code))
      choices.emplace(code, Choice{static_cast<int>(choices.size()) + 1, new_mark()});
    users_[choices.at(code).mark].push_back(&edit);
  };
  for (const Piece& piece : pieces) {
    if (!switches_.contains(piece.site))
      switches_.emplace(piece.site, Switch{2 * static_cast<int>(switches_.size()), new_mark()});
    Switch& at = switches_.at(piece.site);
    users_[at.mark].push_back(&edit);
    use(at.codes, piece.code);
    if (!piece.test.empty()) use(at.tests, piece.test);
  }
}

void SwitchedProgram::remove(const Edit& edit) {
  const auto found = pieces_.find(&edit);
  if (found == pieces_.end()) return;
  for (const Piece& piece : *found->second) {
    const Switch& at = switches_.at(piece.site);
    std::erase(users_[at.mark], &edit);
    std::erase(users_[at.codes.at(piece.code).mark], &edit);
    if (!piece.test.empty()) std::erase(users_[at.tests.at(piece.test).mark], &edit);
  }
  pieces_.erase(found);
}

bool SwitchedProgram::holds(const EditSet& edits) const {
  std::vector<const std::vector<Piece>*> all;
  for (const Edit* edit : edits) {
    const auto found = pieces_.find(edit);
    if (found == pieces_.end()) return false;
    all.push_back(found->second);
  }
  return can_be_on_together(all);
}

std::string SwitchedProgram::settings_for(const EditSet& edits) const {
  std::string settings;
  for (const Edit* edit : edits) {
    for (const Piece& piece : *pieces_.at(edit)) {
      const Switch& at = switches_.at(piece.site);
      const bool is_number = piece.site.kind == SiteKind::number;
      settings +=
          fmt::format(" {} {}", at.entry, is_number ? piece.added : at.codes.at(piece.code).number);
      if (!piece.test.empty())
        settings += fmt::format(" {} {}", at.entry + 1, at.tests.at(piece.test).number);
    }
  }
  return settings;
}

std::vector<std::pair<std::string, SwitchedProgram::Choice>> SwitchedProgram::in_use(
    const std::map<std::string, Choice>& choices) const {
  std::vector<std::pair<std::string, Choice>> used(choices.begin(), choices.end());
  std::erase_if(used, [&](const auto& one) { return users_[one.second.mark].empty(); });
  return used;
}

/// An assignment to `bestplayTest`. Many edits add the same test, each in another way, and so that
/// test is compiled only once.
std::string SwitchedProgram::test_chosen(const Switch& at) const {
  std::string chain = "bestplayTest =";
  for (const auto& [test, choice] : in_use(at.tests)) {
    chain += marked(choice.mark, fmt::format("bestplayOn[{}] == {} ? !!({}) :", at.entry + 1,
                                             choice.number, test));
  }
  return chain + " false";
}

std::string SwitchedProgram::statement_chosen(const Switch& at, const Rewrite& hosted) const {
  std::string chain = at.tests.empty() ? "{" : "{ " + test_chosen(at) + ';';
  for (const auto& [code, choice] : in_use(at.codes)) {
    chain += marked(choice.mark,
                    fmt::format("if (bestplayOn[{}] == {}) {{ {}\n}}", at.entry, choice.number,
                                counting_steps(tree_.grammar(), code, hosted)));
  }
  return chain + '}';
}

std::string SwitchedProgram::with_switch(const EditSite& site, const Switch& at,
                                         const std::string& original, const Rewrite& hosted) const {
  const std::string on = fmt::format("bestplayOn[{}]", at.entry);
  const auto if_it_is_on = [&] {
    return marked(at.mark, "if (" + on + " != 0)") + statement_chosen(at, hosted);
  };
  switch (site.kind) {
    case SiteKind::fixed:
      return counting_steps(tree_.grammar(), in_use(at.codes).front().first, hosted);
    case SiteKind::number:  // A macro must stay on its line.
      return site.node->kind == "preproc_arg" ? fmt::format("({} + {})", original, on)
                                              : marked(at.mark, "(" + original + " + " + on + ")");
    case SiteKind::before:
      return if_it_is_on() + ' ' + original;
    case SiteKind::after:
      return original + if_it_is_on();
    case SiteKind::statement:
      // The original comes first, so that a label which a choice repeats is the choice's error.
      return marked(at.mark, "{ if (" + on + " == 0)") +
             fmt::format("{{ {} }} else {} }}", original, statement_chosen(at, hosted));
    default:
      break;
  }
  const std::string_view as_truth = site.kind == SiteKind::test ? "!!" : "";
  const std::string tested = at.tests.empty() ? "" : " || (" + test_chosen(at) + ") && false";
  std::string chain = marked(at.mark, "(" + on + " == 0") + tested +
                      fmt::format("{}{}({}) :", marked(at.mark, "?"), as_truth, original);
  for (const auto& [code, choice] : in_use(at.codes))
    chain +=
        marked(choice.mark, fmt::format("{} == {} ? {}({}) :", on, choice.number, as_truth, code));
  return chain + marked(at.mark, fmt::format("{}({}))", as_truth, site.node->text));
}

std::string SwitchedProgram::text(const Rewrite& adapt) const {
  const Rewrite hosted = [&](const Node& node, const std::string& code) {
    return with_step(node, adapt(node, code));
  };
  return rewritten(tree_, [&](const Node& node, std::string code) {
    for (auto one = switches_.lower_bound({&node, SiteKind::number});
         one != switches_.end() && one->first.node == &node; ++one) {
      if (!users_[one->second.mark].empty())
        code = with_switch(one->first, one->second, code, hosted);
    }
    return hosted(node, code);
  });
}

EditSet SwitchedProgram::edits_on_lines(const std::string& text, const std::set<int>& lines) const {
  std::set<std::size_t> marks;
  std::size_t mark = users_.size();
  for (int number = 0; const std::string& line : split(text, '\n')) {
    if (line.starts_with(mark_begins))
      std::from_chars(line.data() + mark_begins.size(), line.data() + line.size(), mark);
    if (lines.contains(++number) && mark < users_.size()) marks.insert(mark);
  }
  EditSet edits;
  for (const std::size_t one : marks)
    edits.insert(edits.end(), users_[one].begin(), users_[one].end());
  return edits;
}

}  // namespace bestplay
