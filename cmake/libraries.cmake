# The system's libraries. site_libraries.cmake defines the same targets for a browser.
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(Iconv REQUIRED)
find_package(PkgConfig REQUIRED)

# Defines PkgConfig::MODULE, from static archives where there are some. The kernel never reports a
# program's peak memory as less than its supervisor's, and the supervisor is this command. Shared
# libraries raise that floor from under 4 MB to 7 MB, which is past the limit of some problems.
function(bestplay_find_static module)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a .so)
  set(PKG_CONFIG_ARGN --static)
  pkg_check_modules(${module} REQUIRED IMPORTED_TARGET GLOBAL ${module})
endfunction()
bestplay_find_static(libutf8proc)
if(BESTPLAY_BUILD_CLI)
  find_path(BESTPLAY_DTL_HEADERS dtl/dtl.hpp REQUIRED)
  bestplay_find_static(libcmark)
  bestplay_find_static(tree-sitter)
  find_package(CLI11 REQUIRED)
  bestplay_find_static(libarchive)
  bestplay_find_static(nettle)
  bestplay_find_static(yaml-cpp)
  # This one is shared: it is under the LGPL, and the system should be able to update it.
  pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET GLOBAL libseccomp)
endif()
