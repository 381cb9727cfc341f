#include "own/formats/yaml.hpp"

#include "base/printable.hpp"
#include "os/files.hpp"

namespace bestplay::own {

void read_yaml(const Path& path, const std::function<void(const YAML::Node&)>& take,
               const Constants& constants) {
  if (!std::filesystem::exists(path)) return;
  try {
    take(YAML::Load(with_constants(read_text_file(path, megabyte), constants)));
  } catch (const YAML::Exception& error) {
    fail("cannot understand {}{}: {}", "{}{} 파일을 이해할 수 없습니다: {}",
         printable(path.string()),
         error.mark.is_null() ? "" : fmt::format(":{}", error.mark.line + 1),
         printable(error.msg, 200));
  }
}

}  // namespace bestplay::own
