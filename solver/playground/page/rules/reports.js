// Puts the generator's reports into the page's terms.
import { isStop, make } from "../dom.js";

/** @import { Report } from "../wasm/worker.js" */

/** Small pattern tables are quick to make, and a hint can take a moment. */
export const LIMITS = { maxMib: 64, maxPatternMib: 4 };

/** The cures that an edit can bring, by their bits in C's input_error. */
const EDITS = Object.entries({
  1: "name the pieces with “positions like”",
  2: "keep to what one position reaches with “positions from”",
  4: "give it a “goal”",
});
const CURE_LIVE = 8;

/** @param {unknown} error thrown by a task @returns {Report} */
export const failure = (error) => ({
  kind: error instanceof RangeError ? "too large here" : "failure",
  text: isStop(error) ? "It was stopped." : error instanceof Error ? error.message : String(error),
});

/** @param {Report} report @returns {(Node | string)[]} */
export function explain({ kind, text, cures = 0 }) {
  if (!kind.startsWith("too large")) {
    return [kind === "warning" ? `warning: ${text}` : text];
  }
  const onlyHere = kind === "too large here";
  const edits = EDITS.filter(([bit]) => cures & Number(bit)).map(([, edit]) => edit);
  const ways = new Intl.ListFormat("en", { type: "disjunction" });
  const where = onlyHere
    ? `the browser, where a table may take ${LIMITS.maxMib} MiB`
    : "a table, here or in the fewest command";
  const command = onlyHere
    ? "the fewest command, which allows more"
    : cures & CURE_LIVE && "fewest --live, which searches without a table";
  return [
    make("strong", "", `This puzzle is too large for ${where}. `),
    `You can ${ways.format([...edits, "make it smaller"])}.`,
    command ? ` Or download the rules for ${command}.` : "",
    make("small", "", text),
  ];
}
