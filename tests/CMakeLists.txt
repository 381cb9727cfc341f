find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_subdirectory(support)

# The blank problem is held to all that a real one is, so that a copy of it starts out passing.
add_library(bestplay_with_blank INTERFACE)
bestplay_add_problem(bestplay_with_blank blank ${PROJECT_SOURCE_DIR}/problems/_blank)
bestplay_add_catalogue(bestplay_with_blank ${bestplay_problem_ids} blank)
add_executable(bestplay_and_blank)
target_link_libraries(bestplay_and_blank PRIVATE bestplay_with_blank bestplay_cli)

file(GLOB test_sources CONFIGURE_DEPENDS */*_test.cpp)
add_executable(bestplay_tests ${test_sources})
target_link_libraries(bestplay_tests PRIVATE bestplay_with_blank test_support GTest::gmock_main rapidcheck)
add_dependencies(bestplay_tests bestplay_and_blank bestplay_manuals bestplay-serve library_example)
# Templates from headers are most of each file's compile time, so many files are compiled as one.
set_target_properties(bestplay_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
target_compile_options(bestplay_tests PRIVATE -O0)
# A linker keeps the first copy of an inline function, and link options come first. Without this, the
# rules of these two problems would run as the tests compiled them, several times slower.
target_link_options(bestplay_tests PRIVATE
  $<TARGET_OBJECTS:bestplay_problems_castle_rules> $<TARGET_OBJECTS:bestplay_problems_yut_rules>)
target_precompile_headers(bestplay_tests PRIVATE ${bestplay_common_headers} <gmock/gmock.h>)
gtest_discover_tests(bestplay_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
  PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)

add_test(NAME LibraryExample COMMAND library_example)
set_tests_properties(LibraryExample PROPERTIES PASS_REGULAR_EXPRESSION "^yut: 20\ncastle: 7,")

# The sanitizers bring their own calls to the system.
if(NOT CMAKE_BUILD_TYPE STREQUAL Sanitize)
  add_subdirectory(browser)
endif()
