if(TARGET fewest_search)
  add_executable(fewest-gen
    main.c c_file.c sweep.c
    ballbox/atlas.c ballbox/coding.c ballbox/one_goal.c ballbox/survey.c ballbox/table.c
    ballbox/tally.c
    knightpath/table.c
    knights3x3/table.c)
  fewest_hosted_target(fewest-gen)
  target_include_directories(fewest-gen BEFORE PRIVATE .)
  target_compile_definitions(fewest-gen PRIVATE FEWEST_GEN_VERSION="${PROJECT_VERSION}")
  target_link_libraries(fewest-gen PRIVATE fewest_search)
  # Every build waits for its search, a debug build too.
  target_compile_options(fewest-gen PRIVATE "$<$<C_COMPILER_ID:GNU,Clang,AppleClang>:-O2>")
  if(PROJECT_IS_TOP_LEVEL)
    set_target_properties(fewest-gen PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  endif()
endif()

include(generate.cmake)

file(STRINGS ../tables/ballbox/layout.h shards_line REGEX "^ *BALLBOX_SHARDS = ")
string(REGEX MATCH "[0-9]+" shard_count "${shards_line}")
math(EXPR last_shard "${shard_count} - 1")
set(shards "")
foreach(shard RANGE ${last_shard})
  list(APPEND shards ballbox_shard_${shard}.c)
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../tables/ballbox/layout.h)

fewest_generate(knights3x3)
fewest_generate(ballbox LIBRARY ${shards} COMMAND ballbox_census.c)
fewest_generate(knightpath)
