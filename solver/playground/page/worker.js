// The other end of jobs.js.
import { Engine } from "./engine.js";

/** @import { Job, Report, Result } from "./jobs.js" */

/** By C's failure_cause. @type {Report["kind"][]} */
const KINDS = ["mistake", "too large here", "too large", "too large here"];
const PROGRESS_EVERY = 250; // milliseconds; drawing may share the search's core

/** @param {MessageEvent<{ module: WebAssembly.Module, job: Job, maxMib: number }>} message */
onmessage = async ({ data: { module, job, maxMib } }) => {
  /** @type {Result} */
  const result = { files: [], report: null, seconds: 0 };
  const began = performance.now();
  let shown = began;
  try {
    /** @type {Engine} */
    const engine = await Engine.start(module, {
      host_progress(stage, fraction) {
        if (performance.now() - shown > PROGRESS_EVERY) {
          shown = performance.now();
          postMessage({
            stage: `${engine.text(stage)}, ${Math.round((shown - began) / 1000)} s`,
            fraction,
          });
        }
      },
      host_report(isWarning, cause, cures, line, column, text) {
        const kind = isWarning ? "warning" : (KINDS[cause] ?? "failure");
        result.report = { kind, cures, line, column, text: engine.text(text) };
      },
      host_file(name, at, size) {
        result.files.push({ name: engine.text(name), bytes: engine.view(at, size).slice() });
      },
    });
    const at = engine.put(job.bytes);
    if (job.task === "check") {
      engine.c.generator_check(at, job.bytes.length);
    } else if (job.task === "build") {
      engine.c.generator_build(at, job.bytes.length, maxMib);
    } else {
      engine.c.generator_emit(at, job.bytes.length, engine.putText(job.name ?? ""));
    }
  } catch (error) {
    // A browser refuses memory with a RangeError.
    const kind = error instanceof RangeError ? "too large here" : "failure";
    result.report = { kind, line: 0, column: 0, text: String(error) };
    result.files = [];
  }
  result.seconds = (performance.now() - began) / 1000;
  postMessage(result, { transfer: result.files.map((file) => file.bytes.buffer) });
};
