# What the search for the line stands on: tree-sitter, its grammars, and dtl for diffs.
target_include_directories(bestplay_session SYSTEM PRIVATE ${BESTPLAY_DTL_HEADERS})

set(BESTPLAY_GRAMMARS ${PROJECT_SOURCE_DIR}/grammars/node_modules CACHE PATH
  "The folder that holds tree-sitter-c, tree-sitter-cpp, tree-sitter-java and tree-sitter-python")
file(GLOB grammars CONFIGURE_DEPENDS ${BESTPLAY_GRAMMARS}/tree-sitter-*/src/*.c)
if(NOT grammars)
  message(FATAL_ERROR "${BESTPLAY_GRAMMARS} has no grammars. To get them: npm ci --prefix grammars")
endif()
enable_language(C)
# They are tables, so there is nothing to optimise or to sanitize.
add_library(bestplay_grammars STATIC ${grammars})
set_target_properties(bestplay_grammars PROPERTIES
  COMPILE_OPTIONS "-w;-O0" UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(bestplay_session PRIVATE bestplay_grammars PkgConfig::tree-sitter)

# dtl 1.20 has an ill-formed member that nobody calls, which clang 19 refuses when it reads it.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  set_source_files_properties(explain/repair/diff.cpp PROPERTIES
    COMPILE_OPTIONS "-fdelayed-template-parsing;-Wno-unknown-warning-option;-Wno-delayed-template-parsing-in-cxx20")
endif()
