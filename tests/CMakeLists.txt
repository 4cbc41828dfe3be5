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

add_library(fewest_paths STATIC)
foreach(path scalar built native)
  add_library(fewest_${path}_path OBJECT support/path.c)
  fewest_test_settings(fewest_${path}_path)
  target_compile_definitions(fewest_${path}_path PRIVATE PATH=${path}_path)
  target_sources(fewest_paths PRIVATE $<TARGET_OBJECTS:fewest_${path}_path>)
endforeach()
target_link_libraries(fewest_paths PRIVATE fewest::ballbox)
target_compile_definitions(fewest_scalar_path PRIVATE FEWEST_SCALAR)
check_c_compiler_flag(-march=native FEWEST_HAVE_MARCH_NATIVE)
if(FEWEST_HAVE_MARCH_NATIVE)
  target_compile_options(fewest_native_path PRIVATE -march=native)
endif()

fewest_test_program(fewest_drip support/drip.c)
fewest_test_program(fewest_terminal support/terminal.c)

add_library(fewest_support STATIC
  support/memory.c support/referee.c support/shell.c support/text.c)
fewest_test_settings(fewest_support)
add_dependencies(fewest_support fewest-command fewest-gen fewest_drip fewest_terminal)
target_link_libraries(fewest_support PUBLIC PkgConfig::cmocka fewest_command fewest_paths)
target_compile_definitions(fewest_support PUBLIC
  "CASES_DIR=\"${CMAKE_CURRENT_SOURCE_DIR}/cases\""
  "PROGRAMS_DIR=\"$<TARGET_FILE_DIR:fewest-command>\""
  "DRIP_PROGRAM=\"$<TARGET_FILE:fewest_drip>\""
  "TERMINAL_PROGRAM=\"$<TARGET_FILE:fewest_terminal>\""
  "CMAKE_PROGRAM=\"${CMAKE_COMMAND}\"")

# Makes the test FOLDER.NAME from FOLDER/NAME_test.c.
function(fewest_suite folder name)
  fewest_test_program(${name}_test ${folder}/${name}_test.c)
  target_link_libraries(${name}_test PRIVATE fewest_support)
  add_test(NAME ${folder}.${name} COMMAND ${name}_test)
  set_tests_properties(${folder}.${name} PROPERTIES TIMEOUT 600)
endfunction()

foreach(name knights3x3 ballbox knightpath play threads)
  fewest_suite(solver ${name})
endforeach()
target_link_libraries(threads_test PRIVATE pthread)

fewest_suite(tables rules)
foreach(puzzle IN LISTS FEWEST_PUZZLES)
  get_target_property(files fewest_${puzzle}_tables LIBRARY_FILES)
  list(GET files 0 file)
  cmake_path(GET file PARENT_PATH folder)
  add_test(NAME tables.${puzzle}_checksums
           COMMAND "${CMAKE_COMMAND}" -DPUZZLE=${puzzle} "-DTABLES=${folder}/.."
                   -P "${CMAKE_CURRENT_SOURCE_DIR}/tables/checksums.cmake")
endforeach()

fewest_suite(gen generator)
fewest_suite(gen one_goal)
function(fewest_one_goal name goal)
  add_custom_command(OUTPUT goals/${name}.c goals/${name}.h
                     COMMAND fewest-gen ballbox --to ${goal} --name ${name} --out goals
                     DEPENDS fewest-gen VERBATIM)
  target_sources(one_goal_test PRIVATE goals/${name}.c)
  string(TOUPPER ${name} macro)
  target_compile_definitions(one_goal_test PRIVATE "${macro}=\"${goal}\"")
endfunction()
target_include_directories(one_goal_test PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/goals")
fewest_one_goal(level wwbwbww/wwwb/bwwwbww)
fewest_one_goal(one_black wwwwwww/wbww/wwwwwww)
fewest_one_goal(half_black bbwbwww/bwbb/wwbbwbw)
fewest_one_goal(all_black bbbbbbb/bbbb/bbbbbbb)

foreach(name cases check input pick respell show slip solutions stats streams usage verify)
  fewest_suite(command ${name})
endforeach()

add_subdirectory(bench)
add_subdirectory(fuzz)
add_test(NAME docs.commands COMMAND bash docs/run.sh $<TARGET_FILE_DIR:fewest-command>
         WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
