# The catalogue. A game is a folder here, and its name on this line.
set(bestplay_games yut castle)
set(bestplay_games ${bestplay_games} PARENT_SCOPE)

include(${PROJECT_SOURCE_DIR}/cmake/games.cmake)
foreach(game IN LISTS bestplay_games)
  add_subdirectory(games/${game})
endforeach()
