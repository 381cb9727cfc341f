#include "games/castle/lanes.hpp"

#include <cstdlib>

namespace bestplay::castle {

std::string_view name_of(VectorPath path) {
  constexpr std::array<std::string_view, 3> names{"portable", "avx2", "avx512"};
  return names[static_cast<int>(path)];
}

std::vector<VectorPath> supported_vector_paths() {
  std::vector paths{VectorPath::portable};
#if defined(__x86_64__)
  __builtin_cpu_init();  // We may be called before the runtime's own constructor has run.
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
    paths.push_back(VectorPath::avx2);
    if (__builtin_cpu_supports("avx512vl")) paths.push_back(VectorPath::avx512);
  }
#endif
  return paths;
}

VectorPath chosen_vector_path() {
  static const VectorPath chosen = [] {
    const std::vector<VectorPath> paths = supported_vector_paths();
    const char* wanted = std::getenv("BESTPLAY_SIMD");
    for (const VectorPath path : paths) {
      if (wanted != nullptr && name_of(path) == wanted) return path;
    }
    return paths.back();
  }();
  return chosen;
}

}  // namespace bestplay::castle
