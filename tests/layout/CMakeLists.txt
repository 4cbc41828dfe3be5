add_library(fewest_layout_support STATIC exercise.c tables.c)
fewest_test_settings(fewest_layout_support)
target_link_libraries(fewest_layout_support PUBLIC fewest_properties)

foreach(name both_indexes index piece_index refusals scarce_memory search stored
             stored_extension table_calls)
  fewest_suite(${name} fewest_layout_support)
endforeach()
target_sources(both_indexes_test PRIVATE random_pieces.c)
target_link_options(scarce_memory_test PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)

# Each has its own copy of the library, which alone steers the fuzzer.
get_target_property(library_files fewest_table OWN_FILES)
set(corpus_of_table stored)
set(corpus_of_pack ../gen/stored)
foreach(name table pack)
  fewest_test_program(fuzz_${name} fuzz_${name}.c ${library_files})
  target_link_libraries(fuzz_${name} PRIVATE fewest_layout_support)
  if(FEWEST_FUZZ)
    target_compile_options(fuzz_${name} PRIVATE -fsanitize=fuzzer-no-link)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(fuzz_${name} PRIVATE ../fuzz/replay.c)
  endif()
  add_test(NAME fuzz.${name}
           COMMAND sh -c "exec \"$0\" ${corpus_of_${name}}/*" $<TARGET_FILE:fuzz_${name}>
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
endforeach()
