bestplay_add_game(yut
  LIBRARY beam.cpp board.cpp contest.cpp fit_prices.cpp large.cpp plain.cpp priced_bound.cpp
          rules.cpp solve.cpp
  TUNED entry.cpp text.cpp variant.cpp
  COMMAND board_file.cpp canvas.cpp drawing.cpp exercise.cpp layout.cpp mistakes.cpp
          programs.cpp show.cpp statement.cpp story.cpp table_slips.cpp
  EMBED suite.txt submissions/accepted.cpp submissions/accepted.py submissions/validate.py)

# Fitting only guides the search, so its sums may be reordered, which lets them use vectors.
set_source_files_properties(fit_prices.cpp TARGET_DIRECTORY bestplay PROPERTIES
  COMPILE_OPTIONS "-fassociative-math;-fno-signed-zeros;-fno-trapping-math;-fno-math-errno")

if(BESTPLAY_BUILD_CLI)
  find_package(tomlplusplus REQUIRED)
  # Its headers alone: see board_file.cpp.
  get_target_property(toml_headers tomlplusplus::tomlplusplus INTERFACE_INCLUDE_DIRECTORIES)
  target_include_directories(bestplay_yut SYSTEM PUBLIC ${toml_headers})
  set_source_files_properties(board_file.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
