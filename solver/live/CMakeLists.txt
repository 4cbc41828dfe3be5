fewest_library(live bidirectional_bfs.c knights3x3.c ballbox.c knightpath.c hint.c)

if(FEWEST_BUILD_COMMAND)
  add_library(fewest_rules_search STATIC goals.c rules_search.c)
  fewest_hosted_target(fewest_rules_search)
  target_link_libraries(fewest_rules_search PUBLIC fewest_shared)
endif()
