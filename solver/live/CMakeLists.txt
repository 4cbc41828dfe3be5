fewest_library(live bidirectional_bfs.c knights3x3.c ballbox.c knightpath.c hint.c)

if(FEWEST_BUILD_COMMAND)
  add_library(fewest_rules_search STATIC rules_search.c
    general/by_layers.c general/by_weight.c general/dead_ends.c general/goals.c
    general/literal.c general/packed_space.c general/piece_space.c general/placements.c
    general/region_space.c general/sides.c general/walker.c)
  fewest_hosted_target(fewest_rules_search)
  target_link_libraries(fewest_rules_search PUBLIC fewest_shared)
endif()
