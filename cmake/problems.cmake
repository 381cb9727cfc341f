# Compiles the sources into the target as one file, at this level of optimisation. Headers are most
# of the compile time, and the first run of scripts/run waits for it.
function(bestplay_batch target name level)
  set(batch ${target}_${name})
  add_library(${batch} OBJECT ${ARGN})
  target_link_libraries(${batch} PRIVATE bestplay_headers)
  target_compile_options(${batch} PRIVATE -fno-semantic-interposition $<$<CONFIG:Release>:-O${level}>)
  set_target_properties(${batch} PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 POSITION_INDEPENDENT_CODE ON)
  get_target_property(type ${target} TYPE)
  if(type STREQUAL INTERFACE_LIBRARY)
    target_sources(${target} INTERFACE $<TARGET_OBJECTS:${batch}>)
  else()
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${batch}>)
  endif()
endfunction()

# Notes a problem's sources for the target's catalogue, and adds its data files as strings.
function(bestplay_add_problem target id folder)
  string(REPLACE - _ namespace ${id})
  file(GLOB data CONFIGURE_DEPENDS RELATIVE ${folder}
    ${folder}/*.toml ${folder}/input.spec ${folder}/*.md ${folder}/suite.txt ${folder}/worst-cases.txt
    ${folder}/guarantee.py ${folder}/solutions/*.*)
  foreach(file IN LISTS data)
    file(READ ${folder}/${file} contents)
    string(APPEND files "    {\"${file}\", R\"embedded(${contents})embedded\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${file})
  endforeach()
  # So that naming a problem by its number reads no TOML. A conformance test compares the two.
  file(STRINGS ${folder}/problem.toml number REGEX "^number *=")
  string(REGEX MATCH [0-9]+ number "${number} 0")
  set_property(GLOBAL PROPERTY bestplay_number_of_${id} ${number})
  file(CONFIGURE OUTPUT ${bestplay_BINARY_DIR}/embedded/folders/${id}.inc CONTENT "@files@" @ONLY)

  # What is the same for every problem: the list of its functions, and its class.
  file(GLOB BESTPLAY_HAS_SEARCH CONFIGURE_DEPENDS ${folder}/search.cpp)
  file(GLOB BESTPLAY_HAS_LARGER_GAMES CONFIGURE_DEPENDS ${folder}/fast/larger_games.cpp)
  cmake_path(GET folder FILENAME folder_name)
  set(generated ${bestplay_BINARY_DIR}/embedded/folders/${id}.cpp)
  configure_file(${bestplay_SOURCE_DIR}/cmake/problem.cpp.in ${generated} @ONLY)

  # The rules run millions of times, and the words once.
  file(GLOB rules CONFIGURE_DEPENDS ${folder}/search.cpp ${folder}/guarantee.cpp ${folder}/fast/*.cpp)
  list(PREPEND rules ${generated})
  file(GLOB words CONFIGURE_DEPENDS ${folder}/*.cpp)
  get_target_property(in_solver_library bestplay SOURCES)
  list(REMOVE_ITEM rules ${in_solver_library})
  list(REMOVE_ITEM words ${rules})
  if(EXISTS ${folder}/fast/library.cmake)
    bestplay_batch(${target} ${namespace}_rules 2 ${rules})
  else()
    set_property(GLOBAL APPEND PROPERTY ${target}_rules ${rules})
  endif()
  set_property(GLOBAL APPEND PROPERTY ${target}_words ${words})
endfunction()

# Defines catalogue() in the target, for these problems, and compiles them several to a file.
function(bestplay_add_catalogue target)
  set(parts rules words)
  set(levels 2 1)
  set(sizes 12 18)
  foreach(part level size IN ZIP_LISTS parts levels sizes)
    get_property(sources GLOBAL PROPERTY ${target}_${part})
    if(sources)
      bestplay_batch(${target} ${part} ${level} ${sources})
      set_target_properties(${target}_${part} PROPERTIES UNITY_BUILD_BATCH_SIZE ${size})
      # g++ 12 sees an overlap in assigning a short literal to a string, where it inlines enough.
      target_compile_options(${target}_${part} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
    endif()
  endforeach()
  foreach(id IN LISTS ARGN)
    string(REPLACE - _ namespace ${id})
    string(APPEND problems
      "namespace ${namespace} {\nconst Problem& define(const Folder& folder);\n"
      "constexpr auto files = std::to_array<Folder::File>({\n#include \"folders/${id}.inc\"\n});\n"
      "constexpr Folder folder{\"${id}\", files};\n}\n")
    get_property(number GLOBAL PROPERTY bestplay_number_of_${id})
    string(APPEND listings
      "      {\"${id}\", ${number}, []() -> const Problem& { return ${namespace}::define(${namespace}::folder); }},\n")
  endforeach()
  configure_file(${bestplay_SOURCE_DIR}/cmake/catalogue.cpp.in ${target}_catalogue.cpp @ONLY)
  bestplay_batch(${target} catalogue 1 ${CMAKE_CURRENT_BINARY_DIR}/${target}_catalogue.cpp)
  # A suite may be longer than the 64 KB that the standard asks compilers to allow a literal.
  target_compile_options(${target}_catalogue PRIVATE -Wno-overlength-strings)
endfunction()
