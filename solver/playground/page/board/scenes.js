// Chooses a puzzle's scene, by what its moves do in a sample of positions. No answer depends on it.
import { range } from "../lists.js";
import { gridScene } from "./grid.js";
import { jugsScene } from "./jugs.js";
import { placesScene } from "./places.js";
import { stackScene } from "./stack.js";

/**
 * @import { Move, Position, Puzzle } from "../wasm/puzzle.js"
 * @import { Cast, Scene } from "./scene.js"
 * @typedef {{ positions: Position[], played: Position[], moves: Move[] }} Survey
 *   `played` are the first few of the positions, and `moves` all of theirs.
 */

const SAMPLES = 200;
const PLAYED_SAMPLES = 40;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** Numbers that spread evenly below a limit, alike on every visit. @param {number} i @param {number} limit */
const spread = (i, limit) => Math.floor(((i * GOLDEN_RATIO) % 1) * limit);

/** @param {Puzzle} puzzle @returns {Survey} */
function survey(puzzle) {
  const { positionCount: count, sample } = puzzle;
  const few = !puzzle.searches && count <= SAMPLES;
  const positions =
    puzzle.searches && sample
      ? puzzle.walk(sample, SAMPLES, (limit, i) => spread(i * i, limit))
      : range(few ? count : SAMPLES).map((i) => puzzle.position(few ? i : spread(i, count)));
  const played = few ? positions : positions.slice(0, PLAYED_SAMPLES);
  return { positions, played, moves: played.flatMap((position) => puzzle.moves(position)) };
}

/** @param {Puzzle} puzzle @param {Cast} [cast] @returns {Scene} */
export function sceneOf(puzzle, cast) {
  const seen = survey(puzzle);
  // In a single row, the cells may well stand for something other than squares.
  const figurative =
    puzzle.height === 1 &&
    seen.moves.length > 0 &&
    (stackScene(puzzle, seen) ?? jugsScene(puzzle, seen) ?? placesScene(puzzle, seen, cast));
  return figurative || gridScene(puzzle, seen);
}
