// Chooses the game that a puzzle opens with.
import { range } from "../lists.js";
import { Starts } from "../wasm/starts.js";

/**
 * @import { Puzzle } from "../wasm/puzzle.js"
 * @typedef {{ start?: string, goal?: string }} Ends
 * @typedef {Ends & { distance?: number }} Wish what to play, if it makes a game
 */

export const FIRST_DISTANCE = 8;
const GOALS_TRIED = 8;

/**
 * @param {Puzzle} puzzle
 * @param {Ends} demand as a link makes it: played even if no moves join the two
 * @param {Wish} wish @param {AbortSignal} signal
 */
export async function opening(puzzle, demand, wish, signal) {
  const demanded = readDemand(puzzle, demand);
  const starts = demanded.goal
    ? await Starts.count(puzzle, demanded.goal, signal)
    : await firstGoal(puzzle, wish, signal);
  const wished = [readWish(puzzle, wish.start), wish.distance ? null : puzzle.sample];
  const start =
    demanded.start ??
    wished.find((each) => each && puzzle.needsSolving(each, starts.goal)) ??
    // A level is its own start, whatever its answer.
    (puzzle.isLevel ? puzzle.sample : null) ??
    (await starts.deal(starts.nearest(wish.distance ?? FIRST_DISTANCE) ?? 0, signal));
  return { start, starts, errors: demanded.errors };
}

/** @param {Puzzle} puzzle @param {string | undefined} text */
function readWish(puzzle, text) {
  const position = text === undefined ? "" : puzzle.read(text);
  return typeof position === "string" ? null : position;
}

/** The valid positions, and what is wrong with the others. @param {Puzzle} puzzle @param {Ends} ends */
function readDemand(puzzle, ends) {
  /** @type {{ start?: Uint8Array, goal?: Uint8Array, errors: string[] }} */
  const found = { errors: [] };
  for (const role of /** @type {const} */ (["start", "goal"])) {
    const text = ends[role];
    if (text === undefined) {
      continue;
    }
    const unwanted = role === "goal" && puzzle.goals.length > 0;
    const read = unwanted ? "the rules have a goal of their own" : puzzle.read(text);
    if (typeof read === "string") {
      found.errors.push(`The link's ${role} is not in play: ${read}.`);
    } else {
      found[role] = read;
    }
  }
  return found;
}

/**
 * Without a goal of the definition's, takes the first likely one that some other position reaches.
 * @param {Puzzle} puzzle @param {Wish} wish @param {AbortSignal} signal
 */
async function firstGoal(puzzle, wish, signal) {
  if (puzzle.goals.length > 0) {
    return Starts.count(puzzle, null, signal);
  }
  const ranked = puzzle.searches ? [] : range(GOALS_TRIED);
  const likely = [
    readWish(puzzle, wish.goal),
    puzzle.sample && readWish(puzzle, puzzle.format(puzzle.sample)),
    ...ranked.map((i) => puzzle.position(Math.floor((i / GOALS_TRIED) * puzzle.positionCount))),
  ].filter((goal) => goal !== null);
  for (let tried = 1; ; tried++) {
    const starts = await Starts.count(puzzle, likely[tried - 1], signal);
    if (starts.counts?.length !== 1 || tried === likely.length) {
      return starts;
    }
  }
}
