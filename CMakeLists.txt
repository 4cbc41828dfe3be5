cmake_minimum_required(VERSION 3.25)

project(fewest LANGUAGES C
        DESCRIPTION "The fewest moves between two positions of a puzzle, from tables")

# Given to project(), the version would also become that of a parent which has none.
file(STRINGS solver/include/fewest/fewest.h version_line REGEX "define FEWEST_VERSION")
string(REGEX MATCH "([0-9]+)\\.[0-9]+\\.[0-9]+" PROJECT_VERSION "${version_line}")
set(PROJECT_VERSION_MAJOR ${CMAKE_MATCH_1})

option(FEWEST_BUILD_COMMAND "Build the fewest and fewest-gen commands for the target" ON)
option(FEWEST_BUILD_TESTS "Build the tests and benchmarks, which need cmocka" OFF)
option(FEWEST_INSTALL "Install fewest along with the project" ${PROJECT_IS_TOP_LEVEL})
option(FEWEST_STRICT "Turn strict compiler warnings into errors" OFF)
set(FEWEST_TABLES_DIR "" CACHE PATH "The tables folder of an earlier build, to use as it is")

get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(PROJECT_IS_TOP_LEVEL AND NOT multi_config AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(FEWEST_PUZZLES knights3x3 ballbox knightpath)

# A parent that does not install us could not install a program that needs our shared libraries.
if(NOT PROJECT_IS_TOP_LEVEL AND NOT FEWEST_INSTALL)
  set(BUILD_SHARED_LIBS OFF)
endif()

include(gen/cmake/targets.cmake)
add_subdirectory(tables shared) # the build tree keeps `tables` for what is generated
add_subdirectory(gen)
add_subdirectory(solver)
if(FEWEST_WEB) # set by the preset `web`
  add_subdirectory(solver/js)
  add_subdirectory(gen/web)
  add_subdirectory(solver/playground)
endif()
include(gen/cmake/dist.cmake)
if(FEWEST_INSTALL)
  include(gen/cmake/install.cmake)
endif()
if(FEWEST_BUILD_TESTS AND PROJECT_IS_TOP_LEVEL)
  enable_testing()
  add_subdirectory(tests)
endif()
