# engine.mjs and engine.wasm: the workbench for a browser. web/site/build.js makes the site of them.

# These need libraries that src/site/absent_libraries.cpp stands in for, or only serve the command.
file(GLOB bestplay_left_out RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} storage/*.cpp
  own/formats/kattis.cpp own/formats/testcase_ac.cpp own/formats/yaml.cpp runner/digest.cpp)
list(REMOVE_ITEM bestplay_left_out storage/test_folder.cpp)
bestplay_embed(site/c/runtime.c site/c/stdc++.h site/c/sort.h site/c/algorithm.h
  site/c/buffered_cin.h site/c/unsynced_streams.h site/c/edit_host.cc)
bestplay_layer(engine OBJECT 1 bestplay_session os/posix os/browser runner storage own workbench site)

add_executable(engine)
target_link_libraries(engine PRIVATE bestplay_engine)
set(library ${PROJECT_SOURCE_DIR}/web/site/engine_library.js)
set_target_properties(engine PROPERTIES SUFFIX .mjs LINK_DEPENDS ${library})
# From -O2 on, the link would run binaryen over the whole, for minutes and for little.
target_link_options(engine PRIVATE -O1 -g0 --no-entry -fwasm-exceptions -fexperimental-library
  --js-library=${library} -sEXPORTED_FUNCTIONS=_bestplay_serve -sEXPORTED_RUNTIME_METHODS=FS,ENV
  -sENVIRONMENT=web,worker -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=16MB -sDYNAMIC_EXECUTION=0 -sASSERTIONS=0)
