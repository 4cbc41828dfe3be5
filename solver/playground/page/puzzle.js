// A built table, as the page sees it. Every answer comes from C.

/**
 * @import { Engine } from "./engine.js"
 * @typedef {Uint8Array} Position a symbol's number for each cell, in reading order
 * @typedef {Position | null} Goal null where the table has its own
 * @typedef {{ number: number, name: string, after: Position }} Move
 */

/** In a goal, a cell that may hold anything. */
export const ANY = 0xff;

const SLICE = 1 << 16; // entries between two pauses, at a few milliseconds

/** @param {Position} a @param {Position} b */
export const same = (a, b) => a.every((symbol, cell) => symbol === b[cell]);

/** @param {number} limit */
const randomBelow = (limit) => Math.floor(Math.random() * limit);

/** @type {(a: number, b: number) => number} */
const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));

/**
 * Gives a function to await in a long loop, which now and then lets the page answer its visitor.
 * @param {AbortSignal} signal
 */
function pacer(signal) {
  let since = performance.now();
  return async () => {
    if (performance.now() - since > 30) {
      await new Promise((resume) => setTimeout(resume));
      since = performance.now();
    }
    signal.throwIfAborted();
  };
}

/** @param {(number: number) => number} addressOf @returns {number[]} all before the first NULL */
function addresses(addressOf) {
  const found = [];
  for (let at; (at = addressOf(found.length)) !== 0;) {
    found.push(at);
  }
  return found;
}

export class Puzzle {
  #engine;
  #c;
  #table;
  #startAt;
  #goalAt;
  #scratchAt;

  /** @param {Engine} engine @param {Uint8Array} bytes */
  constructor(engine, bytes) {
    const c = engine.c;
    const table = c.fewest_table_open(engine.put(bytes), bytes.length);
    this.#engine = engine;
    this.#c = c;
    this.#table = table;

    this.width = c.puzzle_width(table);
    this.height = c.puzzle_height(table);
    /** Every square of the picture: "o" is a cell. */
    this.squares = Array.from({ length: this.width * this.height }, (_, square) => {
      const [x, y] = [square % this.width, Math.floor(square / this.width)];
      return { x, y, kind: String.fromCharCode(c.puzzle_picture(table, x, y)) };
    });
    this.cells = this.squares.filter(({ kind }) => kind === "o");
    this.symbols = addresses((number) => c.puzzle_symbol(table, number)).map((at) =>
      engine.text(at),
    );
    this.goals = addresses((number) => c.puzzle_goal(table, number)).map((at) => this.#get(at));
    const sampleAt = c.puzzle_sample(table);
    this.sample = sampleAt === 0 ? null : this.#get(sampleAt);
    this.moveCount = c.fewest_table_move_count(table);
    this.positionCount = c.table_position_count(table);
    this.diameter = c.table_diameter(table);

    this.#startAt = engine.allocate(this.cells.length);
    this.#goalAt = engine.allocate(this.cells.length);
    // For a list of moves, a position's text, or a move's cells.
    this.#scratchAt = engine.allocate(4 * this.moveCount + 9 * this.cells.length);
  }

  /** @param {number} at @returns {Position} */
  #get(at) {
    return this.#engine.view(at, this.cells.length).slice();
  }

