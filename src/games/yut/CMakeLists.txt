bestplay_add_game(yut
  LIBRARY board.cpp contest.cpp plain.cpp rules.cpp solve.cpp
  COMMAND entry.cpp text.cpp)
