// The other end of remote.js.
import { Instance } from "./instance.js";

/**
 * @typedef {{ definition: string, levels: string }} Texts
 * @typedef {{ kind: "warning" | "mistake" | "too large" | "too large here" | "failure",
 *             text: string, cures?: number, line?: number, column?: number }} Report
 * @typedef {{ definition?: Report, levels?: Report }} Reports by the text that they are about
 * @typedef {{ name: string, blob: Blob }} Output
 * @typedef {{ files: Output[], reports: Reports }} Results
 * @typedef {typeof calls} Calls
 */

/** By C's failure_cause. @type {Report["kind"][]} */
const KINDS = ["mistake", "too large here", "too large", "too large here"];
const [REPORT_WARNING, REPORT_LEVELS] = [0, 2]; // of C's report_subject
const PROGRESS_EVERY = 250; // milliseconds; drawing may share the search's core

/** @type {Instance} */
let instance;
/** The address of what `read` has read. */
let source = 0;
/** Of the call that is under way. @type {Results} */
let results;
let began = 0;
let shown = 0;

/** @param {string} text @returns {[at: number, size: number]} */
function putText(text) {
  const bytes = new TextEncoder().encode(text);
  return [instance.put(bytes), bytes.length];
}

/** @param {Blob} blob @returns {Promise<[at: number, size: number]>} */
const putBlob = async (blob) => [instance.put(new Uint8Array(await blob.arrayBuffer())), blob.size];

const calls = {
  /** @param {WebAssembly.Module} module */
  async start(module) {
    instance = await Instance.start(module, {
      host_progress(stage, fraction) {
        if (performance.now() - shown > PROGRESS_EVERY) {
          shown = performance.now();
          const seconds = Math.round((shown - began) / 1000);
          postMessage({ progress: { stage: `${instance.text(stage)}, ${seconds} s`, fraction } });
        }
      },
      host_report(subject, cause, cures, line, column, text) {
        const kind = subject === REPORT_WARNING ? "warning" : (KINDS[cause] ?? "failure");
        const report = { kind, cures, line, column, text: instance.text(text) };
        results.reports[subject === REPORT_LEVELS ? "levels" : "definition"] =
          /** @type {Report} */ (report);
      },
      host_file(name, at, size) {
        results.files.push({
          name: instance.text(name),
          blob: new Blob([instance.view(at, size)]),
        });
      },
    });
  },

  /** `count` is how many tables there are to build. @param {Texts} texts */
  read({ definition, levels }) {
    const { c } = instance;
    source = c.generator_read(...putText(definition), ...putText(levels));
    const isGame = source === 0 ? undefined : c.generator_is_game(source) !== 0;
    return { ...results, isGame, count: source === 0 ? 0 : c.generator_count(source) };
  },

  /** @param {number} level @param {{ maxMib: number, maxPatternMib: number }} limits */
  build(level, { maxMib, maxPatternMib }) {
    instance.c.generator_build(source, level, maxMib, maxPatternMib);
    return { ...results, seconds: (performance.now() - began) / 1000 };
  },

  /** @param {Blob[]} tables an empty one keeps its level's place */
  async pack(tables) {
    const sizes = new Uint8Array(Uint32Array.from(tables, ({ size }) => size).buffer);
    const [bytes] = await putBlob(new Blob(tables));
    instance.c.emitter_pack(bytes, instance.put(sizes), tables.length);
    return results;
  },

  /** @param {Blob} blob a table or a pack @param {string} fileName */
  async writeC(blob, fileName) {
    instance.c.emitter_write_c(...(await putBlob(blob)), instance.putText(fileName));
    return results;
  },

  /** The first of these that C can be named after. @param {string[]} names */
  nameForC: (names) => names.find((name) => instance.c.emitter_takes_name(instance.putText(name))),
};

/** @param {MessageEvent<{ name: keyof Calls, values: never[] }>} message */
onmessage = async ({ data: { name, values } }) => {
  results = { files: [], reports: {} };
  began = shown = performance.now();
  try {
    postMessage({ result: await Reflect.apply(calls[name], calls, values) });
  } catch (error) {
    // A browser refuses memory with a RangeError. Not every other error can be posted.
    postMessage({ error: error instanceof RangeError ? error : new Error(String(error)) });
  }
};
