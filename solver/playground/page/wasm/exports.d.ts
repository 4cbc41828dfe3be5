/** The C calls that the page uses; their headers describe them. A pointer is an address. */
export interface Exports {
  memory: WebAssembly.Memory & { buffer: ArrayBuffer };
  calloc(count: number, size: number): number;
  free(at: number): void;

  // The module `engine`: <fewest/table.h>, lookup/table/search.h and format/inspect.h
  fewest_table_open(bytes: number, size: number): number;
  fewest_table_hint(table: number, start: number, goal: number, move: number): number;
  fewest_table_apply(table: number, position: number, move: number): number;
  fewest_table_move_count(table: number): number;
  fewest_table_move_name(table: number, move: number): number;
  fewest_table_move_cost(table: number, move: number): number;
  fewest_table_max_moves(table: number): number;
  fewest_table_format(table: number, position: number, text: number, size: number): number;
  fewest_table_width(table: number): number;
  fewest_table_height(table: number): number;
  fewest_table_cell_at(table: number, x: number, y: number): number;
  fewest_table_start(table: number, position: number): number;
  fewest_table_scratch(table: number): number;
  fewest_table_search(
    table: number,
    start: number,
    goal: number,
    moves: number,
    capacity: number,
    maxNodes: bigint,
    scratch: number,
  ): number;
  fewest_table_resume(scratch: number, maxNodes: bigint): number;
  fewest_table_proved(scratch: number): number;
  fewest_table_exhausted(scratch: number): number;
  table_position_count(table: number): number;
  table_unrank(table: number, rank: number, position: number): void;
  table_diameter(table: number): number;

  // The same module: engine/puzzle.h and engine/starts.h
  puzzle_picture(table: number, x: number, y: number): number;
  puzzle_symbol(table: number, number: number): number;
  puzzle_goal(table: number, number: number): number;
  puzzle_sample(table: number): number;
  puzzle_has_costs(table: number): number;
  puzzle_moves(table: number, position: number, moves: number): number;
  puzzle_move_cells(table: number, move: number, needs: number, sources: number): void;
  puzzle_slide_piece(table: number, move: number): number;
  puzzle_slide_over(table: number, move: number): number;
  puzzle_read(table: number, text: number, position: number): number;
  starts_entry_count(table: number): number;
  starts_rank(table: number, start: number): number;
  starts_known_histogram(table: number, counts: number): number;
  starts_count(table: number, goal: number, first: number, end: number, counts: number): void;
  starts_find(
    table: number,
    goal: number,
    distance: number,
    unwanted: number,
    entry: number,
    stride: number,
    tries: number,
  ): number;

  // The module `generator`: gen/web/generator.h
  generator_read(text: number, size: number, levels: number, levelsSize: number): number;
  generator_is_game(source: number): number;
  generator_count(source: number): number;
  generator_build(source: number, index: number, maxMib: number, maxPatternMib: number): void;

  // The module `emitter`: gen/web/emitter.h
  emitter_pack(tables: number, sizes: number, count: number): void;
  emitter_takes_name(name: number): number;
  emitter_write_c(bytes: number, size: number, fileName: number): void;
}

/** The calls of gen/web/host.h. */
export interface Host {
  host_progress(stage: number, fraction: number): void;
  host_report(
    subject: number,
    cause: number,
    cures: number,
    line: number,
    column: number,
    text: number,
  ): void;
  host_file(name: number, bytes: number, size: number): void;
}
