// A built table, as the page sees it. Every answer comes from C.
import { range } from "../lists.js";

/**
 * @import { Instance } from "./instance.js"
 * @typedef {Uint8Array} Position a symbol's number for each cell, in reading order
 * @typedef {Position | null} Goal null where the table has its own
 * @typedef {{ number: number, name: string, cost: number, before: Position, after: Position,
 *             changed: number[] }} Move
 */

/** In a goal, a cell that may hold anything. */
export const ANY = 0xff;

// From engine/puzzle.h.
export const SOURCE_KEPT = -1;
export const SOURCE_STEP = -3;

// From <fewest/status.h>.
export const UNREACHABLE = -1;

/** @param {Position} a @param {Position} b */
export const same = (a, b) => a.every((symbol, cell) => symbol === b[cell]);

/** @param {(number: number) => number} addressOf @returns {number[]} all before the first NULL */
function addresses(addressOf) {
  const found = [];
  for (let at; (at = addressOf(found.length)) !== 0;) {
    found.push(at);
  }
  return found;
}

export class Puzzle {
  #c;
  #startAt;
  #goalAt;
  #scratchAt;

  /** @param {Instance} engine @param {Uint8Array} bytes */
  constructor(engine, bytes) {
    const c = engine.c;
    const table = c.fewest_table_open(engine.put(bytes), bytes.length);
    this.#c = c;
    this.engine = engine;
    /** Its address. */
    this.table = table;

    this.width = c.fewest_table_width(table);
    this.height = c.fewest_table_height(table);
    /** Every square of the picture: "o" is a cell. */
    this.squares = range(this.width * this.height).map((square) => {
      const [x, y] = [square % this.width, Math.floor(square / this.width)];
      return { x, y, kind: String.fromCharCode(c.puzzle_picture(table, x, y)) };
    });
    this.cells = this.squares.filter(({ kind }) => kind === "o");
    this.symbols = addresses((n) => c.puzzle_symbol(table, n)).map((at) => engine.text(at));
    this.goals = addresses((n) => c.puzzle_goal(table, n)).map((at) => this.get(at));
    const sampleAt = c.puzzle_sample(table);
    this.sample = sampleAt === 0 ? null : this.get(sampleAt);
    this.moveCount = c.fewest_table_move_count(table);
    this.hasCosts = c.puzzle_has_costs(table) !== 0;

    this.#startAt = engine.allocate(this.cells.length);
    this.#goalAt = engine.allocate(this.cells.length);
    // For a list of moves, a position's text, or a move's cells.
    this.#scratchAt = engine.allocate(4 * this.moveCount + 9 * this.cells.length);

    this.isLevel = c.fewest_table_start(table, this.#startAt) === 0;
    /** Pattern tables only guide a search. They have no ranks, and no diameter. */
    this.searches = c.fewest_table_scratch(table) > 0;
    this.positionCount = this.searches ? 0 : c.table_position_count(table) >>> 0;
    this.diameter = this.searches ? 0 : c.table_diameter(table);
  }

  /** @param {number} [at] by default, where `put` puts a start @returns {Position} */
  get(at = this.#startAt) {
    return this.engine.view(at, this.cells.length).slice();
  }

  /** @param {Position | null} position @returns {number} its address in C, until the next call */
  put(position, at = this.#startAt) {
    if (position === null) {
      return 0;
    }
    this.engine.view(at).set(position);
    return at;
  }

  /** @param {Goal} goal */
  putGoal(goal) {
    return this.put(goal, this.#goalAt);
  }

  /** The cell at a square, or a negative number. @param {number} x @param {number} y */
  cellAt(x, y) {
    return this.#c.fewest_table_cell_at(this.table, x, y);
  }

  /**
   * The distance, and the first move of a shortest solution; -1 for what there is not. Only for a
   * whole table.
   * @param {Position} start @param {Goal} goal
   */
  hint(start, goal) {
    this.engine.view(this.#scratchAt, 4).fill(0xff);
    const [from, to] = [this.put(start), this.putGoal(goal)];
    const cost = this.#c.fewest_table_hint(this.table, from, to, this.#scratchAt);
    return { cost, move: this.engine.numbers(this.#scratchAt, 1)[0] };
  }

  /** Whether a start can be solved, and is not solved yet. @param {Position} start @param {Goal} goal */
  needsSolving(start, goal) {
    const scratch = this.engine.allocate(this.#c.fewest_table_scratch(this.table) + 1);
    const [from, to] = [this.put(start), this.putGoal(goal)];
    const moves = this.#c.fewest_table_search(this.table, from, to, 0, 0, 1n, scratch);
    this.#c.free(scratch);
    return this.searches ? moves !== 0 && moves !== UNREACHABLE : this.hint(start, goal).move >= 0;
  }

  /** @param {Position} position @param {number} move a legal one */
  apply(position, move) {
    this.#c.fewest_table_apply(this.table, this.put(position), move);
    return this.get();
  }

  /** @param {Position} before @returns {Move[]} */
  moves(before) {
    const count = this.#c.puzzle_moves(this.table, this.put(before), this.#scratchAt);
    return this.engine.numbers(this.#scratchAt, count).map((number) => {
      const after = this.apply(before, number);
      const name = this.engine.text(this.#c.fewest_table_move_name(this.table, number));
      const cost = this.#c.fewest_table_move_cost(this.table, number);
      const changed = [...before.keys()].filter((cell) => before[cell] !== after[cell]);
      return { number, name, cost, before, after, changed };
    });
  }

  /**
   * The positions along a run of moves, none of which goes straight back if it can be helped.
   * @param {Position} start @param {number} length
   * @param {(limit: number, step: number) => number} choose a number below the limit
   */
  walk(start, length, choose) {
    const met = [start];
    for (const step of range(length)) {
      const all = this.moves(met[step]).map(({ after }) => after);
      const onward = all.filter((after) => step === 0 || !same(after, met[step - 1]));
      met.push(onward[choose(onward.length, step)] ?? all[0] ?? met[step]);
    }
    return met;
  }

  /** See puzzle_move_cells. @param {number} move */
  moveCells(move) {
    const cells = this.cells.length;
    this.#c.puzzle_move_cells(this.table, move, this.#scratchAt, this.#scratchAt + 2 * cells);
    const both = new Int16Array(this.#c.memory.buffer, this.#scratchAt, 2 * cells);
    return { needs: both.slice(0, cells), sources: both.slice(cells) };
  }

  /** The symbols of a slide, which has no cells of its own. @param {number} move */
  slide(move) {
    const piece = this.#c.puzzle_slide_piece(this.table, move);
    return piece < 0 ? undefined : { piece, over: this.#c.puzzle_slide_over(this.table, move) };
  }

  /** @param {string} text @returns {Position | string} the position, or what is wrong */
  read(text) {
    const at = this.engine.putText(text);
    const error = this.#c.puzzle_read(this.table, at, this.#startAt);
    this.#c.free(at);
    return error === 0 ? this.get() : this.engine.text(error);
  }

  /** @param {Position} position */
  format(position) {
    const room = 9 * this.cells.length;
    this.#c.fewest_table_format(this.table, this.put(position), this.#scratchAt, room);
    return this.engine.text(this.#scratchAt);
  }

  /** @param {number} rank */
  position(rank) {
    this.#c.table_unrank(this.table, rank, this.#startAt);
    return this.get();
  }
}
