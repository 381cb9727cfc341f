bestplay_add_game(pick COMMAND entry.cpp)
