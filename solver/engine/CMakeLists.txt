# The engine is private: the command and the Python and JavaScript packages link it. A program that
# leaves out the last two libraries has no built-in tables and no live search.
function(fewest_engine_library name)
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${ARGN})
  fewest_hosted_target(${name})
  target_include_directories(${name} BEFORE PUBLIC "${PROJECT_SOURCE_DIR}/solver")
  # A release build's -O3 makes the code larger, and no faster.
  target_compile_options(${name} PRIVATE
    "$<$<AND:$<CONFIG:Release>,$<C_COMPILER_ID:GNU,Clang,AppleClang>>:-O2>")
endfunction()

fewest_engine_library(fewest_engine count.c engine.c guided.c shapes.c solutions.c)
target_link_libraries(fewest_engine PUBLIC fewest_table_static fewest_shared)

if(FEWEST_BUILD_COMMAND)
  fewest_engine_library(fewest_engine_builtin builtin.c)
  foreach(puzzle knights3x3 ballbox)
    get_target_property(generated fewest_${puzzle}_tables COMMAND_FILES)
    list(FILTER generated INCLUDE REGEX "_rules\\.c$")
    target_sources(fewest_engine_builtin PRIVATE ${generated})
    add_dependencies(fewest_engine_builtin fewest_${puzzle}_tables)
    target_link_libraries(fewest_engine_builtin PUBLIC fewest_engine fewest::${puzzle})
  endforeach()

  fewest_engine_library(fewest_engine_live live.c)
  target_link_libraries(fewest_engine_live PUBLIC fewest_engine fewest::live fewest_rules_search)
endif()
