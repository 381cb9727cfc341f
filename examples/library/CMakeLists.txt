cmake_minimum_required(VERSION 3.22)
project(bestplay_example LANGUAGES CXX)

if(NOT TARGET bestplay::bestplay)
  find_package(bestplay REQUIRED)
endif()

add_executable(library_example main.cpp)
target_link_libraries(library_example PRIVATE bestplay::bestplay)
