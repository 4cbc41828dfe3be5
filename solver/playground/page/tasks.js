// The bars at the foot of the window: progress with its Stop button, and notices.
import { button, byId, part } from "./dom.js";

/** @import { Progress } from "./wasm/remote.js" */

/** What each running task last said; the latest news is last. @type {Map<AbortController, Progress>} */
const running = new Map();

function draw() {
  const latest = [...running.values()].at(-1);
  part("progress").hidden = !latest;
  part("stage").textContent = latest?.stage ?? "";
  byId("bar", HTMLProgressElement).value = latest?.fraction ?? 0;
}

/** Says something that must be seen, wherever the page is scrolled to. @param {string} text */
export function notify(text) {
  part("notice").hidden = text === "";
  part("notice-text").textContent = text;
}

/**
 * Shows a task's progress until it ends. Stop aborts the signal that it is given.
 * @template T
 * @param {string} title @param {AbortSignal | null} parent aborts it too
 * @param {(signal: AbortSignal, show: (progress: Progress) => void) => Promise<T>} work
 */
export async function runTask(title, parent, work) {
  const own = new AbortController();
  const signal = parent ? AbortSignal.any([parent, own.signal]) : own.signal;
  const end = () => running.delete(own) && draw();
  signal.throwIfAborted();
  signal.addEventListener("abort", end);
  running.set(own, { stage: title, fraction: 0 });
  draw();
  try {
    return await work(signal, ({ stage, fraction }) => {
      if (running.delete(own)) {
        running.set(own, { stage: `${title}: ${stage}`, fraction });
        draw();
      }
    });
  } finally {
    end();
  }
}

button("stop").onclick = () => {
  [...running.keys()].forEach((task) => task.abort());
  notify("Stopped before it was done.");
};
button("dismiss").onclick = () => notify("");
