# fewest-gen only copies this source, so it is compiled here for the warnings and the linter.
add_library(fewest_checker_source OBJECT "${PROJECT_SOURCE_DIR}/gen/emit/templates/checker/main.c")
fewest_test_settings(fewest_checker_source)

fewest_suite(checker)
