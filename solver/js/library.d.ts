// The build writes library.js, which holds the compiled C library.

/** The WebAssembly module, in base64. */
export const base64: string;

/** What the module exports. A pointer is an address, and a bool that comes back is 0 or 1. */
export interface Library {
  memory: WebAssembly.Memory;
  __wrap_malloc(size: number): number;
  __wrap_free(at: number): void;
  fewest_table_cells(table: number): number;
  fewest_table_width(table: number): number;
  fewest_table_height(table: number): number;
  fewest_table_cell_at(table: number, x: number, y: number): number;
  binding_error(): number;
  binding_open(bytes: number, size: number): number;
  binding_pack_levels(bytes: number, size: number): number;
  binding_pack_bound(pack: number, level: number): number;
  binding_start(table: number): number;
  binding_goal_at(table: number, cell: number): number;
  binding_begin(table: number): number;
  binding_read(text: number, isGoal: boolean): number;
  binding_validate(isGoal: boolean): number;
  binding_find(forMoves: boolean, maxNodes: bigint): number;
  binding_proved(): number;
  binding_distance(): number;
  binding_moves_left(): number;
  binding_next_move(): number;
  binding_list_moves(): number;
  binding_listed_move(index: number): number;
  binding_apply(name: number): number;
}
