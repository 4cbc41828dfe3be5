// Makes the tables of some texts in a worker: one for a plain definition, or one for each level.
import { isStop } from "../dom.js";
import { range } from "../lists.js";
import { notify, runTask } from "../tasks.js";
import { Instance } from "../wasm/instance.js";
import { loadModule } from "../wasm/modules.js";
import { Puzzle } from "../wasm/puzzle.js";
import { Remote } from "../wasm/remote.js";
import { waysOf } from "../wasm/ways.js";
import { LIMITS, failure } from "./reports.js";

/**
 * @import { Way } from "../wasm/ways.js"
 * @import { Calls, Output, Reports, Texts } from "../wasm/worker.js"
 * @typedef {ReturnType<Calls["read"]>} Reading
 * @typedef {{ table?: Output, reports: Reports, seconds: number, par?: Way }} Outcome
 *   A table is named for its layout.
 */

/** @param {Blob} table */
export async function openTable(table) {
  const engine = await Instance.start(await loadModule("engine"));
  return new Puzzle(engine, new Uint8Array(await table.arrayBuffer()));
}

/** @param {Blob} table a level's @param {AbortSignal} signal @returns {Promise<Way>} */
async function parOf(table, signal) {
  const puzzle = await openTable(table);
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const ask = () => {
      const [way] = ways.from(puzzle.sample ? [puzzle.sample] : [], null);
      if (way.state !== "searching") {
        signal.removeEventListener("abort", stop);
        resolve(way);
      }
    };
    const stop = () => {
      ways.close();
      reject(signal.reason);
    };
    const ways = waysOf(puzzle, ask);
    signal.addEventListener("abort", stop);
    ask();
  });
}

export class Tables {
  #life;
  #onNews;
  /** The worker's run through the levels, and the one that it is at. @type {AbortController | undefined} */
  #run;
  #making = -1;
  /** @type {Set<{ ready: () => boolean, resolve: (_: void) => void, reject: (error: unknown) => void }>} */
  #waiting = new Set();

  /** @type {Reading | undefined} */
  reading;
  /** By level. @type {(Outcome | undefined)[]} */
  outcomes = [];

  /**
   * @param {Texts} texts @param {AbortSignal} life
   * @param {(level?: number) => void} onNews told of the reading, and then of each outcome
   */
  constructor(texts, life, onNews) {
    this.texts = texts;
    this.#life = life;
    this.#onNews = onNews;
  }

  /**
   * Makes a level's table before any other; the rest follow. No outcome if there is no such level.
   * @param {number} level from 0
   */
  async one(level) {
    const ready = () => Boolean(this.outcomes[level]) || level >= (this.reading?.count ?? Infinity);
    if (!ready() && (!this.#run || this.#making !== level)) {
      this.#start(level);
    }
    await this.#until(ready);
    return this.outcomes[level];
  }

  async all() {
    const ready = () => this.reading !== undefined && this.#missing(0).length === 0;
    if (!ready() && !this.#run) {
      this.#start(0);
    }
    await this.#until(ready);
    return /** @type {Outcome[]} */ (this.outcomes);
  }

  /** The levels that have no outcome yet, from one on and round. @param {number} first */
  #missing(first) {
    const count = this.reading?.count ?? 0;
    return range(count)
      .map((i) => (first + i) % count)
      .filter((level) => !this.outcomes[level]);
  }

  /** @param {() => boolean} ready @returns {Promise<void>} */
  #until(ready) {
    return new Promise((resolve, reject) =>
      ready() ? resolve() : this.#waiting.add({ ready, resolve, reject }),
    );
  }

  /** @param {number} [level] */
  #tell(level) {
    this.#onNews(level);
    for (const waiter of this.#waiting) {
      if (waiter.ready()) {
        this.#waiting.delete(waiter);
        waiter.resolve();
      }
    }
  }

  /** @param {number} first */
  async #start(first) {
    this.#run?.abort();
    const run = (this.#run = new AbortController());
    this.#making = first;
    try {
      await runTask("Building", AbortSignal.any([this.#life, run.signal]), (signal, show) =>
        Remote.use("generator", signal, (remote) => this.#make(remote, first, signal, show)),
      );
    } catch (error) {
      // A run that another has replaced leaves its waiters to that one.
      if (this.#run === run) {
        if (this.#waiting.size === 0 && !isStop(error)) {
          notify(`Level ${this.#making + 1} could not be built: ${failure(error).text}`);
        }
        this.#waiting.forEach(({ reject }) => reject(error));
        this.#waiting.clear();
      }
    } finally {
      this.#run = this.#run === run ? undefined : this.#run;
    }
  }

  /**
   * @param {Remote} remote @param {number} first @param {AbortSignal} signal
   * @param {NonNullable<Remote["onProgress"]>} show
   */
  async #make(remote, first, signal, show) {
    const { isGame, count } = (this.reading = await remote.call("read", this.texts));
    this.#tell();
    for (const level of this.#missing(first < count ? first : 0)) {
      const which = isGame ? `level ${level + 1} of ${count}` : "the table";
      this.#making = level;
      remote.onProgress = ({ stage, fraction }) => show({ stage: `${which}, ${stage}`, fraction });
      show({ stage: which, fraction: 0 });
      const { files, reports, seconds } = await remote.call("build", level, LIMITS);
      const [table] = files;
      const par = table && isGame ? await parOf(table.blob, signal) : undefined;
      this.outcomes[level] = { table, reports, seconds, par };
      this.#tell(level);
    }
  }
}
