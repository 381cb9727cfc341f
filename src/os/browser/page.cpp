#include "os/browser/page.hpp"

#include <cstdlib>
#include <memory>

#include <nlohmann/json.hpp>

/// In web/site/engine_library.js. The caller frees the answer.
extern "C" char* bestplay_ask_page(const char* question);

namespace bestplay {

Json ask_page(const Json& question) {
  const std::unique_ptr<char, void (*)(void*)> answer(
      bestplay_ask_page(json_line(question).c_str()), std::free);
  return Json::parse(answer.get());
}

}  // namespace bestplay
