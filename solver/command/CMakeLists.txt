# All of the command but main(), so that the tests and fuzzers can call into it.
add_library(fewest_command STATIC
  builtins.c ../live/bfs.c cases/prose.c cases/reader.c
  board/ballbox.c board/ballbox_space.c board/board.c board/knights3x3.c board/one_end_space.c
  board/read.c board/refuse.c board/scramble.c board/space.c board/symmetry.c board/write.c
  io/file.c io/help.c io/options.c io/output.c io/terminal.c
  knightpath/grid.c knightpath/puzzle.c knightpath/read.c knightpath/refuse.c knightpath/setup.c
  knightpath/space.c knightpath/tokens.c knightpath/write.c
  load/contents.c load/generator.c load/levels.c load/load.c
  tools/answer.c tools/check.c tools/patterns.c tools/pick.c tools/sampler.c tools/show.c
  tools/shuffle.c tools/solutions.c tools/source.c tools/space.c tools/stats.c tools/verdict.c
  tools/verify.c)
fewest_hosted_target(fewest_command)
get_target_property(census fewest_ballbox_tables COMMAND_FILES)
list(FILTER census EXCLUDE REGEX "_rules\\.c$")
target_sources(fewest_command PRIVATE ${census})
add_dependencies(fewest_command fewest_ballbox_tables)
target_link_libraries(fewest_command PUBLIC fewest::fewest fewest_engine_builtin fewest_engine_live)

add_executable(fewest-command main.c)
fewest_hosted_target(fewest-command)
target_link_libraries(fewest-command PRIVATE fewest_command)
add_dependencies(fewest-command fewest-gen)
set_target_properties(fewest-command PROPERTIES OUTPUT_NAME fewest)
if(PROJECT_IS_TOP_LEVEL)
  set_target_properties(fewest-command PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()
if(MINGW)
  target_link_options(fewest-command PRIVATE -static)
  target_link_options(fewest-gen PRIVATE -static)
endif()
