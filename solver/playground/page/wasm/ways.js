// The way from a position to the goal. A whole table gives it at once. With pattern tables it takes
// a search, which runs in slices between the page's other work.
import { unlessStopped } from "../dom.js";
import { pacer } from "./pacer.js";

/**
 * @import { Goal, Position, Puzzle } from "./puzzle.js"
 * @typedef {{ state: "known" | "searching" | "gave up", cost: number, move: number }} Way
 *   The distance and the first move, or -1 for each. Until it is known, the distance is at least `cost`.
 * @typedef {{ from: (starts: Position[], goal: Goal) => Way[], close: () => void }} Ways
 */

const GAVE_UP = -5; // from <fewest/status.h>
const SLICE = 20_000; // nodes between two pauses, at about a millisecond
const MOST_NODES = 1e9;

/** @param {Puzzle} puzzle @param {() => void} onNews told when a search has learnt more @returns {Ways} */
export function waysOf(puzzle, onNews) {
  return puzzle.searches
    ? new Searches(puzzle, onNews)
    : {
        from: (starts, goal) => starts.map((at) => ({ state: "known", ...puzzle.hint(at, goal) })),
        close() {},
      };
}

/** @param {Position} start @param {Goal} goal */
const keyOf = (start, goal) => `${start};${goal}`;

class Searches {
  #puzzle;
  #onNews;
  /** @type {Map<string, Way>} */
  #ways = new Map();
  /** @type {Map<string, AbortController>} */
  #running = new Map();

  /** @param {Puzzle} puzzle @param {() => void} onNews */
  constructor(puzzle, onNews) {
    this.#puzzle = puzzle;
    this.#onNews = onNews;
  }

  /** Searches for those that are not known, and for no others. @param {Position[]} starts @param {Goal} goal */
  from(starts, goal) {
    const keys = starts.map((start) => keyOf(start, goal));
    for (const [key, search] of this.#running) {
      if (!keys.includes(key) || this.#ways.get(key)?.state !== "searching") {
        search.abort();
        this.#running.delete(key);
      }
    }
    return keys.map((key, i) => {
      const way = this.#ways.get(key) ?? { state: "searching", cost: 0, move: -1 };
      this.#ways.set(key, way);
      if (way.state === "searching" && !this.#running.has(key)) {
        const search = new AbortController();
        this.#running.set(key, search);
        this.#search(starts[i], goal, search.signal).catch(unlessStopped);
      }
      return way;
    });
  }

  close() {
    this.from([], null);
  }

  /** @param {Position} start @param {Goal} goal @param {AbortSignal} signal */
  async #search(start, goal, signal) {
    const pause = pacer(signal);
    await pause(); // no news comes before `from` has returned
    const puzzle = this.#puzzle;
    const { engine, table } = puzzle;
    const { c } = engine;
    const room = c.fewest_table_max_moves(table);
    const [from, to] = [engine.put(start), goal ? engine.put(goal) : 0];
    const moves = engine.allocate(4 * room);
    const scratch = engine.allocate(c.fewest_table_scratch(table));
    try {
      let found = c.fewest_table_search(table, from, to, moves, room, BigInt(SLICE), scratch);
      for (let nodes = SLICE; found === GAVE_UP; nodes += SLICE) {
        const over = nodes >= MOST_NODES || c.fewest_table_exhausted(scratch);
        const cost = c.fewest_table_proved(scratch);
        this.#learn(start, goal, { state: over ? "gave up" : "searching", cost, move: -1 });
        await pause();
        found = c.fewest_table_resume(scratch, BigInt(SLICE));
      }
      // The rest of a shortest solution is one too, so hints along it need no search.
      let at = start;
      engine.numbers(moves, Math.max(found, 0)).forEach((move, made) => {
        this.#ways.set(keyOf(at, goal), { state: "known", cost: found - made, move });
        at = puzzle.apply(at, move);
      });
      this.#ways.set(keyOf(at, goal), { state: "known", cost: Math.min(found, 0), move: -1 });
      this.#onNews();
    } finally {
      [from, to, moves, scratch].forEach((address) => c.free(address));
    }
  }

  /** Once the way is no longer "searching", `from` ends the search. @param {Position} start @param {Goal} goal @param {Way} way */
  #learn(start, goal, way) {
    const before = this.#ways.get(keyOf(start, goal));
    if (way.state !== before?.state || way.cost > before.cost) {
      this.#ways.set(keyOf(start, goal), way);
      this.#onNews();
    }
  }
}
