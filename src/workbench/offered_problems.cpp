#include "workbench/offered_problems.hpp"

#include <nlohmann/json.hpp>

#include "base/printable.hpp"
#include "kit/naming.hpp"
#include "workbench/kept_problems.hpp"

namespace bestplay::workbench {

OfferedProblems::OfferedProblems(const Json& given, const Store& store) : store_(store) {
  if (given.is_null()) return;
  served_ = given.get<own::Given>();
  read(*served_);
}

const AnyProblem* OfferedProblems::read(const own::Given& given) {
  own::Layout layout = own::layout_of(given);
  const Fingerprint fingerprint = fingerprint_of(layout);
  const std::scoped_lock lock(mutex_);
  const auto latest = std::ranges::find(own_, given, &Own::given);
  if (latest != own_.end() && latest->contents == fingerprint.contents)
    return latest->problem.get();
  layout.id = store_.id_for(layout, fingerprint);
  own_.push_front(
      {given, fingerprint.contents, std::make_unique<own::OwnProblem>(std::move(layout))});
  return own_.front().problem.get();
}

OfferedProblems::Offers OfferedProblems::read_all() {
  Offers offers;
  try {
    if (served_) offers.problems.push_back({read(*served_)});
  } catch (const Error&) {
    // It stays as it was, and a job says why.
    const std::scoped_lock lock(mutex_);
    offers.problems.push_back(
        {std::ranges::find(own_, served_.value(), &Own::given)->problem.get()});
  }
  for (const own::Path& folder : kept_folders(store_)) {
    try {
      offers.problems.push_back({read({{"DIR", {folder}}}), folder.filename()});
    } catch (const Error& error) {
      offers.troubles.push_back(verbatim(printable(folder.filename().string()) + ": ") +
                                text_of(error));
    }
  }
  for (const Problem* problem : all_problems()) offers.problems.push_back({problem});
  return offers;
}

const OfferedProblems::Own* OfferedProblems::find(const std::string& id) const {
  const std::scoped_lock lock(mutex_);
  for (const Own& one : own_) {
    if (one.problem->id() == id) return &one;
  }
  return nullptr;
}

const AnyProblem& OfferedProblems::called(const std::string& id) const {
  if (const own::OwnProblem* own = own_called(id)) return *own;
  return problem_meant(id);
}

const own::OwnProblem* OfferedProblems::own_called(const std::string& id) const {
  const Own* own = find(id);
  return own != nullptr ? own->problem.get() : nullptr;
}

Json OfferedProblems::order_for(const std::string& id) const {
  const Own* own = find(id);
  return own != nullptr ? Json{{"given", own->given}, {"contents", own->contents}} : Json();
}

}  // namespace bestplay::workbench
