// How a move looks: which tiles travel where, and which cell stands for it. The rules say only what
// each cell holds afterwards.

/**
 * @import { Move, Position, Puzzle } from "./puzzle.js"
 * @typedef {{ from: number, to: number, dx: number, dy: number }} Trip one tile's, between cells
 * @typedef {Move & { trips: Trip[], written: number[], button: number, shift: Trip | null }} Motion
 *   `button` is the cell to tap for it, or -1. `shift` is set if all of its tiles travel alike.
 */

// From engine/puzzle.h.
const SOURCE_KEPT = -1;
const SOURCE_STEP = -3;

/**
 * The first of the items with the lowest score.
 * @template T
 * @param {T[]} items @param {(item: T) => number} score @returns {T | undefined}
 */
export function least(items, score) {
  const scores = items.map(score);
  return items[scores.indexOf(Math.min(...scores))];
}

/** @param {Trip} trip */
export const length = ({ dx, dy }) => Math.hypot(dx, dy);

/** @param {Trip[]} trips */
const alike = (trips) => trips.every(({ dx, dy }) => dx === trips[0].dx && dy === trips[0].dy);

/** Up, down, left or right, as in "0,-1"; otherwise "". @param {Motion} motion */
export const direction = ({ shift }) =>
  shift && shift.dx * shift.dy === 0 ? `${Math.sign(shift.dx)},${Math.sign(shift.dy)}` : "";

export class Motions {
  #puzzle;
  /** By cell, the number of moves that write it. */
  #writers;
  #unconditional = true;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
    this.#writers = puzzle.cells.map(() => 0);
    let alwaysNeeded = [...puzzle.symbols.keys()];
    for (let move = 0; move < puzzle.moveCount; move++) {
      const { needs, sources } = puzzle.moveCells(move);
      sources.forEach((source, cell) => (this.#writers[cell] += Number(source !== SOURCE_KEPT)));
      alwaysNeeded = alwaysNeeded.filter((symbol) => needs.includes(symbol));
      this.#unconditional &&= needs.every((symbol) => symbol < 0);
    }
    /** The symbol that is drawn as no tile, or -1: a dot, or else one that every move needs. */
    this.blank = puzzle.symbols.includes(".")
      ? puzzle.symbols.indexOf(".")
      : (alwaysNeeded[0] ?? -1);
  }

  /** The legal moves. @param {Position} position @returns {Motion[]} */
  from(position) {
    const motions = this.#puzzle.moves(position).map((move) => {
      const { needs, sources } = this.#puzzle.moveCells(move.number);
      const written = [...sources.keys()].filter((cell) => sources[cell] !== SOURCE_KEPT);
      const trips = this.#trips(position, move.after, needs, sources);
      const shift = trips.length > 0 && alike(trips) ? trips[0] : null;
      return { ...move, trips, written, shift, button: this.#button(written, trips.length > 0) };
    });
    // Where tiles travel, a tap is enough only if each move has a cell of its own, as each flip of
    // pancakes has. Elsewhere the player picks a tile and then where it goes.
    const distinct = new Set(motions.map(({ button }) => button)).size === motions.length;
    return motions.map((motion) =>
      motion.trips.length === 0 || (distinct && this.#unconditional)
        ? motion
        : { ...motion, button: -1 },
    );
  }

  /** @param {number} from @param {number} to @returns {Trip} */
  #trip(from, to) {
    const [a, b] = [this.#puzzle.cells[from], this.#puzzle.cells[to]];
    return { from, to, dx: b.x - a.x, dy: b.y - a.y };
  }

  /**
   * @param {Position} before @param {Position} after
   * @param {Int16Array} needs @param {Int16Array} sources
   */
  #trips(before, after, needs, sources) {
    const involved = [...sources.keys()].filter(
      (cell) =>
        sources[cell] !== SOURCE_STEP && (sources[cell] !== SOURCE_KEPT || needs[cell] >= 0),
    );
    const leaving = new Set(involved.filter((cell) => before[cell] !== this.blank));
    const arriving = new Set(involved.filter((cell) => after[cell] !== this.blank));
    const trips = [];
    for (const cell of arriving) {
      if (sources[sources[cell]] !== SOURCE_KEPT && leaving.delete(sources[cell])) {
        arriving.delete(cell);
        trips.push(this.#trip(sources[cell], cell));
      }
    }
    // A rewrite such as "o . -> . o" does not say that the tile is the same one.
    for (const symbol of new Set([...arriving].map((cell) => after[cell]))) {
      const from = [...leaving].filter((cell) => before[cell] === symbol);
      const to = [...arriving].filter((cell) => after[cell] === symbol);
      trips.push(...this.#match(from, to));
    }
    return trips.filter(({ from, to }) => from !== to);
  }

  /**
   * Pairs one symbol's cells before and after: as a rigid piece if they can be, and otherwise by
   * the longest jumps, so that a peg passes over the one that it takes.
   * @param {number[]} from @param {number[]} to
   */
  #match(from, to) {
    const rigid = from.length === to.length && from.map((cell, i) => this.#trip(cell, to[i]));
    if (rigid && alike(rigid)) {
      return rigid;
    }
    const unpaired = new Set(from.filter((cell) => !to.includes(cell)));
    return to.flatMap((cell) => {
      const choices = from.includes(cell) ? [] : [...unpaired].map((at) => this.#trip(at, cell));
      const trip = least(choices, (each) => -length(each));
      return trip && unpaired.delete(trip.from) ? [trip] : [];
    });
  }

  /**
   * The cell that fewest other moves share; but for a press that changes cells in place, the
   * middle one.
   * @param {number[]} written @param {boolean} travels
   */
  #button(written, travels) {
    /** @param {number} cell */
    const spread = (cell) =>
      written
        .map((other) => this.#trip(cell, other))
        .reduce((sum, t) => sum + t.dx ** 2 + t.dy ** 2, 0);
    const score = (/** @type {number} */ cell) =>
      (travels ? 0 : spread(cell)) * (this.#puzzle.moveCount + 1) + this.#writers[cell];
    return least([...written].reverse(), score) ?? -1;
  }
}
