fewest_suite(allowance fewest_shared)
add_dependencies(allowance_test fewest-command)
fewest_suite(rules)
foreach(puzzle IN LISTS FEWEST_PUZZLES)
  get_target_property(files fewest_${puzzle}_tables LIBRARY_FILES)
  list(GET files 0 file)
  cmake_path(GET file PARENT_PATH folder)
  add_test(NAME tables.${puzzle}_checksums
           COMMAND "${CMAKE_COMMAND}" -DPUZZLE=${puzzle} "-DTABLES=${folder}/.."
                   -P "${CMAKE_CURRENT_SOURCE_DIR}/checksums.cmake")
endforeach()
