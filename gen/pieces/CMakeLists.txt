target_sources(fewest_generator PRIVATE
  automaton.c block_search.c chain_graph.c chain_row.c goal_ranks.c group.c index_section.c
  move_forms.c pieces.c)
