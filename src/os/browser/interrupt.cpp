#include "os/interrupt.hpp"

#include <nlohmann/json.hpp>

#include "os/browser/page.hpp"

namespace bestplay {

std::stop_token catch_interrupts() {
  return {};  // The page never ends a job without asking first.
}

bool was_interrupted() {
  return ask_page({{"kind", "was_interrupted"}}).get<bool>();
}

}  // namespace bestplay
