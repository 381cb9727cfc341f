bestplay_add_game(castle
  LIBRARY board.cpp contest.cpp lanes.cpp plain.cpp rules.cpp solve.cpp
  COMMAND entry.cpp text.cpp)
