# The preset `sanitize` links the targets to libFuzzer. Any build replays the corpus through them.
option(FEWEST_FUZZ "Link the fuzz targets to libFuzzer" OFF)

foreach(name IN LISTS FEWEST_PUZZLES ITEMS defined answers)
  if(name STREQUAL "answers")
    fewest_test_program(fuzz_${name} answers.c)
  elseif(name STREQUAL "defined")
    fewest_test_program(fuzz_${name} cases.c)
    target_link_libraries(fuzz_${name} PRIVATE fewest_generator)
  else()
    fewest_test_program(fuzz_${name} cases.c)
    target_compile_definitions(fuzz_${name} PRIVATE "PUZZLE=\"${name}\"")
  endif()
  target_link_libraries(fuzz_${name} PRIVATE fewest_support fewest_memory)
  if(FEWEST_FUZZ)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(fuzz_${name} PRIVATE replay.c)
  endif()
  add_test(NAME fuzz.${name} COMMAND sh -c "exec \"$0\" corpus/${name}/*" $<TARGET_FILE:fuzz_${name}>
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
endforeach()

# Only the readers' code steers the fuzzer. The sanitizers' runtime stands in for it elsewhere.
if(FEWEST_FUZZ)
  target_compile_options(fewest_command PRIVATE -fsanitize=fuzzer-no-link)
  set_property(SOURCE "${PROJECT_SOURCE_DIR}/tables/text/labels.c" TARGET_DIRECTORY fewest_shared
               APPEND PROPERTY COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
endif()
