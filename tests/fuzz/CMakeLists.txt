# Only the readers get the coverage that guides the fuzzer. In other programs ASan ignores it.
foreach(readers IN ITEMS reading castle_rules yut_rules)
  target_compile_options(bestplay_problems_${readers} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()
set(src ${PROJECT_SOURCE_DIR}/src)
file(GLOB readers CONFIGURE_DEPENDS
  ${src}/kit/schemaless/*.cpp ${src}/languages/c/memory_faults.cpp ${src}/languages/compile_errors.cpp)
set_source_files_properties(${readers} TARGET_DIRECTORY bestplay_session
  PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link SKIP_PRECOMPILE_HEADERS ON)

add_executable(fuzz_readers readers.cpp)
target_compile_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
target_link_libraries(fuzz_readers PRIVATE bestplay_headers bestplay_problems)

add_test(NAME Fuzz.ReadersBriefly COMMAND fuzz_readers -seed=1 -runs=10000 -max_len=256 -verbosity=0 -print_funcs=0)
# The longest test starts first, so that the others run beside it.
set_tests_properties(Fuzz.ReadersBriefly PROPERTIES COST 100)

add_executable(fuzz_plain_inputs plain_inputs.cpp)
target_compile_options(fuzz_plain_inputs PRIVATE -fsanitize=fuzzer)
target_link_options(fuzz_plain_inputs PRIVATE -fsanitize=fuzzer)
target_link_libraries(fuzz_plain_inputs PRIVATE bestplay_session)
add_test(NAME Fuzz.PlainInputsBriefly COMMAND fuzz_plain_inputs -seed=1 -runs=2000 -max_len=128 -verbosity=0 -print_funcs=0)

add_executable(fuzz_tool_messages tool_messages.cpp)
target_compile_options(fuzz_tool_messages PRIVATE -fsanitize=fuzzer)
target_link_options(fuzz_tool_messages PRIVATE -fsanitize=fuzzer)
target_link_libraries(fuzz_tool_messages PRIVATE bestplay_native)
add_test(NAME Fuzz.ToolMessagesBriefly COMMAND fuzz_tool_messages -seed=1 -runs=2000 -max_len=128 -verbosity=0 -print_funcs=0)