  /** @param {Position | null} position @returns {number} its address in C */
  #put(position, at = this.#startAt) {
    if (position === null) {
      return 0;
    }
    this.#engine.view(at).set(position);
    return at;
  }

  /** @param {number} at @param {number} count */
  #numbers(at, count) {
    return Array.from(new Uint32Array(this.#c.memory.buffer, at, count));
  }

  /** The cell at a square, or -1. @param {number} x @param {number} y */
  cellAt(x, y) {
    return this.cells.findIndex((cell) => cell.x === x && cell.y === y);
  }

  /** -1 where there is no way. @param {Position} start @param {Goal} goal */
  distance(start, goal) {
    return this.#c.fewest_table_distance(
      this.#table,
      this.#put(start),
      this.#put(goal, this.#goalAt),
    );
  }

  /** A move's number, or -1. @param {Position} start @param {Goal} goal */
  hint(start, goal) {
    const [from, to] = [this.#put(start), this.#put(goal, this.#goalAt)];
    const distance = this.#c.fewest_table_hint(this.#table, from, to, this.#scratchAt);
    return distance > 0 ? this.#numbers(this.#scratchAt, 1)[0] : -1;
  }

  /** @param {Position} position @returns {Move[]} */
  moves(position) {
    const count = this.#c.puzzle_moves(this.#table, this.#put(position), this.#scratchAt);
    return this.#numbers(this.#scratchAt, count).map((number) => {
      this.#c.fewest_table_apply(this.#table, this.#put(position), number);
      const name = this.#engine.text(this.#c.fewest_table_move_name(this.#table, number));
      return { number, name, after: this.#get(this.#startAt) };
    });
  }

  /** See puzzle_move_cells. @param {number} move */
  moveCells(move) {
    const cells = this.cells.length;
    this.#c.puzzle_move_cells(this.#table, move, this.#scratchAt, this.#scratchAt + 2 * cells);
    const both = new Int16Array(this.#c.memory.buffer, this.#scratchAt, 2 * cells);
    return { needs: both.slice(0, cells), sources: both.slice(cells) };
  }

  /** @param {string} text @returns {Position | string} the position, or what is wrong */
  read(text) {
    const at = this.#engine.putText(text);
    const error = this.#c.puzzle_read(this.#table, at, this.#startAt);
    this.#c.free(at);
    return error === 0 ? this.#get(this.#startAt) : this.#engine.text(error);
  }

  /** @param {Position} position */
  format(position) {
    const room = 9 * this.cells.length;
    this.#c.fewest_table_format(this.#table, this.#put(position), this.#scratchAt, room);
    return this.#engine.text(this.#scratchAt);
  }

  /** @param {number} [rank] a random one by default */
  position(rank = randomBelow(this.positionCount)) {
    this.#c.table_unrank(this.#table, rank, this.#startAt);
    return this.#get(this.#startAt);
  }

  /** How many starts lie at each distance. @param {Goal} goal @param {AbortSignal} signal */
  async histogram(goal, signal) {
    const countsAt = this.#engine.allocate(4 * (this.diameter + 1));
    try {
      const known = this.#c.starts_known_histogram(this.#table, countsAt);
      const entries = known ? 0 : this.#c.starts_entry_count(this.#table);
      const pause = pacer(signal);
      for (let first = 0; first < entries; first += SLICE) {
        const end = Math.min(first + SLICE, entries);
        this.#c.starts_count(this.#table, this.#put(goal, this.#goalAt), first, end, countsAt);
        await pause();
      }
      return this.#numbers(countsAt, this.diameter + 1).filter((count) => count > 0);
    } finally {
      this.#c.free(countsAt);
    }
  }

  /**
   * A random start at a distance that the histogram has.
   * @param {Goal} goal @param {number} distance @param {AbortSignal} signal
   */
  async startAt(goal, distance, signal) {
    // A stride with no factor in common with their count visits every entry once.
    const entries = this.#c.starts_entry_count(this.#table);
    let stride = 1 + randomBelow(entries);
    while (gcd(stride, entries) !== 1) {
      stride -= 1;
    }
    const pause = pacer(signal);
    for (let tried = 0, entry = randomBelow(entries); tried < entries; tried += SLICE) {
      const to = this.#put(goal, this.#goalAt);
      if (this.#c.starts_find(this.#table, to, distance, entry, stride, SLICE, this.#startAt)) {
        return this.#get(this.#startAt);
      }
      entry = (entry + stride * SLICE) % entries;
      await pause();
    }
    throw new RangeError(`no position is ${distance} moves from the goal`);
  }
}
