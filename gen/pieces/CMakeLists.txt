target_sources(fewest_generator PRIVATE
  automaton.c block_graph.c block_search.c chain_graph.c chain_row.c cost_search.c goal_ranks.c
  group.c index_section.c move_forms.c pieces.c row_packing.c)
