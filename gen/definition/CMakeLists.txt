target_sources(fewest_generator PRIVATE
  action.c adverbs.c arrange.c board.c checks.c choices.c comments.c condition.c definition.c
  example.c expression.c legend.c level_picture.c level_position.c level_text.c levels.c moves.c
  names.c parse.c pieces.c plain.c rewrite.c shape.c slide.c symbols.c words.c)
