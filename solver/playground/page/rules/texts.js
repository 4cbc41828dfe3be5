// The two editors, for the definition and for a game's levels, and the check of what is typed.
import { button, field, part } from "../dom.js";
import { Remote } from "../wasm/remote.js";
import { Editor } from "./editor.js";
import { failure } from "./reports.js";

/** @import { Reports, Texts } from "../wasm/worker.js" */

const CHECK_DELAY = 400; // milliseconds after the last key
const LARGEST_FILE = 1 << 20;

const definition = new Editor("definition");
const levels = new Editor("levels");
let check = new AbortController();

/** @returns {Texts} */
export const typedTexts = () => ({ definition: definition.area.value, levels: levels.area.value });

/** @param {Texts} a @param {Texts | undefined} b */
export const sameTexts = (a, b) => a.definition === b?.definition && a.levels === b.levels;

export const isTyping = () => [definition, levels].some(({ area }) => area.matches(":focus"));

export const cancelCheck = () => check.abort();

/** @param {Texts} texts */
export function setTexts(texts) {
  cancelCheck();
  definition.setText(texts.definition);
  levels.setText(texts.levels);
  part("game").hidden = texts.levels === "";
}

/**
 * Marks the texts, unless they have changed since they were read.
 * @param {Texts} texts @param {{ reports: Reports, isGame?: boolean }} reading
 */
export function showReading(texts, { reports, isGame }, reveal = false) {
  if (sameTexts(texts, typedTexts())) {
    part("game").hidden = isGame === undefined ? part("game").hidden : !isGame;
    definition.showReport(reports.definition);
    levels.showReport(reports.levels);
    if (reveal) {
      (reports.levels ? levels : definition).reveal();
    }
  }
}

/** Looks for the mistakes that show without a search, once the typing pauses. */
export function checkSoon() {
  cancelCheck();
  const { signal } = (check = new AbortController());
  const timer = setTimeout(async () => {
    const texts = typedTexts();
    const reading = await Remote.use("generator", signal, (remote) =>
      remote.call("read", texts),
    ).catch((error) => ({ reports: { definition: failure(error) } }));
    if (!signal.aborted) {
      showReading(texts, reading);
    }
  }, CHECK_DELAY);
  signal.onabort = () => clearTimeout(timer);
}

/** @param {() => void} onEdit @param {() => void} onBuild */
export function watchTexts(onEdit, onBuild) {
  for (const { area } of [definition, levels]) {
    area.addEventListener("input", () => {
      onEdit();
      checkSoon();
    });
    area.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) {
        onBuild();
      }
    });
  }
  for (const id of ["build", "build-levels", "rebuild"]) {
    button(id).onclick = onBuild;
  }
  button("open-levels").onclick = () => field("level-file").click();
}

/** @param {(levels: string) => void} onOpen is given the text of a file that the visitor opens */
export function watchLevelFile(onOpen) {
  const input = field("level-file");
  input.onchange = async () => {
    const [file] = input.files ?? [];
    try {
      if (file.size > LARGEST_FILE) {
        throw new Error(`${file.name} is over 1 MiB. The fewest command takes a file of any size.`);
      }
      onOpen(await file.text());
    } catch (error) {
      levels.showReport(failure(error));
    }
    input.value = "";
  };
}
