#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "kit/rules/trace.hpp"
#include "kit/view/grid_view.hpp"

namespace bestplay {

/// All that a view is given.
template <class Given, class Rules, class Step>
struct Played {
  Given input;
  Rules rules;
  bool by_true_rules = true;
  Plan plan{};
  std::vector<Step> steps{};  ///< By turn, from 0.

  [[nodiscard]] int turns() const { return static_cast<int>(steps.size()) - 1; }
};

/// The story of a grid problem, from a scene for each turn and perhaps one that sums them up.
template <class Play>
std::unique_ptr<Story> grid_story(Play play, Legend legend,
                                  Scene (*scene_of)(const Play&, int turn),
                                  Scene (*summary_of)(const Play&) = nullptr) {
  struct Scenes final : GridStory {
    Play play;
    Legend words;
    Scene (*of_turn)(const Play&, int);
    Scene (*of_all)(const Play&);

    Scenes(Play played, Legend key, decltype(of_turn) one, decltype(of_all) all)
        : play(std::move(played)), words(std::move(key)), of_turn(one), of_all(all) {}

    [[nodiscard]] int turns() const override { return play.turns(); }
    [[nodiscard]] Legend legend() const override { return words; }
    [[nodiscard]] Scene scene(int turn) const override { return of_turn(play, turn); }
    [[nodiscard]] std::optional<Scene> summary() const override {
      return of_all != nullptr ? std::optional(of_all(play)) : std::nullopt;
    }
  };
  return std::make_unique<Scenes>(std::move(play), std::move(legend), scene_of, summary_of);
}

}  // namespace bestplay
