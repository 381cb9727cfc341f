#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/exercise.hpp"

namespace bestplay {

/// Builds a game's list of mistakes: each is a change to `Variant`, the game's rules as data.
template <class Variant>
class Variations {
 public:
  using Change = std::function<void(Variant&)>;

  /// Starts a kind, whose members follow. `part` is as in `Mistake`.
  void kind(MistakeKind described, std::string_view part, bool slips = false) {
    kinds_.push_back(std::make_unique<MistakeKind>(std::move(described)));
    part_ = part;
    slips_ = slips;
  }

  /// A form of the current kind, under the kind's id and, unless given, its words.
  void form(Change change, const Text& plays_as_if = {}) {
    const MistakeKind& current = *kinds_.back();
    add(std::string(current.id), plays_as_if.empty() ? current.plays_as_if : plays_as_if, change);
  }

  /// A member of the current family, with the id "family:detail".
  void member(const std::string& detail, const Text& plays_as_if, Change change) {
    add(std::string(kinds_.back()->id) + ':' + detail, plays_as_if, change);
  }

  [[nodiscard]] const std::vector<Mistake>& mistakes() const { return mistakes_; }

  [[nodiscard]] Variant with(const Mistakes& made) const {
    Variant variant;
    for (const int index : made) changes_[index](variant);
    return variant;
  }

 private:
  void add(std::string id, const Text& plays_as_if, Change& change) {
    mistakes_.push_back({std::move(id), kinds_.back().get(), plays_as_if, part_, slips_});
    changes_.push_back(std::move(change));
  }

  std::vector<std::unique_ptr<MistakeKind>> kinds_;
  std::vector<Mistake> mistakes_;
  std::vector<Change> changes_;
  std::string_view part_;
  bool slips_ = false;
};

}  // namespace bestplay
