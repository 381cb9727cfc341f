cmake_minimum_required(VERSION 3.22)
project(bestplay VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Solver, visualiser and judge for coding-test problems")

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12)
  message(FATAL_ERROR "bestplay needs g++ 12 or later, for __builtin_shufflevector")
endif()

# A project that embeds this one gets the tuned solvers alone.
option(BESTPLAY_BUILD_CLI "Build the bestplay command" ${PROJECT_IS_TOP_LEVEL})
option(BESTPLAY_BUILD_PROBLEMS "Build bestplay::problems, even without the command" OFF)
option(BESTPLAY_BUILD_TESTS "Build the tests, benchmarks, tools and examples" OFF)
option(BESTPLAY_BUILD_WORKBENCH "Build bestplay-serve, which `bestplay serve` needs" ${BESTPLAY_BUILD_TESTS})
option(BESTPLAY_BUILD_FUZZER "Build the libFuzzer target (needs clang)" OFF)
set(BESTPLAY_PROBLEMS "[a-z]*" CACHE STRING "The folders of problems/ to build, as a list of patterns")
option(BESTPLAY_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# -Wpsabi is about passing wide vectors between functions; the kernels are inlined whole.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-psabi $<$<BOOL:${BESTPLAY_WERROR}>:-Werror>)
# libstdc++ 12's own std::stable_sort calls a deprecated function, and clang blames the caller. The
# build by g++ still reports whatever is deprecated in our code.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)

include(GNUInstallDirs)
include(cmake/embed.cmake)
include(cmake/precompiled.cmake)
add_subdirectory(src)
if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
  include(cmake/install.cmake)
endif()

if(BESTPLAY_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
  add_subdirectory(tools)
  add_subdirectory(examples/library)
  add_subdirectory(examples/problems)
endif()
if(BESTPLAY_BUILD_FUZZER)
  add_subdirectory(tests/fuzz)
endif()
