# The hosted code that both commands link. The libraries use only this folder's headers.
if(FEWEST_BUILD_COMMAND OR NOT CMAKE_CROSSCOMPILING)
  add_library(fewest_shared STATIC
    allowance.c jobs.c format/inspect.c format/piece_unrank.c
    format/pattern_blocks.c format/pattern_check.c format/pattern_inspect.c
    moves/compiler.c moves/fitting.c moves/key_set.c moves/neighbours.c moves/packing.c moves/powers.c
    moves/slides.c
    text/arguments.c text/decoder.c text/error.c text/glyph.c text/labels.c text/lines.c text/nearest.c
    text/position.c text/record.c)
  fewest_hosted_target(fewest_shared)
  fewest_use_threads(fewest_shared)
endif()
