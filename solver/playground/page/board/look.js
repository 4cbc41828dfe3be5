// How the symbols of a grid are drawn. It is guessed from a sample of positions: what never moves
// is a wall, and what always moves together is one piece.
import { allEqual } from "../lists.js";
import { ANY } from "../wasm/puzzle.js";
import { WHITE_AND_BLACK, namedColours, painted, rainbow } from "./colours.js";
import { cellsOf } from "./trips.js";

/**
 * @import { Position, Puzzle } from "../wasm/puzzle.js"
 * @import { Face } from "./scene.js"
 * @import { Trips } from "./trips.js"
 * @typedef {{ travels: boolean, leaps: boolean, turns: boolean, hero: number }} Habits
 *   Whether any tile travels; whether all leap as knights; whether every move steps symbols on;
 *   and the symbol that the arrow keys steer, or -1.
 */

export class Look {
  #puzzle;
  /** By cell, its neighbour below and its neighbour to the right, or -1. */
  #neighbours;
  /** Which symbols are one piece, as "first,second,dx" with the second to the right or below. */
  #bonds = new Set();
  /** By symbol; null for the blank. @type {(Face | null)[]} */
  #faces;

  /** @param {Puzzle} puzzle @param {Trips} trips @param {Position[]} samples @param {Habits} habits */
  constructor(puzzle, trips, samples, habits) {
    const { symbols } = puzzle;
    this.#puzzle = puzzle;
    this.#neighbours = puzzle.cells.map(({ x, y }) => [
      puzzle.cellAt(x, y + 1),
      puzzle.cellAt(x + 1, y),
    ]);

    const places = symbols.map((_, symbol) => samples.map((each) => cellsOf(each, symbol)));
    const tiles = [...symbols.keys()].filter(
      (symbol) => symbol !== trips.blank && places[symbol].some((held) => held.length > 0),
    );
    const walls = tiles.filter(
      (symbol) =>
        samples.length > 1 && !trips.sliders.has(symbol) && allEqual(places[symbol], String),
    );
    const pieces = tiles.filter((symbol) => !walls.includes(symbol));
    const leaders = this.#findBonds(tiles, pieces, places);
    const coloured = pieces.filter((symbol) => !leaders.has(symbol));

    const counters = habits.travels && pieces.length <= 2 && this.#bonds.size === 0;
    /** What the tiles are, as a CSS class. */
    this.kind = kindOf(habits, pieces.length, counters);
    const colours = palette(
      this.kind,
      coloured.map((symbol) => symbols[symbol]),
    );

    this.#faces = symbols.map((name, symbol) => {
      if (symbol === trips.blank || walls.includes(symbol)) {
        return symbol === trips.blank ? null : { kind: "wall", name, label: "", style: {} };
      }
      // Where a hero pushes things about, only the hero is round.
      const square = this.kind === "disc" && habits.hero >= 0 && habits.hero !== symbol;
      const half = leaders.has(symbol) || [...leaders.values()].includes(symbol);
      const colour = colours[coloured.indexOf(leaders.get(symbol) ?? symbol)] ?? "var(--bars)";
      return {
        kind: square ? "tile" : this.kind,
        name,
        label: this.kind === "knight" ? "♞" : half || pieces.length === 1 ? "" : name,
        style: { ...painted(colour), step: symbol, steps: symbols.length },
      };
    });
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
        const beside = places[first].map((held) => held.map((cell) => this.#neighbours[cell][dx]));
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

  /** By cell. A face's kind names the sides on which its piece goes on. @param {Position} position */
  faces(position) {
    /** @type {string[][]} */
    const joins = this.#neighbours.map(() => []);
    this.#neighbours.forEach((both, cell) =>
      both.forEach((next, dx) => {
        if (this.#bonds.has(`${position[cell]},${position[next]},${dx}`)) {
          joins[cell].push(dx ? "right" : "down");
          joins[next].push(dx ? "left" : "up");
        }
      }),
    );
    return joins.map((sides, cell) => {
      const face = position[cell] === ANY ? undefined : this.#faces[position[cell]];
      const first = !sides.includes("left") && !sides.includes("up");
      return (
        face && { ...face, kind: [face.kind, ...sides].join(" "), label: first ? face.label : "" }
      );
    });
  }
}

/** @param {Habits} habits @param {number} pieces how many symbols move @param {boolean} counters */
function kindOf({ travels, leaps, turns }, pieces, counters) {
  if (travels) {
    return counters ? (leaps ? "knight" : "disc") : "tile";
  }
  return pieces === 1 ? "light" : turns && pieces > 2 ? "dial" : "tile";
}

/** @param {string} kind @param {string[]} symbols */
function palette(kind, symbols) {
  const named = namedColours(kind === "light" ? ["y"] : symbols);
  return named ?? (kind === "knight" ? WHITE_AND_BLACK : rainbow(symbols.length));
}
