#pragma once

#include <functional>
#include <memory>
#include <type_traits>
#include <utility>

#include "kit/rules/mistake.hpp"

namespace bestplay {

/// Builds a problem's mistakes, the likeliest first. Each is words, and steps of `Rules` replaced:
///
///   all.add({"turns-clockwise", as_if, rule, where, mends}).replace(&Rules::turn, clockwise);
template <class Rules>
class MistakeList {
 public:
  MistakeList& add(MistakeKind kind) { return family(std::move(kind)).form(); }

  /// Starts a kind with no mistake of its own: `form` or `member` adds them.
  MistakeList& family(MistakeKind kind) {
    kinds_.push_back(std::make_unique<MistakeKind>(std::move(kind)));
    slips_ = false;
    return *this;
  }

  /// The same for a large family whose members are each rare.
  void family_of_slips(MistakeKind kind) {
    family(std::move(kind));
    slips_ = true;
  }

  /// Another way to make the latest kind's mistake, under its id and, unless given, its words.
  MistakeList& form(const Text& plays_as_if = {}) {
    const MistakeKind& kind = *kinds_.back();
    return start(std::string(kind.id), plays_as_if.empty() ? kind.plays_as_if : plays_as_if);
  }

  /// A member of the latest family, with the id "family:detail".
  MistakeList& member(const std::string& detail, const Text& plays_as_if) {
    return start(std::string(kinds_.back()->id) + ':' + detail, plays_as_if);
  }

  /// Makes the latest mistake replace this step. A lambda that captures needs a step that is a
  /// `std::function`.
  template <class Step>
  MistakeList& replace(Step Rules::* step, const std::type_identity_t<Step>& wrong) {
    return change(truth_.*step, [=](Rules& rules) { rules.*step = wrong; });
  }

  /// The same for one entry of a table.
  template <class Table>
  MistakeList& replace(Table Rules::* table, int index, const typename Table::value_type& wrong) {
    return change((truth_.*table)[index], [=](Rules& rules) { (rules.*table)[index] = wrong; });
  }

  [[nodiscard]] const std::vector<Mistake>& mistakes() const { return mistakes_; }

  [[nodiscard]] Rules with(const Mistakes& made) const {
    Rules rules = truth_;
    for (const int index : made) {
      for (const Change& one : changes_[index]) one(rules);
    }
    return rules;
  }

 private:
  using Change = std::function<void(Rules&)>;

  MistakeList& start(std::string id, const Text& plays_as_if) {
    mistakes_.push_back({std::move(id), kinds_.back().get(), plays_as_if, slips_});
    changes_.emplace_back();
    return *this;
  }

  template <class Step>
  MistakeList& change(const Step& step, Change how) {
    const std::size_t begin =
        reinterpret_cast<const char*>(&step) - reinterpret_cast<const char*>(&truth_);
    mistakes_.back().replaced.push_back({begin, begin + sizeof(Step)});
    changes_.back().push_back(std::move(how));
    return *this;
  }

  Rules truth_{};
  std::vector<std::unique_ptr<MistakeKind>> kinds_;
  std::vector<Mistake> mistakes_;
  std::vector<std::vector<Change>> changes_;
  bool slips_ = false;
};

}  // namespace bestplay
