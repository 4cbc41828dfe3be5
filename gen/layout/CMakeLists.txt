target_sources(fewest_generator PRIVATE
  symmetry.c symmetry_alike.c symmetry_kinds.c symmetry_pieces.c symmetry_relabelling.c
  symmetry_translation.c)
target_sources(fewest_generator PRIVATE
  assemble.c build.c cell_order.c cures.c index.c index_described.c index_listed.c index_subset.c
  move_graph.c pack.c piece_table.c refusal.c rows.c spot_check.c)
target_sources(fewest_generator PRIVATE
  all_pairs.c pairs/batches.c pairs/components.c pairs/flat.c pairs/histogram.c pairs/hub_order.c
  pairs/hub_search.c pairs/label_sample.c pairs/labels.c pairs/path_trees.c pairs/pilot.c)
