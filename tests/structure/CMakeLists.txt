add_test(NAME structure.includes COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/includes.sh")
