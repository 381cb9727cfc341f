#include "explain/batch/units.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <map>
#include <set>

#include "explain/batch/switched_program.hpp"

namespace bestplay {
namespace {

/// The lines that the compiler blames, by unit.
std::map<int, std::set<int>> blamed_lines(const std::string& messages) {
  constexpr std::string_view name = "unit";
  std::map<int, std::set<int>> blamed;
  for (const std::string& message : split(messages, '\n')) {
    // An error inside a library's template is "required from" a line of ours.
    const bool blames = contains(message, " error") || contains(message, "required from here");
    if (!message.starts_with(name) || !blames) continue;
    int unit = 0;
    int line = 0;
    const char* end = message.data() + message.size();
    const char* colon = std::from_chars(message.data() + name.size(), end, unit).ptr;
    if (colon != end) std::from_chars(colon + 1, end, line);
    blamed[unit].insert(line);
  }
  return blamed;
}

/// g++ reports an unknown name once in each scope, so a round would find only one of the edits that
/// use it.
std::set<std::string> undeclared_names(const std::string& messages) {
  std::set<std::string> names;
  for (const std::string& message : split(messages, '\n')) {
    const std::vector<std::string> parts = split(message, '\'');
    if (parts.size() > 2 && parts[2].starts_with(" was not declared")) names.insert(parts[1]);
  }
  return names;
}

bool uses_name(std::string code, const std::string& name) {
  std::ranges::replace_if(
      code, [](unsigned char one) { return std::isalnum(one) == 0 && one != '_'; }, ' ');
  return std::ranges::count(split(code, ' '), name) > 0;
}

/// Keeps track of which edit is in which unit, while the compiler refuses some of them.
class Packing {
 public:
  Packing(const SyntaxTree& tree, std::span<const Edit> edits, int switches)
      : tree_(tree), edits_(edits), switches_(switches), settings_(edits.size()) {
    for (int edit = 0; edit < std::ssize(edits); ++edit) {
      const bool is_switched = can_be_switched(tree, edits[edit]);
      settings_[edit] = {is_switched ? edit % switches : switches + edit, 0, edit};
    }
  }

  std::vector<Unit> units() {
    std::map<int, std::vector<int>> members;
    for (const std::optional<Setting>& setting : settings_) {
      if (setting) members[setting->unit].push_back(setting->edit);
    }
    std::vector<Unit> all;
    for (const auto& [unit, edits] : members) {
      if (unit >= switches_) {
        all.push_back({unit, spliced(tree_.source(), edits_[edits.front()].splices)});
        continue;
      }
      SwitchedProgram program(tree_);
      for (const int edit : edits) settings_[edit] = {unit, program.add(edit, edits_[edit]), edit};
      all.push_back({unit, program.text()});
    }
    return all;
  }

  void refuse(const Unit& unit, const std::set<int>& lines) {
    if (unit.number >= switches_) return settings_[unit.number - switches_].reset();
    const std::set<int> blamed = edits_on_lines(unit.text, lines);
    for (const int edit : blamed) {
      if (edit < std::ssize(settings_)) settings_[edit].reset();
    }
    if (blamed.empty()) make_copies_of(unit.number);
  }

  void refuse_those_that_add(const std::string& name) {
    const auto adds_it = [&](const Splice& splice) {
      return uses_name(splice.text, name) &&
             !uses_name(tree_.source().substr(splice.begin, splice.end - splice.begin), name);
    };
    for (std::optional<Setting>& setting : settings_) {
      if (setting && std::ranges::any_of(edits_[setting->edit].splices, adds_it)) setting.reset();
    }
  }

  /// For a failure with no line, as when the copies' arrays are too large to link.
  void give_up_copies() {
    for (std::optional<Setting>& setting : settings_) {
      if (setting && setting->unit >= switches_) setting.reset();
    }
  }

  [[nodiscard]] const std::vector<std::optional<Setting>>& settings() const { return settings_; }

 private:
  /// Some edit of the unit has broken a line outside its own code, so the edits must be compiled
  /// apart. Only the likeliest are worth a copy of the program each.
  void make_copies_of(int unit) {
    constexpr int most_copies = 30;
    int room = most_copies;
    for (std::optional<Setting>& setting : settings_) {
      if (!setting || setting->unit != unit) continue;
      setting->unit = switches_ + setting->edit;
      if (--room < 0) setting.reset();
    }
  }

  const SyntaxTree& tree_;
  std::span<const Edit> edits_;
  int switches_;
  std::vector<std::optional<Setting>> settings_;
};

}  // namespace

std::vector<std::optional<Setting>> compile_in_units(const SyntaxTree& tree,
                                                     std::span<const Edit> edits, int switches,
                                                     const CompileUnits& compile) {
  constexpr int most_rounds = 5;  // One error can hide another.
  // A name may be unknown in one scope only, so its edits are all dropped only as a late resort.
  constexpr int first_round_to_drop_names = 2;
  Packing packing(tree, edits, switches);
  for (int round = 0; round < most_rounds; ++round) {
    const std::vector<Unit> units = packing.units();
    if (units.empty()) break;
    const std::optional<std::string> messages = compile(units);
    if (!messages) return packing.settings();
    const std::map<int, std::set<int>> blamed = blamed_lines(*messages);
    if (round >= first_round_to_drop_names) {
      for (const std::string& name : undeclared_names(*messages))
        packing.refuse_those_that_add(name);
    }
    if (blamed.empty()) packing.give_up_copies();
    for (const Unit& unit : units) {
      if (blamed.contains(unit.number)) packing.refuse(unit, blamed.at(unit.number));
    }
  }
  return std::vector<std::optional<Setting>>(edits.size());
}

}  // namespace bestplay
