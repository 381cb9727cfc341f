# The targets of libraries.cmake, for a browser. scripts/site unpacks the sources of the system's own
# versions into BESTPLAY_SITE_LIBRARIES.
enable_language(C)
set(libraries ${BESTPLAY_SITE_LIBRARIES})
add_compile_options(-fwasm-exceptions)
# libc++ 19 keeps <stop_token> behind this flag.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-include${PROJECT_SOURCE_DIR}/src/site/from_chars.hpp>)
# All is linked into one module, so the options for shared libraries mean nothing.
set(CMAKE_CXX_COMPILE_OPTIONS_PIC "")
add_compile_options(-Wno-unused-command-line-argument)

# These are headers alone. Each gets a link, since the rest of the system's headers must stay out.
set(headers ${PROJECT_BINARY_DIR}/system_headers)
file(MAKE_DIRECTORY ${headers})
foreach(folder IN ITEMS dtl nlohmann toml++)
  find_path(parent_of_${folder} ${folder} PATHS /usr/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  file(CREATE_LINK ${parent_of_${folder}}/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/notices-of-headers "")
foreach(package IN ITEMS libdtl-dev libtomlplusplus-dev nlohmann-json3-dev)
  file(READ ${parent_of_dtl}/../share/doc/${package}/copyright notice)
  file(APPEND ${PROJECT_BINARY_DIR}/notices-of-headers "== ${package}\n\n${notice}\n")
endforeach()
set(BESTPLAY_DTL_HEADERS ${headers})
foreach(name IN ITEMS fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus Iconv::Iconv)
  add_library(${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${name} INTERFACE ${headers} ${libraries}/fmtlib/include)
endforeach()

function(bestplay_compiled_library name headers)
  add_library(site_${name} STATIC ${ARGN})
  target_include_directories(site_${name} SYSTEM PUBLIC ${headers})
  target_compile_options(site_${name} PRIVATE -w -Os)
  add_library(PkgConfig::${name} INTERFACE IMPORTED GLOBAL)
  target_link_libraries(PkgConfig::${name} INTERFACE site_${name})
endfunction()

bestplay_compiled_library(libutf8proc ${libraries}/utf8proc ${libraries}/utf8proc/utf8proc.c)
bestplay_compiled_library(tree-sitter ${libraries}/tree-sitter/lib/include ${libraries}/tree-sitter/lib/src/lib.c)
target_include_directories(site_tree-sitter PRIVATE ${libraries}/tree-sitter/lib/src)

# fmt as headers alone would be compiled again in every file.
bestplay_compiled_library(fmt ${libraries}/fmtlib/include ${libraries}/fmtlib/src/format.cc)
target_link_libraries(fmt::fmt INTERFACE site_fmt)

set(CMARK_SHARED OFF CACHE BOOL "")
set(CMARK_TESTS OFF CACHE BOOL "")
add_subdirectory(${libraries}/cmark cmark EXCLUDE_FROM_ALL)
add_library(PkgConfig::libcmark INTERFACE IMPORTED GLOBAL)
target_link_libraries(PkgConfig::libcmark INTERFACE cmark_static)
target_include_directories(PkgConfig::libcmark INTERFACE ${libraries}/cmark/src ${CMAKE_CURRENT_BINARY_DIR}/cmark/src)
target_compile_options(cmark_static PRIVATE -w)
