bestplay_add_game(castle
  LIBRARY board.cpp contest.cpp groups.cpp lanes.cpp large.cpp plain.cpp rules.cpp shot_bound.cpp
          solve.cpp squads.cpp
  TUNED entry.cpp text.cpp variant.cpp
  COMMAND bound_slips.cpp canvas.cpp cases.cpp drawing.cpp exercise.cpp mistakes.cpp show.cpp
          programs.cpp statement.cpp story.cpp window.cpp
  EMBED suite.txt submissions/accepted.cpp submissions/accepted.py submissions/validate.py)
