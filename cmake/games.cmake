# For code that waits on people or on other programs. Most of its compile time would be headers
# and tuning, and the first run of scripts/run waits for it.
function(bestplay_untuned target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

# A game's CMakeLists.txt calls this. LIBRARY files join the public library. COMMAND files are what
# the command needs besides, TUNED those of them whose speed matters, and EMBED its data.
function(bestplay_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 files "" "" "LIBRARY;TUNED;COMMAND;EMBED")
  if(files_LIBRARY)
    target_sources(bestplay PRIVATE ${files_LIBRARY})
  endif()
  if(BESTPLAY_BUILD_CLI)
    add_library(bestplay_${name} STATIC ${files_TUNED} ${files_COMMAND})
    target_link_libraries(bestplay_${name} PUBLIC bestplay_picture)
    bestplay_embed(bestplay_${name} ${files_EMBED})
    bestplay_untuned(bestplay_${name})
    set_source_files_properties(${files_TUNED} PROPERTIES
      SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
  endif()
endfunction()

# A library that defines catalogue() for the games named.
function(bestplay_add_catalogue target)
  foreach(game IN LISTS ARGN)
    string(APPEND declarations "namespace ${game} {\nGameEntry entry();\n}\n")
    string(APPEND entries "${game}::entry(), ")
    list(APPEND libraries bestplay_${game})
  endforeach()
  configure_file(${bestplay_SOURCE_DIR}/src/games/catalogue.cpp.in ${target}.cpp @ONLY)
  add_library(${target} STATIC ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
  target_link_libraries(${target} PUBLIC ${libraries})
endfunction()

# The command, for the games of one catalogue.
function(bestplay_add_command target catalogue)
  add_executable(${target})
  target_link_libraries(${target} PRIVATE bestplay_cli ${catalogue})
endfunction()
