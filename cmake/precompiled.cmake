# Precompiled headers. They save a second or two on each file of the solvers, the layers and the tests.
# The problems gain nothing from them, since most of their time goes to the optimiser.

# A compiler cache cannot store what is compiled with a precompiled header.
if(CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

set(bestplay_standard_headers <algorithm> <array> <chrono> <cmath> <functional> <map> <memory> <mutex>
  <numeric> <optional> <set> <span> <stop_token> <string> <vector>)
set(bestplay_common_headers ${bestplay_standard_headers} <filesystem> <fmt/format.h> <nlohmann/json.hpp>)

# Has a layer use the one compiled copy of the common headers. A source with options of its own,
# such as a sanitizer, may need SKIP_PRECOMPILE_HEADERS.
function(bestplay_use_common_headers target)
  if(NOT TARGET bestplay_precompiled)
    file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
    add_library(bestplay_precompiled OBJECT ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
    target_link_libraries(bestplay_precompiled PRIVATE bestplay_headers)
    target_precompile_headers(bestplay_precompiled PRIVATE ${bestplay_common_headers})
  endif()
  target_precompile_headers(${target} REUSE_FROM bestplay_precompiled)
endfunction()
