#include "os/process.hpp"

#include <nlohmann/json.hpp>

#include "os/browser/page.hpp"
#include "os/sandbox.hpp"

namespace bestplay {

std::optional<std::filesystem::path> find_tool(const std::string& /*name*/) {
  return std::nullopt;  // The page's tools are no files.
}

bool tell_parent(std::string_view lines) {
  ask_page({{"kind", "tell"}, {"lines", lines}});
  return true;
}

void hide_from_sandboxes(const std::filesystem::path& /*path*/) {}

const std::optional<Text>& sandbox_trouble() {
  static const std::optional<Text> trouble =
      Text{"the browser confines every program by itself", "브라우저가 모든 프로그램을 격리합니다"};
  return trouble;
}

}  // namespace bestplay
