foreach(name language numbers slide_words comments level_reader mistakes checks limits)
  fewest_suite(${name} fewest_generator)
endforeach()
fewest_suite(shipped fewest_generator fewest::table)

# Outside a fuzzing build, each target replays its corpus.
set(corpus_of_definition "corpus/* ../../docs/puzzles/*.puzzle ../../docs/puzzles/*/*.puzzle")
set(corpus_of_levels "level_corpus/*")
foreach(name definition levels)
  fewest_test_program(fuzz_${name} fuzz_${name}.c)
  target_link_libraries(fuzz_${name} PRIVATE fewest_support fewest_generator)
  if(FEWEST_FUZZ)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(fuzz_${name} PRIVATE ../fuzz/replay.c)
  endif()
  add_test(NAME fuzz.${name}
           COMMAND sh -c "exec \"$0\" ${corpus_of_${name}}" $<TARGET_FILE:fuzz_${name}>
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
endforeach()
if(FEWEST_FUZZ)
  get_target_property(sources fewest_generator SOURCES)
  list(FILTER sources INCLUDE REGEX "/gen/definition/[^/]*$")
  set_property(SOURCE ${sources} TARGET_DIRECTORY fewest_generator
               APPEND PROPERTY COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
endif()
