// The starts for one goal, by their distance from it. Pattern tables cannot count or list them, so
// there a start is a scramble of the goal.
import { least } from "../lists.js";
import { pacer } from "./pacer.js";

/** @import { Goal, Position, Puzzle } from "./puzzle.js" */

const SLICE = 1 << 15; // entries between two pauses, at a few milliseconds

/** @param {number} limit */
const randomBelow = (limit) => Math.floor(Math.random() * limit);

/** @type {(a: number, b: number) => number} */
const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));

export class Starts {
  #puzzle;

  /** @param {Puzzle} puzzle @param {Goal} goal @param {AbortSignal} signal */
  static async count(puzzle, goal, signal) {
    if (puzzle.searches) {
      return new Starts(puzzle, goal, null);
    }
    const { engine, table, diameter } = puzzle;
    const countsAt = engine.allocate(4 * (diameter + 1));
    try {
      const known = engine.c.starts_known_histogram(table, countsAt);
      const entries = known ? 0 : engine.c.starts_entry_count(table);
      const pause = pacer(signal);
      for (let first = 0; first < entries; first += SLICE) {
        const end = Math.min(first + SLICE, entries);
        engine.c.starts_count(table, puzzle.putGoal(goal), first, end, countsAt);
        await pause();
      }
      const counts = engine.numbers(countsAt, diameter + 1);
      const farthest = Math.max(counts.findLastIndex(Boolean), 0);
      return new Starts(puzzle, goal, counts.slice(0, farthest + 1));
    } finally {
      engine.c.free(countsAt);
    }
  }

  /** @param {Puzzle} puzzle @param {Goal} goal @param {number[] | null} counts by distance */
  constructor(puzzle, goal, counts) {
    this.#puzzle = puzzle;
    this.goal = goal;
    this.counts = counts;
  }

  /**
   * The distance nearest to a wanted one that has a start; 0 only if that is the wanted one.
   * @param {number} wanted @param {Position} [except] a start that does not count
   */
  nearest(wanted, except) {
    const { counts } = this;
    if (!counts) {
      return wanted;
    }
    const taken = except ? this.#puzzle.hint(except, this.goal).cost : -1;
    const open = [...counts.keys()].filter(
      (distance) => counts[distance] > Number(distance === taken) && (distance > 0 || wanted === 0),
    );
    return least(open, (distance) => Math.abs(distance - wanted));
  }

  /**
   * A random start, at a distance that `nearest` has given.
   * @param {number} distance @param {AbortSignal} signal @param {Position} [except]
   */
  async deal(distance, signal, except) {
    const puzzle = this.#puzzle;
    const { engine, table } = puzzle;
    if (!this.counts) {
      return puzzle.walk(this.goal ?? puzzle.goals[0], distance, randomBelow)[distance];
    }
    // Ranks tell positions apart even where pieces may stand in for each other.
    const unwanted = except ? engine.c.starts_rank(table, puzzle.put(except)) : -1;
    // A stride with no factor in common with their count visits every entry once.
    const entries = engine.c.starts_entry_count(table);
    let stride = 1 + randomBelow(entries);
    while (gcd(stride, entries) !== 1) {
      stride -= 1;
    }
    const pause = pacer(signal);
    for (let tried = 0, entry = randomBelow(entries); tried < entries; tried += SLICE) {
      const goal = puzzle.putGoal(this.goal);
      const found = engine.c.starts_find(table, goal, distance, unwanted, entry, stride, SLICE);
      if (found >= 0) {
        return puzzle.position(found);
      }
      entry = (entry + stride * SLICE) % entries;
      await pause();
    }
    throw new RangeError(`no position is at a distance of ${distance}`);
  }
}
