# Only the readers get the coverage that guides the fuzzer. In other programs ASan ignores it.
set(readers
  core/line_reader.cpp core/number_lines.cpp core/unicode.cpp
  games/castle/text.cpp games/yut/board.cpp games/yut/board_file.cpp games/yut/text.cpp)
list(TRANSFORM readers PREPEND ${PROJECT_SOURCE_DIR}/src/)
set_property(SOURCE ${readers} TARGET_DIRECTORY bestplay bestplay_castle bestplay_yut
  APPEND PROPERTY COMPILE_OPTIONS -fsanitize=fuzzer-no-link)

add_executable(fuzz_readers readers.cpp)
target_compile_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
target_link_libraries(fuzz_readers PRIVATE bestplay_games)

add_test(NAME Fuzz.ReadersBriefly COMMAND fuzz_readers -seed=1 -runs=20000 -max_len=256 -verbosity=0 -print_funcs=0)
# The longest test starts first, so that the others run beside it.
set_tests_properties(Fuzz.ReadersBriefly PROPERTIES COST 100)
