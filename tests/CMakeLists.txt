if(BUILD_SHARED_LIBS OR NOT FEWEST_BUILD_COMMAND)
  message(WARNING "Leaving out the tests, which reach into the static libraries and the command")
  return()
endif()

include(CheckCCompilerFlag)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

function(fewest_test_settings target)
  fewest_hosted_target(${target})
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/tests"
                                               "${PROJECT_SOURCE_DIR}/solver")
  target_link_libraries(${target} PRIVATE fewest::fewest)
endfunction()

function(fewest_test_program target)
  add_executable(${target} ${ARGN})
  fewest_test_settings(${target})
endfunction()

fewest_test_program(fewest_drip support/drip.c)
fewest_test_program(fewest_terminal support/terminal.c)

add_library(fewest_support STATIC support/referee.c support/shell.c support/slips.c support/text.c)
fewest_test_settings(fewest_support)
target_link_libraries(fewest_support PUBLIC PkgConfig::cmocka)
target_compile_definitions(fewest_support PUBLIC
  "CASES_DIR=\"${CMAKE_CURRENT_SOURCE_DIR}/cases\""
  "PUZZLES_DIR=\"${PROJECT_SOURCE_DIR}/docs/puzzles\""
  "PROGRAMS_DIR=\"$<TARGET_FILE_DIR:fewest-command>\""
  "DRIP_PROGRAM=\"$<TARGET_FILE:fewest_drip>\""
  "TERMINAL_PROGRAM=\"$<TARGET_FILE:fewest_terminal>\""
  "CMAKE_PROGRAM=\"${CMAKE_COMMAND}\"")

# Makes the test FOLDER.NAME from NAME_test.c of the current folder, with any further libraries.
function(fewest_suite name)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  fewest_test_program(${name}_test ${name}_test.c)
  target_link_libraries(${name}_test PRIVATE fewest_support ${ARGN})
  add_test(NAME ${folder}.${name} COMMAND ${name}_test)
  set_tests_properties(${folder}.${name} PROPERTIES TIMEOUT 600)
endfunction()

foreach(folder tables definition layout patterns labels properties gen checker solver command referee golden bench
               threads structure fuzz docs)
  add_subdirectory(${folder})
endforeach()
