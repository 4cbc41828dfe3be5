fewest_test_program(fewest_bench_patterns main.c manhattan.c)
target_link_libraries(fewest_bench_patterns PRIVATE fewest_shared fewest::table)
