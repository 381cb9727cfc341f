#include "cli/outputs.hpp"

#include <filesystem>

#include "base/printable.hpp"
#include "classroom/classroom.hpp"
#include "os/files.hpp"

namespace bestplay::cli {

void require_fit_output(const std::optional<std::string>& path, OutputKind kind,
                        bool is_for_a_class) {
  if (!path || path == "-") return;
  require_replaceable(*path, kind);
  if (is_for_a_class || !looks_like_our_page(*path) || !is_a_class_page(read_file(*path, SIZE_MAX)))
    return;
  fail("will not overwrite {}: it is the page of a whole class; give the output another name",
       "{} 파일은 반 전체의 결과 페이지여서 덮어쓰지 않습니다. 다른 이름을 지정하세요",
       printable(*path));
}

void write_output(Console& console, const std::string& path, OutputKind kind,
                  const std::string& bytes, bool was_stopped) {
  if (path == "-") return console.print(bytes);
  const std::string partial = partial_name_for(path);
  if (was_stopped && is_ours(path, kind)) {
    write_our_file(partial, kind, bytes);
    return console.note(
        text("stopped early, so {} is as it was; what there is so far is in {}",
             "도중에 멈춰서 {} 파일은 그대로 두고, 지금까지의 결과는 {}에 저장했습니다",
             printable(path), printable(partial)));
  }
  write_our_file(path, kind, bytes);
  if (is_ours(partial, kind)) std::filesystem::remove(partial);
  console.note(text("wrote {}", "{}에 저장했습니다", printable(path)));
}

}  // namespace bestplay::cli
