# What <bestplay/castle.hpp> needs.
set(sources board contest lanes large nearest plain skirmish solve validate
  large/groups large/shot_bound large/squads)
list(TRANSFORM sources REPLACE .+ ${CMAKE_CURRENT_LIST_DIR}/\\0.cpp)
target_sources(bestplay PRIVATE ${sources})

# The contest kernel works in 256 bits. GCC would still clear its arrays with 512-bit stores, and
# those lower the clock of some Intel CPUs.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-mstore-max=256 BESTPLAY_CAN_NARROW_STORES)
if(BESTPLAY_CAN_NARROW_STORES)
  set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/contest.cpp PROPERTIES
    COMPILE_OPTIONS -mstore-max=256 SKIP_PRECOMPILE_HEADERS ON)
endif()
