#pragma once

#include <cstdint>
#include <deque>
#include <set>
#include <vector>

#include "explain/edits/changes.hpp"
#include "explain/repair/screen.hpp"

namespace bestplay {

/// What the search has yet to try: every change, made to the user's program and to each partial
/// fix.
class Leads {
 public:
  /// One baseline, and how far each change has got on it.
  struct Lead {
    enum class Tried : std::uint8_t { no, with_too_few_steps, yes };
    Baseline baseline;
    std::vector<const Change*> changes{};  ///< That made the baseline.
    /// How likely its own changes are to be part of the repair. The user's program has 1.
    double belief = 1;
    std::vector<Tried> tried{};  ///< By change. Empty until the lead is first followed.
  };

  struct Entry {
    Lead* lead;
    const Change* change;
    double priority;

    [[nodiscard]] EditSet edits() const;
  };

  struct PartialFix {
    Entry entry;
    Candidate candidate;
  };

  /// `known` may be null.
  Leads(const std::vector<Change>& changes, const KnownMistakes* known, bool has_one_mistake)
      : changes_(changes), known_(known), has_one_mistake_(has_one_mistake) {}

  /// The lead must have its order. One that prints just what a better one does is believed less.
  Lead& add(Lead lead);
  /// Makes leads of the best of them.
  void follow(std::vector<PartialFix> partial_fixes, const Probes& probes);
  /// The entries that are likeliest to be a repair, in that order.
  std::vector<Entry> likeliest(std::size_t count);

  [[nodiscard]] Lead::Tried& state_of(const Entry& entry) const {
    return entry.lead->tried[entry.change - changes_.data()];
  }
  /// An edit that does not compile is tried on no lead.
  void refuse(const EditSet& edits) { refused_.insert(edits.begin(), edits.end()); }
  /// Edits that are wrong in the same rare way should meet this probe early.
  void screen_sooner_on(std::size_t probe, Probes& probes);

 private:
  [[nodiscard]] double best_priority_of(const Lead& lead) const;

  const std::vector<Change>& changes_;
  const KnownMistakes* known_;
  bool has_one_mistake_;
  std::deque<Lead> all_;
  std::set<const Edit*> refused_;
};

}  // namespace bestplay
