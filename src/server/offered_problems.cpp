#include "server/offered_problems.hpp"

#include <nlohmann/json.hpp>

#include "kit/naming.hpp"

namespace bestplay::server {

OfferedProblems::OfferedProblems(const Json& given, const Store& store) : store_(store) {
  if (!given.is_null()) given_ = given.get<own::Given>();
  read_own_problem();
}

void OfferedProblems::read_own_problem() {
  if (!given_) return;
  own::Layout layout = own::layout_of(*given_);
  const Fingerprint fingerprint = fingerprint_of(layout);
  const std::scoped_lock lock(mutex_);
  if (!own_.empty() && own_.front().contents == fingerprint.contents) return;
  layout.id = store_.id_for(layout, fingerprint);
  own_.push_front({fingerprint.contents, std::make_unique<own::OwnProblem>(std::move(layout))});
}

std::vector<const AnyProblem*> OfferedProblems::all() const {
  std::vector<const AnyProblem*> problems;
  if (const std::scoped_lock lock(mutex_); !own_.empty())
    problems.push_back(own_.front().problem.get());
  for (const Problem* problem : all_problems()) problems.push_back(problem);
  return problems;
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
  return own != nullptr && given_ ? Json{{"given", *given_}, {"contents", own->contents}} : Json();
}

}  // namespace bestplay::server
