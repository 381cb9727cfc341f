# What <bestplay/yut.hpp> needs.
set(sources beam board contest fit_prices large plain priced_bound solve validate)
list(TRANSFORM sources REPLACE .+ ${CMAKE_CURRENT_LIST_DIR}/\\0.cpp)
target_sources(bestplay PRIVATE ${sources})

# Fitting only guides the search, so its sums may be reordered, which lets them use vectors.
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/fit_prices.cpp PROPERTIES
  COMPILE_OPTIONS "-fassociative-math;-fno-signed-zeros;-fno-trapping-math;-fno-math-errno"
  SKIP_PRECOMPILE_HEADERS ON)
