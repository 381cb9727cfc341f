#pragma once

#include "judge/budget.hpp"

namespace bestplay {

/// The real clock, all cores, and Ctrl-C.
class MachineBudget final : public Budget {
 public:
  [[nodiscard]] double now() const override;
  [[nodiscard]] double work_done() const override;
  [[nodiscard]] double spent() const override;
  void for_each(std::size_t count, const std::function<void(std::size_t)>& work) const override;
};

/// How many runs to have under way at once, for a problem with this memory limit.
int usual_jobs(int megabytes);

}  // namespace bestplay
