bestplay_add_game(castle
  LIBRARY board.cpp contest.cpp groups.cpp lanes.cpp large.cpp plain.cpp rules.cpp shot_bound.cpp
          solve.cpp squads.cpp
  TUNED entry.cpp text.cpp variant.cpp
  COMMAND bound_slips.cpp canvas.cpp cases.cpp drawing.cpp exercise.cpp mistakes.cpp show.cpp
          programs.cpp statement.cpp story.cpp window.cpp
  EMBED suite.txt submissions/accepted.cpp submissions/accepted.py submissions/validate.py)

# The contest kernel works in 256 bits. GCC would still clear its arrays with 512-bit stores, and
# those lower the clock of some Intel CPUs.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-mstore-max=256 BESTPLAY_CAN_NARROW_STORES)
if(BESTPLAY_CAN_NARROW_STORES)
  set_source_files_properties(contest.cpp TARGET_DIRECTORY bestplay PROPERTIES
    COMPILE_OPTIONS -mstore-max=256)
endif()
