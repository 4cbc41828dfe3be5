foreach(name language numbers slide_words comments level_reader mistakes checks limits)
  fewest_suite(${name} fewest_generator)
endforeach()

fewest_test_program(fuzz_definition fuzz_definition.c)
target_link_libraries(fuzz_definition PRIVATE fewest_support fewest_generator)
if(FEWEST_FUZZ)
  target_link_options(fuzz_definition PRIVATE -fsanitize=fuzzer)
  get_target_property(sources fewest_generator SOURCES)
  list(FILTER sources INCLUDE REGEX "/gen/definition/[^/]*$")
  set_property(SOURCE ${sources} TARGET_DIRECTORY fewest_generator
               APPEND PROPERTY COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
else()
  target_sources(fuzz_definition PRIVATE ../fuzz/replay.c)
endif()
add_test(NAME fuzz.definition
         COMMAND sh -c "exec \"$0\" corpus/* ../../docs/puzzles/*" $<TARGET_FILE:fuzz_definition>
         WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
