/**
 * A puzzle and its distances. Positions are one line of text, such as "123/456/780". Leave `goal`
 * out where the table has one of its own; the options may then stand in its place.
 *
 * Every call throws a RangeError for text that is no position of the puzzle, and a TypeError for
 * what is not text, or for a goal that is missing or one too many.
 */
export interface Table {
  /** Where a level starts; null for a table that is no level's. */
  readonly start: string | null;

  /** The board's size, gaps included. */
  readonly width: number;
  readonly height: number;

  /**
   * The cell's place among a position's symbols, with x and y from 0 at the top left; null at a gap
   * or off the board.
   */
  cellAt(x: number, y: number): number | null;

  /** The symbol that every goal wants in this cell, or null. A RangeError for no such cell. */
  goalAt(cell: number): string | null;

  /** The fewest moves from start to goal, or their least cost; -1 where there is no way. */
  distance(start: string, goal?: string | Options, options?: Options): number;

  /** The names of the moves of a shortest solution, or null where there is no way. */
  solve(start: string, goal?: string | Options, options?: Options): string[] | null;

  /** The first move of that solution; null at the goal, and where there is no way. */
  hint(start: string, goal?: string | Options, options?: Options): string | null;

  /**
   * The legal moves, in the definition's order. Of those that lead to one position, the cheapest,
   * and then the first.
   */
  moves(position: string): string[];

  /** The position after a move. Throws a RangeError if no move of this name is legal there. */
  apply(position: string, name: string): string;
}

/** For pattern tables, with which `distance`, `solve` and `hint` search. */
export interface Options {
  /** A search that takes more nodes throws GaveUp. By default, or with 0, there is no limit. */
  maxNodes?: number;
}

export class GaveUp extends Error {
  constructor(message: string, proved: number);

  /** The distance is at least this. */
  readonly proved: number;
}

/**
 * Opens a copy of a `.table` file's bytes. There is nothing to close. Rejects with an Error that
 * says why if they are no table, are cut short, are damaged or are of a later format.
 */
export function open(bytes: ArrayBuffer | ArrayBufferView): Promise<Table>;

/**
 * Opens a copy of a `.pack` file's bytes: a table for each level, or null for one that was left
 * out. Rejects as `open` does.
 */
export function openPack(bytes: ArrayBuffer | ArrayBufferView): Promise<(Table | null)[]>;
