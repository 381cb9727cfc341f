find_package(TBB REQUIRED)

# The public library: rules and solvers, with no text, pictures or processes.
add_library(bestplay STATIC core/budget.cpp core/require.cpp)
add_library(bestplay::bestplay ALIAS bestplay)
target_compile_features(bestplay PUBLIC cxx_std_20)
target_include_directories(bestplay
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE .)
target_link_libraries(bestplay PRIVATE TBB::tbb)
set_target_properties(bestplay PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(bestplay PRIVATE -fno-semantic-interposition)

include(games/catalogue.cmake)
if(NOT BESTPLAY_BUILD_CLI)
  return()
endif()

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_library(bestplay_core STATIC
  core/exercise.cpp core/files.cpp core/interrupt.cpp core/layout.cpp core/line_reader.cpp core/number_lines.cpp
  core/settings.cpp core/text.cpp core/unicode.cpp)
target_include_directories(bestplay_core PUBLIC .)
target_link_libraries(bestplay_core PUBLIC bestplay fmt::fmt TBB::tbb)

# iconv is in the C library, but a prefix such as conda's brings GNU libiconv's header along.
find_library(separate_iconv iconv)
if(separate_iconv)
  target_link_libraries(bestplay_core PUBLIC ${separate_iconv})
endif()

add_subdirectory(picture)

file(GLOB process_sources CONFIGURE_DEPENDS process/*.cpp)
add_library(bestplay_process STATIC ${process_sources})
target_link_libraries(bestplay_process PUBLIC bestplay_core)

file(GLOB judge_sources CONFIGURE_DEPENDS judge/*.cpp)
add_library(bestplay_judge STATIC ${judge_sources})
target_link_libraries(bestplay_judge PUBLIC bestplay_process)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_library(bestplay_cli OBJECT ${cli_sources})
target_link_libraries(bestplay_cli
  PUBLIC bestplay_judge bestplay_picture PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

foreach(part IN ITEMS bestplay_process bestplay_judge bestplay_cli)
  bestplay_untuned(${part})
endforeach()
target_compile_definitions(bestplay_cli PRIVATE BESTPLAY_VERSION="${PROJECT_VERSION}")

bestplay_add_catalogue(bestplay_games ${bestplay_games})
bestplay_add_command(bestplay_command bestplay_games)
set_target_properties(bestplay_command PROPERTIES OUTPUT_NAME bestplay)
