target_sources(fewest_generator PRIVATE all_pairs.c bfs.c
  cursor.c diagram.c distances.c id_set.c moves.c packed.c reachable.c)
