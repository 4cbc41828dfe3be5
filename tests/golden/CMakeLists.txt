fewest_suite(release fewest_properties)
target_sources(release_test PRIVATE random_runs.c transcript.c)
