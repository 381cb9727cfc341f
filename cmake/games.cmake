# A game's CMakeLists.txt calls this. LIBRARY files join the public library; COMMAND files are
# what the command needs besides, and EMBED files its data.
function(bestplay_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 files "" "" "LIBRARY;COMMAND;EMBED")
  if(files_LIBRARY)
    target_sources(bestplay PRIVATE ${files_LIBRARY})
  endif()
  if(BESTPLAY_BUILD_CLI)
    add_library(bestplay_${name} STATIC ${files_COMMAND})
    target_link_libraries(bestplay_${name} PUBLIC bestplay_core)
    bestplay_embed(bestplay_${name} ${files_EMBED})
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
