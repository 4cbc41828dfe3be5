target_sources(fewest_generator PRIVATE
  automaton.c chain.c count.c draft.c gap_groups.c gap_tables.c lookup_choice.c orbit_tables.c
  pairs.c patterns.c
  steps.c symmetries.c table.c)
