fewest_test_program(fewest_bench main.c library.c plain.c race.c)
target_link_libraries(fewest_bench PRIVATE fewest_paths fewest_generator)

pkg_check_modules(igraph QUIET IMPORTED_TARGET igraph>=0.10)
if(igraph_FOUND)
  target_compile_definitions(fewest_bench PRIVATE FEWEST_HAVE_IGRAPH)
  target_link_libraries(fewest_bench PRIVATE PkgConfig::igraph)
endif()

add_test(NAME bench.engines_agree COMMAND fewest_bench --agree)
fewest_test_program(fewest_bench_rush_hour rush_hour.c)
add_subdirectory(tables)
add_subdirectory(patterns)
