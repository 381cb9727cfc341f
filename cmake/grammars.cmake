# What the search for the line stands on: tree-sitter, its grammars, and dtl for diffs.
find_path(BESTPLAY_DTL_HEADERS dtl/dtl.hpp REQUIRED)
find_path(BESTPLAY_TREE_SITTER_HEADERS tree_sitter/api.h REQUIRED)
find_library(BESTPLAY_TREE_SITTER NAMES libtree-sitter.a tree-sitter REQUIRED)
target_include_directories(bestplay_session SYSTEM PRIVATE
  ${BESTPLAY_DTL_HEADERS} ${BESTPLAY_TREE_SITTER_HEADERS})
target_link_libraries(bestplay_session PRIVATE ${BESTPLAY_TREE_SITTER})

set(BESTPLAY_GRAMMARS ${PROJECT_SOURCE_DIR}/grammars/node_modules CACHE PATH
  "The folder that holds tree-sitter-c, tree-sitter-cpp, tree-sitter-java and tree-sitter-python")
file(GLOB grammars CONFIGURE_DEPENDS ${BESTPLAY_GRAMMARS}/tree-sitter-*/src/*.c)
if(NOT grammars)
  message(WARNING "Without the grammars, check will not search for the line. To get them: npm ci --prefix grammars")
  return()
endif()
enable_language(C)
# Objects and not an archive, since a weak reference takes nothing out of an archive. They are
# tables, so there is nothing to optimise or to sanitize.
add_library(bestplay_grammars OBJECT ${grammars})
set_target_properties(bestplay_grammars PROPERTIES
  COMPILE_OPTIONS "-w;-O0" UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
target_sources(bestplay_session INTERFACE $<TARGET_OBJECTS:bestplay_grammars>)
add_dependencies(bestplay_session bestplay_grammars)

# dtl 1.20 has an ill-formed member that nobody calls, which clang 19 refuses when it reads it.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  set_source_files_properties(explain/repair/diff.cpp PROPERTIES
    COMPILE_OPTIONS "-fdelayed-template-parsing;-Wno-unknown-warning-option;-Wno-delayed-template-parsing-in-cxx20")
endif()
