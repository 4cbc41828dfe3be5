add_library(fewest_properties STATIC
  check_live.c check_table.c examples.c random_definition.c reference.c sketch.c)
fewest_test_settings(fewest_properties)
target_link_libraries(fewest_properties PUBLIC fewest_generator fewest_rules_search fewest_support)

foreach(name example_cases live_limits live_spaces random_puzzles symmetry)
  fewest_suite(${name} fewest_properties)
endforeach()
