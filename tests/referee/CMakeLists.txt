fewest_suite(drawn_puzzles fewest_generator fewest_engine_live)
target_sources(drawn_puzzles_test PRIVATE draw_numbers.c draw_slides.c formula.c graph.c play.c)
