// Runs the generator in a worker. Ending the worker both stops its search and frees its memory.
import { loadModule } from "./modules.js";

/**
 * @import { Calls } from "./worker.js"
 * @typedef {{ stage: string, fraction: number }} Progress
 */

export class Remote {
  #worker = new Worker("worker.js", { type: "module" });
  #signal;
  /** @type {((progress: Progress) => void) | undefined} */
  onProgress;

  /**
   * Lends a new worker to `work`.
   * @template T
   * @param {"generator" | "emitter"} name of its module @param {AbortSignal} signal
   * @param {(remote: Remote) => Promise<T>} work
   */
  static async use(name, signal, work) {
    const module = await loadModule(name);
    signal.throwIfAborted();
    const remote = new Remote(signal);
    try {
      await remote.call("start", module);
      return await work(remote);
    } finally {
      remote.#worker.terminate();
    }
  }

  /** @param {AbortSignal} signal rejects a call that is under way */
  constructor(signal) {
    this.#signal = signal;
  }

  /**
   * One at a time.
   * @template {keyof Calls} Name
   * @param {Name} name @param {Parameters<Calls[Name]>} values
   * @returns {Promise<Awaited<ReturnType<Calls[Name]>>>}
   */
  call(name, ...values) {
    const signal = this.#signal;
    signal.throwIfAborted();
    const ended = new AbortController();
    return new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason), { signal: ended.signal });
      // Only an error in a script that has loaded comes with a message.
      this.#worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message || "worker.js could not be fetched. Are you offline?"));
      };
      this.#worker.onmessage = ({ data }) => {
        if (data.progress) {
          this.onProgress?.(data.progress);
        } else if (data.error) {
          reject(data.error);
        } else {
          resolve(data.result);
        }
      };
      this.#worker.postMessage({ name, values });
    }).finally(() => ended.abort());
  }
}
