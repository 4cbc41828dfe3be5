// Runs the generator in a worker. Each job has a new one, so that ending it both stops the search
// and frees its memory.

/**
 * @typedef {{ task: "check" | "build" | "emit", bytes: Uint8Array, name?: string }} Job
 * @typedef {{ kind: "warning" | "mistake" | "too large" | "too large here" | "failure",
 *             cures?: number, line: number, column: number, text: string }} Report
 * @typedef {{ name: string, bytes: Uint8Array<ArrayBuffer> }} Output
 * @typedef {{ files: Output[], report: Report | null, seconds: number }} Result
 * @typedef {{ stage: string, fraction: number }} Progress
 */

export const MAX_MIB = 64;

/**
 * @param {WebAssembly.Module} module
 * @param {Job} job
 * @param {AbortSignal} signal rejects the promise
 * @param {(progress: Progress) => void} [showProgress]
 * @returns {Promise<Result>}
 */
export function runJob(module, job, signal, showProgress) {
  signal.throwIfAborted();
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    // Only an error in a script that has loaded comes with a message.
    worker.onerror = ({ message }) =>
      reject(new Error(message || "The generator's files could not be fetched. Are you offline?"));
    worker.onmessage = (/** @type {MessageEvent<Progress | Result>} */ { data }) =>
      "stage" in data ? showProgress?.(data) : resolve(data);
    worker.postMessage({ module, job, maxMib: MAX_MIB });
  }).finally(() => worker.terminate());
}
