fewest_suite(programs)
add_dependencies(programs_test fewest-command)
