include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/bestplay)
install(TARGETS bestplay EXPORT bestplay)
install(DIRECTORY include/bestplay TYPE INCLUDE)
install(EXPORT bestplay NAMESPACE bestplay:: FILE bestplayTargets.cmake DESTINATION ${package_folder})
if(TARGET bestplay_problems)
  install(TARGETS bestplay_problems EXPORT bestplay_problems)
  install(EXPORT bestplay_problems NAMESPACE bestplay:: FILE bestplayProblemsTargets.cmake
    DESTINATION ${package_folder})
endif()
# A program written against one release works with every later one.
write_basic_package_version_file(bestplayConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/bestplayConfig.cmake ${PROJECT_BINARY_DIR}/bestplayConfigVersion.cmake
  DESTINATION ${package_folder})
install(FILES LICENSE TYPE DOC RENAME copyright)

if(BESTPLAY_BUILD_CLI)
  add_custom_command(OUTPUT bestplay.1 bestplay.bash bestplay.zsh
    COMMAND bestplay_command --generate man > bestplay.1
    COMMAND bestplay_command --generate bash > bestplay.bash
    COMMAND bestplay_command --generate zsh > bestplay.zsh
    DEPENDS bestplay_command)
  add_custom_target(bestplay_manuals ALL DEPENDS bestplay.1 bestplay.bash bestplay.zsh)

  install(TARGETS bestplay_command)
  install(FILES ${PROJECT_BINARY_DIR}/bestplay.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${PROJECT_BINARY_DIR}/bestplay.bash RENAME bestplay
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES ${PROJECT_BINARY_DIR}/bestplay.zsh RENAME _bestplay
    DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
  # Under /usr, Debian's zsh looks only here.
  install(FILES ${PROJECT_BINARY_DIR}/bestplay.zsh RENAME _bestplay
    DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
endif()

if(BESTPLAY_BUILD_CLI AND BESTPLAY_BUILD_WORKBENCH)
  install(TARGETS bestplay-serve)
  install(FILES ${PROJECT_BINARY_DIR}/workbench-notices TYPE DOC)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The bestplay authors")
set(CPACK_PACKAGE_DESCRIPTION
  "Solves coding-test problems, replays them, and tells\nlearners why their own program is wrong. Includes the C++ library.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "bubblewrap (>= 0.8)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, python3, valgrind")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, libtbb-dev, libfmt-dev, libutf8proc-dev, pypy3, xdg-utils")
include(CPack)
