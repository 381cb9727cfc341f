#include "explain/repair/leads.hpp"

#include <algorithm>
#include <cmath>

namespace bestplay {
namespace {

using Tried = Leads::Lead::Tried;

constexpr std::size_t most_faults = 3;
/// A round makes this many of its partial fixes into leads.
constexpr std::size_t most_new_leads = 30;
constexpr double if_one_mistake_explains_all = 0.3;
constexpr double if_a_known_mistake_is_left = 3;
constexpr double most_belief = 0.8;
/// Most partial fixes are false, so only the best few are followed at a time.
constexpr std::size_t most_leads = 8;
constexpr double if_another_lead_acts_alike = 0.3;
/// Enough unlikely edits together can pass every test by rewriting the program, and their lines
/// would say nothing of its faults.
constexpr double least_priority_of_a_further_change = 0.0002;
constexpr double chance_that_more_steps_help = 0.03;
/// The same slip is often made twice, as for rows and for columns, and faults come in clusters.
constexpr double if_of_the_same_kind = 2;
constexpr double if_close_by = 2;
constexpr std::size_t bytes_that_are_close = 250;

/// Whether a known mistake explains all that the edited program printed.
bool leaves_a_known_mistake(const KnownMistakes& known, const Scores& scores) {
  constexpr std::size_t fewest_to_tell = 10;
  for (int mistake = 0; scores.size() >= fewest_to_tell && mistake < std::ssize(known.mistakes());
       ++mistake) {
    if (known.mistakes()[mistake].slip) continue;
    const Model model = known.model({mistake});
    const auto is_predicted = [&](const auto& entry) {
      const Trial* trial = entry.second.graded;
      return trial != nullptr && trial->answer && model(trial->input) == trial->answer;
    };
    if (std::ranges::all_of(scores, is_predicted)) return true;
  }
  return false;
}

/// How likely a partial fix is to be part of the repair.
double belief_in(const Leads::PartialFix& fix) {
  constexpr double if_it_spoils = 0.4;
  const Improvement improvement = fix.candidate.improvement();
  const double own = std::pow(improvement.gain(), 1.5) * std::sqrt(fix.entry.change->likelihood) *
                     (improvement.spoiled > 0 ? if_it_spoils : 1);
  // Progress after progress speaks for the earlier changes too.
  const Leads::Lead& earlier = *fix.entry.lead;
  return std::min(most_belief * 0.7,
                  own * (earlier.changes.empty() ? 1 : std::sqrt(earlier.belief)));
}

bool print_the_same(const Baseline& one, const Baseline& other) {
  return one.order.front() == other.order.front() &&
         std::ranges::all_of(one.scores, [&](const auto& entry) {
           const auto same = other.scores.find(entry.first);
           return same == other.scores.end() || (same->second.graded == entry.second.graded &&
                                                 same->second.end == entry.second.end);
         });
}

double affinity(const Leads::Lead& lead, const Change& change) {
  if (lead.changes.empty()) return 1;
  const Edit& before = *lead.changes.back()->edits.front();
  const Edit& edit = *change.edits.front();
  const bool is_close = std::max(before.begin, edit.begin) - std::min(before.begin, edit.begin) <
                        bytes_that_are_close;
  return (before.fault == edit.fault ? if_of_the_same_kind : 1) * (is_close ? if_close_by : 1) /
         if_close_by;
}

}  // namespace

EditSet Leads::Entry::edits() const {
  EditSet all = lead->baseline.edits;
  all.insert(all.end(), change->edits.begin(), change->edits.end());
  return all;
}

Leads::Lead& Leads::add(Lead lead) {
  // Two edits that act alike now may differ once the next fault is mended, so both are kept.
  for (const Lead& other : all_) {
    if (other.belief >= lead.belief && print_the_same(lead.baseline, other.baseline))
      lead.belief *= if_another_lead_acts_alike;
  }
  if (all_.empty()) lead.tried.resize(changes_.size());
  return all_.emplace_back(std::move(lead));
}

void Leads::follow(std::vector<PartialFix> partial_fixes, const Probes& probes) {
  std::vector<Lead> leads;
  for (PartialFix& fix : partial_fixes) {
    std::vector<const Change*> changes = fix.entry.lead->changes;
    changes.push_back(fix.entry.change);
    const double belief = belief_in(fix) * (has_one_mistake_ ? if_one_mistake_explains_all : 1);
    if (changes.size() < most_faults)
      leads.push_back({{fix.candidate.edits, std::move(fix.candidate.scores)}, changes, belief});
  }
  std::ranges::stable_sort(leads, std::greater(), &Lead::belief);
  leads.resize(std::min(leads.size(), most_new_leads));
  for (Lead& lead : leads) {
    if (known_ != nullptr && leaves_a_known_mistake(*known_, lead.baseline.scores))
      lead.belief = std::min(lead.belief * if_a_known_mistake_is_left, most_belief);
  }
  std::ranges::stable_sort(leads, std::greater(), &Lead::belief);
  for (Lead& lead : leads) {
    if (choose_order(lead.baseline, probes)) add(std::move(lead));
  }
}

/// About that of its likeliest change that is still to be tried.
double Leads::best_priority_of(const Lead& lead) const {
  // A few early changes may wait long for a build, and do not stand for the rest.
  constexpr int passed_over = 50;
  std::size_t index = 0;
  for (int untried = 0; index + 1 < lead.tried.size() && untried < passed_over; ++index)
    untried += lead.tried[index] == Tried::no ? 1 : 0;
  const bool is_done =
      !lead.tried.empty() && std::ranges::count(lead.tried, Tried::yes) == std::ssize(lead.tried);
  if (lead.tried.empty()) index = std::min<std::size_t>(passed_over, changes_.size() - 1);
  return is_done ? 0 : lead.belief * changes_[index].likelihood;
}

std::vector<Leads::Entry> Leads::likeliest(std::size_t count) {
  if (changes_.empty()) return {};
  std::vector<std::pair<double, Lead*>> leads;
  leads.reserve(all_.size());
  for (Lead& lead : all_) leads.emplace_back(best_priority_of(lead), &lead);
  // The user's own program stays first.
  std::stable_sort(leads.begin() + 1, leads.end(),
                   [](auto& one, auto& other) { return one.first > other.first; });
  leads.resize(std::min(leads.size(), most_leads));
  const auto is_refused = [&](const Edit* edit) { return refused_.contains(edit); };
  std::vector<Entry> entries;
  for (const auto& [best_priority, lead] : leads) {
    // The partial fixes are rivals, so each is believed less for every better one.
    const auto is_better = [own = lead->belief](const Lead& other) { return other.belief > own; };
    const double belief =
        lead->belief / std::max(1.0, std::sqrt(2.0 * std::ranges::count_if(all_, is_better)));
    lead->tried.resize(changes_.size());
    for (std::size_t index = 0; index < changes_.size(); ++index) {
      const Change& change = changes_[index];
      if (lead->tried[index] == Tried::yes) continue;
      const double chance = lead->tried[index] == Tried::no ? 1 : chance_that_more_steps_help;
      const double priority = belief * chance * change.likelihood * affinity(*lead, change);
      if (lead == &all_.front() || priority >= least_priority_of_a_further_change)
        entries.push_back({lead, &change, priority});
    }
  }
  std::ranges::stable_sort(entries, std::greater(), &Entry::priority);
  std::vector<Entry> best;
  for (const Entry& entry : entries) {
    if (best.size() == count) break;
    const EditSet edits = entry.edits();
    const bool is_possible = std::ranges::none_of(edits, is_refused) &&
                             std::ranges::count(entry.lead->changes, entry.change) == 0 &&
                             (edits.size() == 1 || splices_of(edits));
    if (is_possible) {
      best.push_back(entry);
    } else {
      state_of(entry) = Tried::yes;
    }
  }
  return best;
}

void Leads::screen_sooner_on(std::size_t probe, Probes& probes) {
  constexpr std::size_t position = 4;
  constexpr double seconds = 0.02;
  Baseline& unedited = all_.front().baseline;
  if (std::ranges::count(unedited.order, probe) > 0) return;
  const Probes::Wanted run{&unedited.edits, probe, probes.steps_in(seconds)};
  const Score score = probes.run({&run, 1}).front();
  if (score.end == EditOutcome::End::out_of_steps) return;
  unedited.scores[probe] = score;
  unedited.order.insert(unedited.order.begin() + std::min(position, unedited.order.size()), probe);
}

}  // namespace bestplay
