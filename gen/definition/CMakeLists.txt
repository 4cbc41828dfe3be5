target_sources(fewest_generator PRIVATE
  action.c arrange.c board.c checks.c definition.c example.c moves.c names.c parse.c rewrite.c
  shape.c slide.c symbols.c words.c)
