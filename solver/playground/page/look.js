// How a puzzle's symbols are drawn. A definition says nothing of that, so it is guessed from a
// sample of positions: what never moves is a wall, and what always moves together is one piece.
import { direction } from "./motion.js";

/**
 * @import { Motions } from "./motion.js"
 * @import { Position, Puzzle } from "./puzzle.js"
 * @typedef {{ shape: "tile" | "disc" | "light" | "wall", colour: string, ink: string,
 *             label: string }} Face
 */

const SAMPLES = 200;
const PLAYED_SAMPLES = 12;
const DARK_INK = "#201c2b";
const LIGHT_INK = "#fffaf0";

/** For symbols that are all initials of colours. @type {Record<string, string>} */
const COLOURS = {
  w: "#fbf7ee",
  o: "#ff9a3d",
  g: "#4cc97a",
  r: "#ff6363",
  b: "#5aa2ff",
  y: "#ffd93d",
};
const BLACK = "#35304a";

/** @type {Face} */
const WALL = { shape: "wall", colour: "var(--wall)", ink: DARK_INK, label: "" };

export class Look {
  #puzzle;
  /** Which symbols are one piece, as "first,second,dx" with the second to the right or below. */
  #bonds = new Set();

  /** @param {Puzzle} puzzle @param {Motions} motions */
  constructor(puzzle, motions) {
    this.#puzzle = puzzle;
    const few = puzzle.positionCount <= SAMPLES;
    const samples = Array.from({ length: Math.min(SAMPLES, puzzle.positionCount) }, (_, rank) =>
      puzzle.position(few ? rank : undefined),
    );
    const choices = samples.slice(0, PLAYED_SAMPLES).map((position) => motions.from(position));
    const played = choices.flat();

    /** Whether an arrow key always names one move, with no tile picked. */
    this.steered =
      played.length > 0 &&
      choices.every((each) => new Set(each.map(direction)).add("").size === each.length + 1);

    /** By cell, its neighbour below and its neighbour to the right, or -1. */
    this.neighbours = puzzle.cells.map(({ x, y }) => [
      puzzle.cellAt(x, y + 1),
      puzzle.cellAt(x + 1, y),
    ]);

    const tiles = [...puzzle.symbols.keys()].filter((symbol) => symbol !== motions.blank);
    const places = puzzle.symbols.map((_, symbol) =>
      samples.map((position) => [...position.keys()].filter((cell) => position[cell] === symbol)),
    );
    const walls = tiles.filter(
      (symbol) =>
        samples.length > 1 && places[symbol][0].length > 0 && allEqual(places[symbol], String),
    );
    const pieces = tiles.filter((symbol) => !walls.includes(symbol));
    const leaders = this.#findBonds(tiles, pieces, places);
    const coloured = pieces.filter((symbol) => !leaders.has(symbol));

    const travels = played.some(({ trips }) => trips.length > 0);
    const lights = pieces.length === 1 && !travels;
    const counters = travels && pieces.length <= 2 && this.#bonds.size === 0;
    const knights =
      counters && played.every(({ shift }) => shift && Math.abs(shift.dx * shift.dy) === 2);
    const names = coloured.map((symbol) => puzzle.symbols[symbol].toLowerCase());
    const colours = palette(lights ? ["y"] : names, knights);

    /** @param {number} symbol @returns {Face} */
    const face = (symbol) => {
      const colour = colours[coloured.indexOf(leaders.get(symbol) ?? symbol)];
      // Where a hero pushes things about, only the hero is round.
      const round = counters && (!this.steered || places[symbol][0].length === 1);
      const half = leaders.has(symbol) || [...leaders.values()].includes(symbol);
      return {
        shape: lights ? "light" : round ? "disc" : "tile",
        colour,
        ink: colour === BLACK ? LIGHT_INK : DARK_INK,
        label: knights ? "♞" : half || pieces.length === 1 ? "" : puzzle.symbols[symbol],
      };
    };
    /** By symbol; null for the blank. @type {(Face | null)[]} */
    this.faces = puzzle.symbols.map((_, symbol) =>
      pieces.includes(symbol) ? face(symbol) : walls.includes(symbol) ? WALL : null,
    );
  }

  /**
   * @param {number[]} tiles @param {number[]} pieces those that move
   * @param {number[][][]} places by symbol and sample, the cells that hold it
   * @returns {Map<number, number>} for a piece of several symbols, its first by each other
   */
  #findBonds(tiles, pieces, places) {
    const { cells } = this.#puzzle;
    const leaders = new Map();
    /** @param {number[]} held */
    const outline = (held) =>
      String(held.map((at) => [cells[at].x - cells[held[0]].x, cells[at].y - cells[held[0]].y]));
    for (const dx of [0, 1]) {
      for (const symbol of tiles) {
        if (places[symbol][0].length > 1 && allEqual(places[symbol], outline)) {
          this.#bonds.add(`${symbol},${symbol},${dx}`);
        }
      }
      for (const first of pieces) {
        const beside = places[first].map((held) => held.map((cell) => this.neighbours[cell][dx]));
        const second = pieces.find((other) =>
          beside.every((held, i) => held.length > 0 && String(held) === String(places[other][i])),
        );
        if (second !== undefined) {
          this.#bonds.add(`${first},${second},${dx}`);
          leaders.set(second, first);
        }
      }
    }
    // A chain goes up and to the left, so it ends.
    for (const second of leaders.keys()) {
      while (leaders.has(leaders.get(second))) {
        leaders.set(second, leaders.get(leaders.get(second)));
      }
    }
    return leaders;
  }

  /** By cell, the sides on which its piece goes on. @param {Position} position */
  joins(position) {
    /** @type {string[][]} */
    const joins = this.neighbours.map(() => []);
    this.neighbours.forEach((both, cell) =>
      both.forEach((next, dx) => {
        if (this.#bonds.has(`${position[cell]},${position[next]},${dx}`)) {
          joins[cell].push(dx ? "right" : "down");
          joins[next].push(dx ? "left" : "up");
        }
      }),
    );
    return joins;
  }
}

/** @param {number[][]} lists @param {(list: number[]) => string} key */
const allEqual = (lists, key) => new Set(lists.map(key)).size === 1;

/** @param {string[]} names in lower case @param {boolean} knights */
function palette(names, knights) {
  if (names.length === 2 && names.includes("w") && names.includes("b")) {
    return names.map((name) => (name === "w" ? COLOURS.w : BLACK));
  }
  if (names.length === 2 && knights) {
    return [COLOURS.w, BLACK];
  }
  if (names.every((name) => Object.hasOwn(COLOURS, name))) {
    return names.map((name) => COLOURS[name]);
  }
  // In order round the colour wheel, so that sorted tiles make a rainbow.
  const step = Math.min(300 / (names.length - 1 || 1), names.length === 2 ? 210 : 110);
  return names.map((_, i) => `oklch(78% 0.14 ${Math.round(25 + i * step)})`);
}
