# The session links whole without os/linux, oneTBB or seccomp, and works. The libraries
# are named by their files, so that what they usually bring along stays out.
file(GLOB portable CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/os/portable/*.cpp)
add_executable(browser_layers main.cpp ${portable} "$<FILTER:$<TARGET_OBJECTS:bestplay>,EXCLUDE,/os/linux/>")
target_include_directories(browser_layers PRIVATE ..)
target_compile_options(browser_layers PRIVATE -O0)
get_target_property(libraries bestplay_session LINK_LIBRARIES)
list(REMOVE_ITEM libraries bestplay_problems)
target_link_libraries(browser_layers PRIVATE
  -Wl,--whole-archive $<TARGET_FILE:bestplay_session> $<TARGET_FILE:bestplay_problems> -Wl,--no-whole-archive
  ${libraries})
add_dependencies(browser_layers bestplay_session)
add_dependencies(bestplay_tests browser_layers)

add_test(NAME Browser.SolvesAndChecksOnOneThread COMMAND browser_layers)

set(threads "pthread_create|std::thread::_M_start_thread|tbb::")
set(processes "v?fork|clone|exec[lv]|posix_spawn|system|popen|wait(pid|id|4)|seccomp_")
set(signals "kill|raise|signal|sigaction|sigprocmask|pthread_sigmask")
set(sockets "socket|connect|bind|listen|accept|send|recv")
add_test(NAME Browser.CallsNoThreadProcessSignalOrSocket COMMAND ${CMAKE_NM} -uC $<TARGET_FILE:browser_layers>)
set_property(TEST Browser.CallsNoThreadProcessSignalOrSocket
  PROPERTY FAIL_REGULAR_EXPRESSION " [Uw] (${threads}|${processes}|${signals}|${sockets})")
# The command makes all four kinds of call, so a pattern that finds none in it is broken.
foreach(kind IN ITEMS threads processes signals sockets)
  add_test(NAME Browser.ThePatternFinds_${kind} COMMAND ${CMAKE_NM} -uC $<TARGET_FILE:bestplay_command>)
  set_property(TEST Browser.ThePatternFinds_${kind} PROPERTY PASS_REGULAR_EXPRESSION " [Uw] (${${kind}})")
endforeach()
