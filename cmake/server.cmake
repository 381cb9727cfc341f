# The workbench: bestplay-serve, with web/ bundled into it.
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
set(esbuild ${PROJECT_SOURCE_DIR}/web/node_modules/.bin/esbuild)
if(NOT EXISTS ${esbuild})
  message(FATAL_ERROR "The workbench needs its packages: npm ci --prefix web")
endif()

set(web ${PROJECT_SOURCE_DIR}/web)
set(bundle ${PROJECT_BINARY_DIR}/embedded/web)
file(GLOB web_sources CONFIGURE_DEPENDS ${web}/src/* report/picture/*.css report/picture/player.js)
# As string literals, like the files of bestplay_embed.
foreach(type IN ITEMS js css)
  list(APPEND as_literals "--banner:${type}=R\"embedded(" "--footer:${type}=)embedded\""
    --out-extension:.${type}=.${type}.inc)
endforeach()
add_custom_command(OUTPUT ${bundle}/main.js.inc ${bundle}/main.css.inc
  COMMAND ${esbuild} src/main.tsx --bundle --minify --format=esm --log-level=warning
    --outdir=${bundle} ${as_literals}
  DEPENDS ${web_sources} ${web}/package-lock.json
  WORKING_DIRECTORY ${web} COMMENT "Bundling the workbench's page" VERBATIM)
# scripts/lint makes the bundle alone, since clang-tidy reads it.
add_custom_target(bestplay_bundle DEPENDS ${bundle}/main.js.inc ${bundle}/main.css.inc)
bestplay_embed(server/index.html server/old_address.html)

bestplay_layer(server OBJECT g "bestplay_native;PkgConfig::httplib" workbench server)
if(BESTPLAY_LINT_SITE)
  # Never built: clang-tidy reads its compile commands.
  bestplay_embed(site/c/runtime.c site/c/stdc++.h site/c/sort.h site/c/algorithm.h
    site/c/buffered_cin.h site/c/unsynced_streams.h site/c/edit_host.cc)
  bestplay_layer(site OBJECT g bestplay_native os/browser site)
  set_target_properties(bestplay_site PROPERTIES UNITY_BUILD_MODE BATCH EXCLUDE_FROM_ALL ON)
endif()
target_sources(bestplay_server PRIVATE ${bundle}/main.js.inc ${bundle}/main.css.inc)
target_compile_options(bestplay_server PRIVATE -Wno-overlength-strings)
add_executable(bestplay-serve)
target_link_libraries(bestplay-serve PRIVATE bestplay_server)

# The bundle holds these packages' code, so their notices go with it.
file(GLOB licences ${web}/node_modules/*/LICENSE* ${web}/node_modules/@*/*/LICENSE*)
list(FILTER licences EXCLUDE REGEX "node_modules/(@types|@?esbuild)/")
foreach(file IN LISTS licences)
  file(READ ${file} notice)
  file(RELATIVE_PATH name ${web}/node_modules ${file})
  string(APPEND notices "== ${name}\n\n${notice}\n")
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/workbench-notices "${notices}")
