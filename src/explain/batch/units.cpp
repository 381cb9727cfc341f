#include "explain/batch/units.hpp"

#include <algorithm>
#include <charconv>
#include <deque>
#include <map>
#include <memory>
#include <set>

#include "explain/batch/switched_program.hpp"

namespace bestplay {
namespace {

/// Edits behind switches are shared out between two units, for two cores. The number does not
/// follow the machine, since the search must take the same course on all.
constexpr int switched_units = 2;

/// Against one of an edit: a copy compiles its templates and its functions again.
constexpr std::size_t cost_of_a_copied_character = 3;

/// The lines that the compiler blames, by unit.
std::map<int, std::set<int>> blamed_lines(const std::string& messages) {
  constexpr std::string_view name = "unit";
  std::map<int, std::set<int>> blamed;
  for (const std::string& message : split(messages, '\n')) {
    // For an error inside a library's template, gcc and clang each name the line of ours that used
    // it.
    const bool blames = contains(message, " error") || contains(message, "required from here") ||
                        contains(message, "requested here");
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

class Packing {
 public:
  explicit Packing(const SyntaxTree& tree) : tree_(tree), pieces_(tree) {}

  /// Returns false if there is no room for the set.
  bool add(const EditSet& edits, std::size_t room, std::size_t room_in_a_function);
  void compile(const UnitCompiler& compiler);

  [[nodiscard]] bool holds(const EditSet& edits) const { return unit_for(edits) != nullptr; }
  [[nodiscard]] HostOrder order_for(const EditSet& edits, const std::string& start) const {
    const Packed& unit = *unit_for(edits);
    return {&hosts_.at(unit.group),
            fmt::format("{}{}{}", start, unit.number, unit.program.settings_for(edits))};
  }

  EditSet refused;

 private:
  struct Packed {
    int number;
    int group;
    EditSet fixed;  ///< The edits that it always makes.
    SwitchedProgram program;
    std::map<const Node*, std::size_t> cost_by_function{};
    bool is_broken = false;
  };

  Packed& unit_to_add_to(const EditSet& edits);
  [[nodiscard]] const Packed* unit_for(const EditSet& edits) const;
  [[nodiscard]] std::vector<UnitGroup> groups_to_compile(const Rewrite& adapt) const;
  void blame(const UnitGroup& group, const std::string& messages);

  const SyntaxTree& tree_;
  Pieces pieces_;
  std::deque<Packed> units_;
  std::map<const Node*, int> unit_by_site_;
  std::map<int, Host> hosts_;  ///< Of the groups that compiled.
  std::set<const Edit*> fixed_;
  std::size_t cost_ = 0;
};

Packing::Packed& Packing::unit_to_add_to(const EditSet& edits) {
  EditSet fixed = edits;
  std::erase_if(fixed, [&](const Edit* edit) {
    return std::ranges::none_of(pieces_.of(*edit), [](const Piece& piece) {
      return piece.site.kind == EditSite::Kind::fixed;
    });
  });
  fixed_.insert(fixed.begin(), fixed.end());
  // Every run sets up the globals of all the units in its group, so the plain copies stay apart.
  // The edits of one site share their tests, so they stay together.
  int group = fixed.empty() ? 0 : switched_units;
  if (fixed.empty() && !edits.empty()) {
    const Node* site = pieces_.of(*edits.back()).front().site.node;
    group = unit_by_site_.emplace(site, unit_by_site_.size() % switched_units).first->second;
  }
  const auto found = std::ranges::find_if(
      units_, [&](const Packed& unit) { return unit.group == group && unit.fixed == fixed; });
  if (found != units_.end()) return *found;
  cost_ += size_of_code(tree_.source()) * cost_of_a_copied_character;
  return units_.emplace_back(static_cast<int>(units_.size()), group, fixed, SwitchedProgram(tree_));
}

bool Packing::add(const EditSet& edits, std::size_t room, std::size_t room_in_a_function) {
  const auto is_unfit = [&](const Edit* edit) { return pieces_.of(*edit).empty(); };
  if (const auto unfit = std::ranges::find_if(edits, is_unfit); unfit != edits.end()) {
    refused.push_back(*unfit);
    return true;
  }
  std::vector<const std::vector<Piece>*> all;
  for (const Edit* edit : edits) all.push_back(&pieces_.of(*edit));
  if (!can_be_on_together(all)) return true;
  if (cost_ > room) return false;
  Packed& unit = unit_to_add_to(edits);
  for (const Edit* edit : edits) {
    const std::vector<Piece>& pieces = pieces_.of(*edit);
    std::size_t& in_function =
        unit.cost_by_function[pieces.front().site.node->enclosing(Role::function)];
    if (in_function > room_in_a_function) return false;
    const std::size_t cost = unit.program.cost_of(pieces);
    in_function += cost;
    cost_ += cost;
    unit.program.add(*edit, pieces);
  }
  return true;
}

const Packing::Packed* Packing::unit_for(const EditSet& edits) const {
  const auto is_fixed = [&](const Edit* edit) { return fixed_.contains(edit); };
  const auto fixed = std::ranges::count_if(edits, is_fixed);
  const auto found = std::ranges::find_if(units_, [&](const Packed& unit) {
    return std::ssize(unit.fixed) == fixed && !unit.is_broken && hosts_.contains(unit.group) &&
           unit.program.holds(edits);
  });
  return found == units_.end() ? nullptr : &*found;
}

std::vector<UnitGroup> Packing::groups_to_compile(const Rewrite& adapt) const {
  std::vector<UnitGroup> groups;
  for (int number = 0; number <= switched_units; ++number) {
    UnitGroup group{number};
    for (const Packed& unit : units_) {
      if (unit.group == number && !unit.is_broken && !hosts_.contains(number))
        group.units.push_back({unit.number, unit.program.text(adapt)});
    }
    if (!group.units.empty()) groups.push_back(std::move(group));
  }
  return groups;
}

void Packing::blame(const UnitGroup& group, const std::string& messages) {
  const std::map<int, std::set<int>> blamed = blamed_lines(messages);
  for (const Unit& text : group.units) {
    // With no line at all, as when the copies' arrays are too large to link, all are given up.
    if (!blamed.empty() && !blamed.contains(text.number)) continue;
    Packed& unit = units_[text.number];
    const EditSet edits =
        blamed.empty() ? EditSet() : unit.program.edits_on_lines(text.text, blamed.at(text.number));
    for (const Edit* edit : edits) unit.program.remove(*edit);
    unit.is_broken = edits.empty();
    const EditSet& to_blame = unit.is_broken ? unit.fixed : edits;
    refused.insert(refused.end(), to_blame.begin(), to_blame.end());
  }
}

void Packing::compile(const UnitCompiler& compiler) {
  constexpr int most_rounds = 6;  // One error can hide another.
  for (int round = 0; round < most_rounds; ++round) {
    const std::vector<UnitGroup> groups = groups_to_compile(compiler.adapt);
    if (groups.empty()) return;
    const std::vector<std::optional<std::string>> messages = compiler.compile(groups);
    for (std::size_t index = 0; index < groups.size(); ++index) {
      const UnitGroup& group = groups[index];
      if (messages[index]) {
        blame(group, *messages[index]);
      } else {
        hosts_.emplace(group.number, compiler.host_of(group.number));
      }
    }
  }
}

}  // namespace

HostedEdits build_in_units(const SyntaxTree& tree, std::span<const EditSet> wanted,
                           std::size_t room, const UnitCompiler& compiler) {
  const auto packing = std::make_shared<Packing>(tree);
  std::size_t taken = 0;
  while (taken < wanted.size() && packing->add(wanted[taken], room, compiler.room_in_a_function))
    ++taken;
  packing->compile(compiler);
  return {{taken, packing->refused},
          [packing](const EditSet& edits) { return packing->holds(edits); },
          [packing, start = compiler.settings_start](const EditSet& edits) {
            return packing->order_for(edits, start);
          }};
}

}  // namespace bestplay
