# Shared by the tests and the benchmarks.
add_library(test_support STATIC games.cpp shell.cpp ${PROJECT_SOURCE_DIR}/bench/baselines.cpp)
target_include_directories(test_support PUBLIC .. ${PROJECT_SOURCE_DIR}/bench)
target_link_libraries(test_support PUBLIC bestplay_native)
target_compile_definitions(test_support PUBLIC
  BESTPLAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}" BESTPLAY_BINARY_DIR="${PROJECT_BINARY_DIR}")
set_target_properties(test_support PROPERTIES UNITY_BUILD ON)
add_dependencies(test_support bestplay_command)
