bestplay_add_game(yut
  LIBRARY board.cpp contest.cpp plain.cpp rules.cpp solve.cpp
  COMMAND entry.cpp exercise.cpp mistakes.cpp statement.cpp table_slips.cpp text.cpp variant.cpp
  EMBED suite.txt)
