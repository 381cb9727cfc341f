if(EMSCRIPTEN)
  include(${PROJECT_SOURCE_DIR}/cmake/site_libraries.cmake)
  set(solver_system os/portable/machine.cpp os/portable/threads.cpp)
else()
  find_package(TBB REQUIRED)
  set(solver_system os/linux/machine.cpp os/linux/threads.cpp)
endif()
include(${PROJECT_SOURCE_DIR}/cmake/problems.cmake)

function(bestplay_public_library target name)
  add_library(${target} STATIC ${ARGN})
  add_library(bestplay::${name} ALIAS ${target})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE . ${PROJECT_SOURCE_DIR}/problems)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_NAME ${name})
  target_compile_options(${target} PRIVATE -fno-semantic-interposition)
endfunction()

# The tuned solvers, with no text, pictures or processes.
set(solver_support base/require.cpp kit/search_budget.cpp ${solver_system})
bestplay_public_library(bestplay bestplay ${solver_support})
# tests/browser leaves these objects out, so they must stay apart.
set_source_files_properties(${solver_system} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(bestplay PRIVATE $<$<NOT:$<BOOL:${EMSCRIPTEN}>>:TBB::tbb>)
target_precompile_headers(bestplay PRIVATE ${bestplay_standard_headers})
file(GLOB solver_lists CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/problems/*/fast/library.cmake)
foreach(list IN LISTS solver_lists)
  include(${list})
endforeach()
if(NOT BESTPLAY_BUILD_PROBLEMS AND NOT BESTPLAY_BUILD_CLI)
  return()
endif()

if(NOT EMSCRIPTEN)
  include(${PROJECT_SOURCE_DIR}/cmake/libraries.cmake)
endif()

# What all our own code compiles against. Of toml++ it takes only the headers.
add_library(bestplay_headers INTERFACE)
target_include_directories(bestplay_headers INTERFACE
  . ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/problems ${PROJECT_BINARY_DIR}/embedded)
get_target_property(toml_headers tomlplusplus::tomlplusplus INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(bestplay_headers SYSTEM INTERFACE ${toml_headers})
target_link_libraries(bestplay_headers INTERFACE
  fmt::fmt nlohmann_json::nlohmann_json Iconv::Iconv PkgConfig::libutf8proc)
bestplay_embed(kit/schema/validator.py report/picture/drawing.css report/picture/page.css report/picture/page.js
  report/picture/player.css report/picture/player.js
  languages/c/open_hook.c languages/worker.py languages/jvm/Worker.java
  languages/c/edit_host.cc languages/c/edit_notes.cc languages/edit_host.py languages/jvm/EditHost.java
  languages/c/profiler.c languages/profiler.py languages/jvm/Profiler.java
  languages/functions/caller.cc languages/functions/caller.js languages/functions/caller.py
  languages/functions/BestplayCaller.java)

# Every problem, with the kit that they stand on.
bestplay_public_library(bestplay_problems problems)
# The installed package names utf8proc's file, so that its users need no pkg-config.
get_target_property(utf8proc PkgConfig::libutf8proc INTERFACE_LINK_LIBRARIES)
target_link_libraries(bestplay_problems PUBLIC bestplay PRIVATE fmt::fmt Iconv::Iconv ${utf8proc})
set(reading base/line_reader.cpp kit/schema/input_lines.cpp kit/output.cpp kit/schema/table_reader.cpp)
set(toml base/toml.cpp kit/folder.cpp)
file(GLOB views CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
  base/json.cpp kit/view/*.cpp kit/rules/plan_text.cpp)
file(GLOB kit CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
  base/*.cpp kit/*.cpp kit/rules/*.cpp kit/schema/*.cpp)
file(GLOB descriptions CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} kit/description/*.cpp)
list(REMOVE_ITEM kit ${solver_support} ${reading} ${toml} ${views})
bestplay_batch(bestplay_problems reading 3 ${reading})
foreach(part IN ITEMS toml views kit descriptions)
  bestplay_batch(bestplay_problems ${part} 1 ${${part}})
endforeach()
# Optimising under the sanitizers takes minutes, and pays only for what every test runs.
foreach(part IN ITEMS reading toml kit)
  target_compile_options(bestplay_problems_${part} PRIVATE $<$<CONFIG:Sanitize>:-O1>)
endforeach()

# A folder whose name starts with _ is left out.
list(TRANSFORM BESTPLAY_PROBLEMS REPLACE .+ "${PROJECT_SOURCE_DIR}/problems/\\0/problem.toml" OUTPUT_VARIABLE patterns)
file(GLOB problem_files CONFIGURE_DEPENDS ${patterns})
foreach(file IN LISTS problem_files)
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET folder FILENAME id)
  bestplay_add_problem(bestplay_problems ${id} ${folder})
  list(APPEND problem_ids ${id})
endforeach()
bestplay_add_catalogue(bestplay_problems ${problem_ids})
set(bestplay_problem_ids ${problem_ids} PARENT_SCOPE)
if(NOT BESTPLAY_BUILD_CLI)
  return()
endif()

# For code that waits on people or on other programs. Most of its compile time would be headers
# and tuning, and the first run of scripts/run waits for it.
# Each top folder is compiled as one file, so that the templates which it uses are compiled once.
function(bestplay_layer name type level below)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
  list(REMOVE_ITEM sources ${solver_support} ${bestplay_left_out})
  foreach(source IN LISTS sources)
    string(REGEX MATCH "^[a-z]+" group ${source})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  add_library(bestplay_${name} ${type} ${sources})
  target_link_libraries(bestplay_${name} PUBLIC ${below})
  set_target_properties(bestplay_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  target_compile_options(bestplay_${name} PRIVATE $<$<CONFIG:Release>:-O${level}>)
  # With -Og, g++ 12 sees unset members in std::regex.
  target_compile_options(bestplay_${name} PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU>,$<STREQUAL:${level},g>>:-Wno-maybe-uninitialized>)
  bestplay_use_common_headers(bestplay_${name})
endfunction()

# With the two libraries above, this needs no process and no thread. tests/browser holds that.
bestplay_layer(session STATIC 1 "bestplay_headers;bestplay_problems"
  kit/schemaless kit/described kit/inference judge explain report languages session)
target_link_libraries(bestplay_session PRIVATE PkgConfig::libcmark)
include(${PROJECT_SOURCE_DIR}/cmake/grammars.cmake)
if(EMSCRIPTEN)
  include(${PROJECT_SOURCE_DIR}/cmake/site.cmake)
  return()
endif()
# What needs a real machine: its processes and its files.
bestplay_layer(native STATIC g bestplay_session os/posix os/linux runner storage own classroom)
target_link_libraries(bestplay_native PRIVATE
  PkgConfig::libarchive PkgConfig::yaml-cpp PkgConfig::nettle PkgConfig::seccomp)
bestplay_layer(cli OBJECT g bestplay_native cli mcp)
target_link_libraries(bestplay_cli PRIVATE CLI11::CLI11)
target_compile_definitions(bestplay_cli PRIVATE BESTPLAY_VERSION="${PROJECT_VERSION}")

add_executable(bestplay_command)
target_link_libraries(bestplay_command PRIVATE bestplay_cli)
set_target_properties(bestplay_command PROPERTIES OUTPUT_NAME bestplay)

if(BESTPLAY_BUILD_WORKBENCH)
  include(${PROJECT_SOURCE_DIR}/cmake/server.cmake)
endif()
