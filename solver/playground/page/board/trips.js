// Which tiles of a grid travel where in a move. The rules say only what each cell holds afterwards.
import { least } from "../lists.js";
import { SOURCE_KEPT, SOURCE_STEP } from "../wasm/puzzle.js";
import { length, parallel, trip } from "./geometry.js";

/**
 * @import { Move, Position, Puzzle } from "../wasm/puzzle.js"
 * @import { Spot, Trip } from "./scene.js"
 */

/** The cells that hold a symbol. @param {Position} position @param {number} symbol */
export const cellsOf = (position, symbol) =>
  [...position.keys()].filter((cell) => position[cell] === symbol);

export class Trips {
  #puzzle;
  /** By cell, the number of moves that write it. */
  #writers;
  /** Whether symbols are values that change in place, so that none is a tile that travels. */
  #values;
  /** The symbols that some slide moves. @type {Set<number>} */
  sliders = new Set();

  /** @param {Puzzle} puzzle @param {Move[]} played a sample */
  constructor(puzzle, played) {
    this.#puzzle = puzzle;
    this.#writers = puzzle.cells.map(() => 0);
    let alwaysNeeded = [...puzzle.symbols.keys()];
    for (let move = 0; move < puzzle.moveCount; move++) {
      const { needs, sources } = puzzle.moveCells(move);
      const slide = puzzle.slide(move);
      sources.forEach((source, cell) => (this.#writers[cell] += Number(source !== SOURCE_KEPT)));
      alwaysNeeded = alwaysNeeded.filter((each) => each === slide?.over || needs.includes(each));
      this.sliders.add(slide?.piece ?? -1);
    }
    /** The symbol that is drawn as no tile, or -1: a dot, or else one that every move needs. */
    this.blank = puzzle.symbols.includes(".")
      ? puzzle.symbols.indexOf(".")
      : (alwaysNeeded[0] ?? -1);
    const stock = (/** @type {Position} */ position) => String(position.toSorted());
    this.#values = this.blank < 0 && played.some((m) => stock(m.before) !== stock(m.after));
  }

  /** @param {Spot[]} spots one for each cell @param {Move} move @returns {Trip[]} in reading order */
  of(spots, { number, before, after }) {
    const slide = this.#puzzle.slide(number);
    if (slide) {
      return match(spots, cellsOf(before, slide.piece), cellsOf(after, slide.piece));
    }
    const { needs, sources } = this.#puzzle.moveCells(number);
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
        trips.push(trip(spots, sources[cell], cell));
      }
    }
    // A rewrite such as "o . -> . o" does not say that the tile is the same one.
    for (const symbol of new Set(this.#values ? [] : [...arriving].map((cell) => after[cell]))) {
      const from = [...leaving].filter((cell) => before[cell] === symbol);
      const to = [...arriving].filter((cell) => after[cell] === symbol);
      trips.push(...match(spots, from, to));
    }
    return trips.filter(({ from, to }) => from !== to).sort((a, b) => a.from - b.from);
  }

  /**
   * The cell to press for a move that changes cells in place: the middle one, and of several such,
   * the one that fewest other moves share.
   * @param {Spot[]} spots @param {Move} move
   */
  button(spots, { changed }) {
    /** @param {number} cell */
    const spread = (cell) =>
      changed
        .map((other) => trip(spots, cell, other))
        .reduce((sum, { dx, dy }) => sum + dx ** 2 + dy ** 2, 0);
    const score = (/** @type {number} */ cell) =>
      spread(cell) * (this.#puzzle.moveCount + 1) + this.#writers[cell];
    return least([...changed].reverse(), score);
  }
}

/**
 * Pairs one symbol's cells before and after: as a rigid piece if they can be, and otherwise by the
 * longest jumps, so that a peg passes over the one that it takes.
 * @param {Spot[]} spots @param {number[]} from @param {number[]} to
 */
function match(spots, from, to) {
  const rigid = from.length === to.length && from.map((cell, i) => trip(spots, cell, to[i]));
  if (rigid && parallel(rigid)) {
    return rigid;
  }
  const unpaired = new Set(from.filter((cell) => !to.includes(cell)));
  return to.flatMap((cell) => {
    const choices = from.includes(cell) ? [] : [...unpaired].map((at) => trip(spots, at, cell));
    const longest = least(choices, (each) => -length(each));
    return longest && unpaired.delete(longest.from) ? [longest] : [];
  });
}
