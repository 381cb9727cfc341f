add_executable(derive_suite derive_suite.cpp)
target_link_libraries(derive_suite PRIVATE bestplay_with_blank bestplay_native)

file(GLOB worst_case_sources CONFIGURE_DEPENDS worst_cases/*.cpp)
add_executable(find_worst_cases ${worst_case_sources})
target_link_libraries(find_worst_cases PRIVATE bestplay_with_blank bestplay_native)
target_compile_definitions(find_worst_cases PRIVATE
  BESTPLAY_BLOCK_COUNTER="${CMAKE_CURRENT_SOURCE_DIR}/worst_cases/block_counter.c")
target_compile_options(find_worst_cases PRIVATE $<$<CONFIG:Release>:-O1>)
set_target_properties(find_worst_cases PROPERTIES UNITY_BUILD ON)
add_dependencies(bestplay_tests find_worst_cases)

add_executable(typescript typescript.cpp)
target_link_libraries(typescript PRIVATE bestplay_native)
target_compile_options(typescript PRIVATE -O0)
add_dependencies(bestplay_tests typescript)
