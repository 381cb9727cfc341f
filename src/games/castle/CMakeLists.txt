bestplay_add_game(castle
  LIBRARY board.cpp contest.cpp lanes.cpp plain.cpp rules.cpp solve.cpp
  COMMAND bound_slips.cpp cases.cpp entry.cpp exercise.cpp mistakes.cpp statement.cpp text.cpp
          variant.cpp
  EMBED suite.txt)
