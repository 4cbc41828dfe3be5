target_sources(fewest_generator PRIVATE all_pairs.c bfs.c
  cursor.c diagram.c distances.c packed.c reachable.c)
