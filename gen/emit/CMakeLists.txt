target_sources(fewest_generator PRIVATE
  c_file.c cache_file.c message.c name.c output_file.c standalone.c table_file.c template.c)

fewest_embed(standalone_header gen/emit/templates/NAME.h.in)
fewest_embed(standalone_source gen/emit/templates/NAME.c.in)
fewest_embed(levels_header gen/emit/templates/LEVELS.h.in)
fewest_embed(levels_source gen/emit/templates/LEVELS.c.in)

# Stand-alone C has a copy of fewest::table, so that the lookup is written once. The generator holds
# these two as text to write out, and compiles neither.
fewest_embed(library_source solver/lookup/table/private_copy.c.in JOIN)
fewest_embed(status_header solver/include/fewest/status.h)

target_sources(fewest_generator PRIVATE checker.c packed_rules.c)
fewest_embed(checker_source gen/emit/templates/checker/main.c JOIN)
