bestplay_add_game(yut
  LIBRARY board.cpp contest.cpp plain.cpp rules.cpp solve.cpp
  TUNED entry.cpp text.cpp variant.cpp
  COMMAND canvas.cpp drawing.cpp exercise.cpp layout.cpp mistakes.cpp show.cpp statement.cpp
          story.cpp table_slips.cpp
  EMBED suite.txt)
