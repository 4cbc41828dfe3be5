include("${CMAKE_CURRENT_LIST_DIR}/fewest-targets.cmake")
