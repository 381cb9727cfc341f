include(CMakeFindDependencyMacro)
find_dependency(TBB)
include(${CMAKE_CURRENT_LIST_DIR}/bestplayTargets.cmake)

# Only on request, so that the solvers go on needing oneTBB alone.
if("problems" IN_LIST bestplay_FIND_COMPONENTS)
  find_dependency(fmt)
  find_dependency(Iconv)
  include(${CMAKE_CURRENT_LIST_DIR}/bestplayProblemsTargets.cmake)
endif()
