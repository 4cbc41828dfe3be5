/** The C calls that the page uses; their headers describe them. A pointer is an address. */
export interface Exports {
  memory: WebAssembly.Memory;
  calloc(count: number, size: number): number;
  free(at: number): void;

  // <fewest/table.h> and format/inspect.h
  fewest_table_open(bytes: number, size: number): number;
  fewest_table_distance(table: number, start: number, goal: number): number;
  fewest_table_hint(table: number, start: number, goal: number, move: number): number;
  fewest_table_apply(table: number, position: number, move: number): number;
  fewest_table_move_count(table: number): number;
  fewest_table_move_name(table: number, move: number): number;
  fewest_table_format(table: number, position: number, text: number, size: number): number;
  table_position_count(table: number): number;
  table_unrank(table: number, rank: number, position: number): void;
  table_diameter(table: number): number;

  // engine/puzzle.h
  puzzle_width(table: number): number;
  puzzle_height(table: number): number;
  puzzle_picture(table: number, x: number, y: number): number;
  puzzle_symbol(table: number, number: number): number;
  puzzle_goal(table: number, number: number): number;
  puzzle_sample(table: number): number;
  puzzle_moves(table: number, position: number, moves: number): number;
  puzzle_move_cells(table: number, move: number, needs: number, sources: number): void;
  puzzle_read(table: number, text: number, position: number): number;

  // engine/starts.h
  starts_entry_count(table: number): number;
  starts_known_histogram(table: number, counts: number): number;
  starts_count(table: number, goal: number, first: number, end: number, counts: number): void;
  starts_find(
    table: number,
    goal: number,
    distance: number,
    entry: number,
    stride: number,
    tries: number,
    start: number,
  ): number;

  // gen/web/generator.h: the module `emitter` has the last, and `generator` the others
  generator_check(text: number, size: number): void;
  generator_build(text: number, size: number, maxMib: number): void;
  generator_emit(table: number, size: number, fileName: number): void;
}

/** The calls of gen/web/host.h. */
export interface Host {
  host_progress(stage: number, fraction: number): void;
  host_report(
    isWarning: number,
    cause: number,
    cures: number,
    line: number,
    column: number,
    text: number,
  ): void;
  host_file(name: number, bytes: number, size: number): void;
}
