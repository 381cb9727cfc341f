# Only the readers get the coverage that guides the fuzzer. In other programs ASan ignores it.
foreach(readers IN ITEMS reading descriptions castle_rules yut_rules)
  target_compile_options(bestplay_problems_${readers} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()
set(src ${PROJECT_SOURCE_DIR}/src)
file(GLOB readers CONFIGURE_DEPENDS
  ${src}/kit/schemaless/*.cpp ${src}/kit/described/*.cpp ${src}/kit/inference/*.cpp
  ${src}/languages/c/memory_faults.cpp ${src}/languages/compile_errors.cpp)
set_source_files_properties(${readers} TARGET_DIRECTORY bestplay_session
  PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link SKIP_PRECOMPILE_HEADERS ON)

add_custom_target(fuzzers)
function(bestplay_fuzzer name test library)
  add_executable(fuzz_${name} ${name}.cpp)
  target_compile_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_${name} PRIVATE ${library})
  add_dependencies(fuzzers fuzz_${name})
  add_test(NAME Fuzz.${test} COMMAND fuzz_${name} -seed=1 -verbosity=0 -print_funcs=0 ${ARGN})
endfunction()

bestplay_fuzzer(readers ReadersBriefly "bestplay_headers;bestplay_problems" -runs=10000 -max_len=256)
# The longest test starts first, so that the others run beside it.
set_tests_properties(Fuzz.ReadersBriefly PROPERTIES COST 100)
bestplay_fuzzer(plain_inputs PlainInputsBriefly bestplay_session -runs=2000 -max_len=128)
bestplay_fuzzer(tool_messages ToolMessagesBriefly bestplay_native -runs=2000 -max_len=128)
file(GLOB seeds ${PROJECT_SOURCE_DIR}/problems/*/input.spec ${PROJECT_SOURCE_DIR}/examples/own/*/*.txt)
list(JOIN seeds , seeds)
bestplay_fuzzer(descriptions DescriptionsBriefly bestplay_session -runs=1500 -max_len=512 -seed_inputs=${seeds})
