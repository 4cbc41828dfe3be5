target_sources(fewest_generator PRIVATE adjacent.c all_pairs.c bfs.c costs.c ranked.c
  cursor.c diagram.c distances.c packed.c reachable.c)
