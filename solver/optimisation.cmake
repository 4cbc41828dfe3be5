# How a release build compiles what the command links, to keep its code small and its loops fast.
set(release "$<AND:$<CONFIG:Release>,$<C_COMPILER_ID:GNU,Clang,AppleClang>>")

# -O3 makes the code larger, and no faster. Vectors make the readers slower: a wide load must wait
# for the narrow stores just before it.
set(level -O2 -fno-tree-vectorize -ffunction-sections)

# gcc pads and copies blocks of code, for little gain. The last flag lets clang's tools read a
# command line that was written for gcc.
set(compact -fno-align-functions -fno-align-jumps -fno-align-labels -fno-reorder-blocks
  -finline-limit=30 -Wno-ignored-optimization-argument)

foreach(target fewest_command fewest_shared fewest_rules_search fewest_engine)
  target_compile_options(${target} PRIVATE
    "$<${release}:${level}>" "$<$<AND:${release},$<C_COMPILER_ID:GNU>>:${compact}>")
endforeach()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(fewest-command PRIVATE "$<${release}:LINKER:--gc-sections>")
endif()

# These files of a folder spend little of any run's time, and are compiled for size.
function(fewest_cold_files target folder)
  list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/${folder}/" OUTPUT_VARIABLE files)
  set_property(SOURCE ${files} TARGET_DIRECTORY ${target}
               APPEND PROPERTY COMPILE_OPTIONS "$<${release}:-Os>")
endfunction()

fewest_cold_files(fewest_command solver/command main.c
  board/ballbox.c board/ballbox_space.c board/board.c board/knights3x3.c board/one_end_space.c
  board/refuse.c board/scramble.c board/space.c board/symmetry.c board/write.c cases/prose.c
  io/file.c io/help.c io/options.c io/terminal.c knightpath/grid.c knightpath/refuse.c knightpath/setup.c
  knightpath/space.c knightpath/write.c
  load/contents.c load/generator.c load/levels.c load/load.c tools/check.c
  tools/patterns.c tools/pick.c tools/sampler.c tools/show.c tools/space.c tools/stats.c)
fewest_cold_files(fewest_shared tables allowance.c jobs.c
  format/pattern_blocks.c
  format/pattern_inspect.c moves/compiler.c moves/powers.c text/arguments.c text/decoder.c
  text/error.c text/labels.c text/nearest.c text/position.c text/record.c)
fewest_cold_files(fewest_engine solver/engine count.c guided.c shapes.c)
fewest_cold_files(fewest_rules_search solver/live rules_search.c general/dead_ends.c general/goals.c
  general/literal.c general/placements.c general/walker.c)
