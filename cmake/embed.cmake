# Makes each FILE a string literal that the target's sources get with #include "FILE.inc", so that
# the installed command needs no data files.
function(bestplay_embed target)
  foreach(file IN LISTS ARGN)
    file(READ ${file} contents)
    file(CONFIGURE OUTPUT embedded/${file}.inc CONTENT "R\"embedded(@contents@)embedded\"\n" @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  endforeach()
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
endfunction()
