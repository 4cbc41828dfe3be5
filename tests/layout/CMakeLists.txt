add_library(fewest_layout_support STATIC exercise.c tables.c)
fewest_test_settings(fewest_layout_support)
target_link_libraries(fewest_layout_support PUBLIC fewest_properties)

foreach(name both_indexes index piece_index refusals scarce_memory search stored
             stored_extension table_calls)
  fewest_suite(${name} fewest_layout_support)
endforeach()
target_sources(both_indexes_test PRIVATE random_pieces.c)
target_link_options(scarce_memory_test PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)

# It has its own copy of the library, which alone steers the fuzzer.
get_target_property(library_files fewest_table OWN_FILES)
fewest_test_program(fuzz_table fuzz_table.c ${library_files})
target_link_libraries(fuzz_table PRIVATE fewest_layout_support)
if(FEWEST_FUZZ)
  target_compile_options(fuzz_table PRIVATE -fsanitize=fuzzer-no-link)
  target_link_options(fuzz_table PRIVATE -fsanitize=fuzzer)
else()
  target_sources(fuzz_table PRIVATE ../fuzz/replay.c)
endif()
add_test(NAME fuzz.table COMMAND sh -c "exec \"$0\" stored/*" $<TARGET_FILE:fuzz_table>
         WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
