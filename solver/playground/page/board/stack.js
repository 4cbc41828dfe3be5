// The scene of a row whose every move reverses its first few cells: a stack of pancakes.
import { range } from "../lists.js";
import { ANY } from "../wasm/puzzle.js";
import { painted, rainbow } from "./colours.js";
import { trip } from "./geometry.js";

/**
 * @import { Move, Puzzle } from "../wasm/puzzle.js"
 * @import { Scene } from "./scene.js"
 * @import { Survey } from "./scenes.js"
 */

/** @param {Puzzle} puzzle @param {Survey} seen @returns {Scene | undefined} */
export function stackScene(puzzle, seen) {
  const { cells, symbols } = puzzle;
  /** The last cell that a move flips, whose symbol comes to the top. @param {Move} move */
  const lastOf = ({ number }) => puzzle.moveCells(number).sources[0];
  /** @param {Move} move */
  const flips = (move) => {
    const { before, after } = move;
    const last = lastOf(move);
    return after.every((symbol, cell) => symbol === before[cell <= last ? last - cell : cell]);
  };
  if (!seen.moves.every(flips) || seen.moves.every((move) => lastOf(move) < 2)) {
    return undefined;
  }
  const width = Math.max(cells.length, 6);
  const spots = cells.map((_, y) => ({ x: 0, y, width, height: 1, name: `${y + 1}`, zone: y }));
  const colours = rainbow(symbols.length);
  return {
    kind: "stack",
    width,
    height: cells.length,
    spots,
    scenery: [],
    help: "Tap the lowest one to flip.",
    faces: (position) =>
      Array.from(position, (symbol) => {
        const [name, size] = [symbols[symbol], (symbol + 2) / (symbols.length + 1)];
        const style = { ...painted(colours[symbol]), size };
        return symbol === ANY ? undefined : { kind: "slab", name, label: name, style };
      }),
    motions: (position) =>
      puzzle.moves(position).map((move) => {
        const last = lastOf(move);
        const changes = range(last + 1);
        const trips = changes.map((cell) => trip(spots, cell, last - cell));
        const size = position[last];
        const unique = position.indexOf(size) === position.lastIndexOf(size);
        const words = unique ? `flip at ${symbols[size]}` : `flip the top ${last + 1}`;
        return { ...move, words, trips, handles: [], button: last, changes };
      }),
  };
}
