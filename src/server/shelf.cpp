#include "server/shelf.hpp"

#include <nlohmann/json.hpp>

#include "kit/naming.hpp"

namespace bestplay::server {
namespace {

/// FNV-1a. It names a folder of the user's work, so unlike std::hash it may never change.
std::uint32_t lasting_hash(std::string_view bytes) {
  std::uint32_t hash = 2166136261U;
  for (const unsigned char byte : bytes) hash = (hash ^ byte) * 16777619U;
  return hash;
}

}  // namespace

Shelf::Shelf(const Json& given) {
  if (given.is_null()) return;
  own::Layout layout = own::layout_of(given.get<own::Given>());
  layout.id = fmt::format("own-{}-{:08x}", layout.id, lasting_hash(layout.home.string()));
  own_ = std::make_unique<own::OwnProblem>(std::move(layout));
}

std::vector<const AnyProblem*> Shelf::all() const {
  std::vector<const AnyProblem*> problems;
  if (own_) problems.push_back(own_.get());
  for (const Problem* problem : all_problems()) problems.push_back(problem);
  return problems;
}

const AnyProblem& Shelf::called(const std::string& id) const {
  if (own_ && own_->id() == id) return *own_;
  return problem_meant(id);
}

own::OwnProblem* Shelf::as_own(const AnyProblem& problem) const {
  return &problem == own_.get() ? own_.get() : nullptr;
}

}  // namespace bestplay::server
