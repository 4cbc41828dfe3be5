// Puts the page together: choosing or editing a definition, building it, and taking it away.
import { button, byId, counted, field, make, part } from "./dom.js";
import { area, setText, showFailure, showReport } from "./editor.js";
import { Engine } from "./engine.js";
import { EXAMPLES, STARTER, download, exampleText } from "./examples.js";
import { runJob } from "./jobs.js";
import { Positions } from "./positions.js";
import { Puzzle } from "./puzzle.js";

/**
 * @import { Example } from "./examples.js"
 * @import { Progress } from "./jobs.js"
 * @import { Wish } from "./positions.js"
 * @typedef {{ name: string, text: string }} Draft a definition of the visitor's own
 */

const CHECK_DELAY = 400; // milliseconds after the last key

/** Not every server compresses WebAssembly, so the build has done it. @param {string} name */
async function loadModule(name) {
  const { body } = await download(`${name}.wasm.gzip`);
  const unpacked = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  return WebAssembly.compile(await unpacked.arrayBuffer());
}
const [engineModule, generatorModule] = ["engine", "generator"].map(loadModule);
Promise.allSettled([engineModule, generatorModule]); // each job that needs one reports its failure

/**
 * What is in play. After a failed or stopped build, the editor holds something else.
 * @type {{ name: string, text: string, example: Example | null, table: Uint8Array<ArrayBuffer>,
 *          positions: Positions } | undefined}
 */
let current;
/** The visitor's own texts, kept while they look at others. @type {Draft[]} */
const drafts = [{ ...STARTER }];
/** What the editor holds; null until something has loaded. @type {Example | Draft | null} */
let chosen = null;
/** @type {Map<Example | Draft | null, HTMLElement>} */
const choices = new Map();
let task = new AbortController();
let check = new AbortController();

/**
 * Runs one long task at a time, with a bar that shows its progress and can stop it.
 * @param {string} title
 * @param {(signal: AbortSignal, show: (progress: Progress) => void) => Promise<void>} work
 */
async function runTask(title, work) {
  task.abort();
  check.abort();
  const own = (task = new AbortController());
  /** @param {Progress} progress */
  const show = ({ stage, fraction }) => {
    part("stage").textContent = stage ? `${title}: ${stage}` : title;
    byId("bar", HTMLProgressElement).value = fraction;
  };
  show({ stage: "", fraction: 0 });
  part("progress").hidden = false;
  try {
    await work(own.signal, show);
  } catch (error) {
    if (!own.signal.aborted) {
      showFailure(error);
      part("report").scrollIntoView({ block: "nearest" });
    }
  } finally {
    if (task === own) {
      part("progress").hidden = true;
    }
  }
}

/** Builds the editor's text, after loading an example if given. @param {Wish} wish @param {Example} [load] */
function build(wish, load) {
  return runTask("Building the table", async (signal, show) => {
    if (load) {
      choose(load, await exampleText(load, signal));
    }
    const [text, source, name] = [area.value, chosenExample(), field("name").value];
    const bytes = new TextEncoder().encode(text);
    const module = await generatorModule;
    const { files, report, seconds } = await runJob(module, { task: "build", bytes }, signal, show);
    showReport(report);
    if (files.length === 0) {
      part("report").scrollIntoView({ block: "nearest" });
      return;
    }
    show({ stage: "counting positions", fraction: 1 });
    const [{ name: layout, bytes: table }] = files;
    const puzzle = new Puzzle(await Engine.start(await engineModule), table);
    current?.positions.close();
    current = {
      name: area.value === text ? field("name").value : name,
      text,
      example: source,
      table,
      positions: await Positions.open(puzzle, wish, signal),
    };

    // A definition's opening comment tells what it is.
    part("about").textContent =
      source?.about ?? text.match(/^(#.*\n)*/)?.[0].replace(/^#+/gm, "") ?? "";
    part("title").textContent = source?.title ?? name;
    part("facts").textContent =
      `${counted(puzzle.positionCount, "position")}, at most ${counted(puzzle.diameter, "move")} ` +
      `${puzzle.goals.length > 0 ? "from the goal" : "apart"}. The table takes ` +
      `${counted(table.length, "byte")} (${layout}), and was built in ${seconds.toFixed(2)} s.`;
    part("facts").dataset.seconds = String(seconds);
    part("shared").hidden = true;
    part("take-error").textContent = "";
    document.body.classList.add("ready");
    if (document.activeElement !== area) {
      part("board").focus({ preventScroll: Boolean(load), focusVisible: false });
    }
  });
}

const chosenExample = () => EXAMPLES.find((each) => each === chosen) ?? null;
const chosenDraft = () => drafts.find((each) => each === chosen);

/** @param {Example | Draft} choice */
function markChoice(choice) {
  chosen = choice;
  for (const [each, element] of choices) {
    element.ariaPressed = String(each === chosen);
  }
  // On a phone the choices scroll sideways.
  part("examples").scrollLeft = (choices.get(chosen)?.offsetLeft ?? 0) - innerWidth / 3;
}

/** @param {Example | Draft} choice @param {string} text */
function choose(choice, text) {
  markChoice(choice);
  field("name").value = choice.name;
  setText(text);
}

/** @param {Example | Draft} choice @param {string} title */
function offer(choice, title) {
  const isDraft = "text" in choice;
  const element = make("button", isDraft ? "own" : "", title);
  element.append(!isDraft && choice.slow ? make("small", "", " slow to build") : "");
  element.onclick = () => {
    const address = link(isDraft ? choice : { name: choice.name, text: "", example: choice });
    const left = chosenDraft();
    if (left && left !== choice) {
      // The browser's history keeps the text, so that Back finds it even after a reload.
      history.replaceState(null, "", link(left));
      history.pushState(null, "", address);
    } else {
      history.replaceState(null, "", address);
    }
    if (isDraft) {
      choose(choice, choice.text);
      build({});
    } else {
      build(choice, choice);
    }
  };
  choices.set(choice, element);
  part("examples").append(element);
}

/** Finds a text a place that holds nothing else of the visitor's. @param {Draft} draft */
function keep(draft) {
  const place =
    drafts.find(({ text }) => text === draft.text) ??
    drafts.find(({ text }) => text === STARTER.text);
  if (place) {
    return Object.assign(place, draft);
  }
  offer(draft, `Your own ${drafts.push(draft)}`);
  return draft;
}

/**
 * The address of a definition and a game.
 * @param {Draft & { example?: Example | null }} source @param {Wish} [game]
 */
function link({ name, text, example }, { start, goal } = {}) {
  const parts = example ? { example: example.name } : { name, definition: text };
  const all = Object.entries({ ...parts, start, goal }).filter(([, value]) => value !== undefined);
  return new URL(`#${new URLSearchParams(/** @type {string[][]} */ (all))}`, location.href).href;
}

function followLink() {
  const parts = new URLSearchParams(location.hash.slice(1));
  const text = parts.get("definition");
  const linked = { start: parts.get("start") ?? undefined, goal: parts.get("goal") ?? undefined };
  if (text === null) {
    const named = EXAMPLES.find(({ name }) => name === parts.get("example")) ?? EXAMPLES[0];
    build({ ...named, linked }, named);
  } else {
    choose(keep({ name: parts.get("name") || "puzzle", text }), text);
    build({ linked });
  }
}

/** @param {string} name @param {BlobPart} bytes */
function save(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(make("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} name @param {string} ending */
const fileName = (name, ending) => `${name.trim() || "puzzle"}${ending}`;

const edited = () => ({ name: field("name").value, text: area.value });

EXAMPLES.forEach((example) => offer(example, example.title));
offer(drafts[0], "Your own");

field("name").oninput = () => {
  Object.assign(chosenDraft() ?? {}, edited());
  if (current?.text === area.value) {
    current.name = field("name").value;
  }
};
area.addEventListener("input", () => {
  markChoice(Object.assign(chosenDraft() ?? keep(edited()), edited()));
  check.abort();
  const { signal } = (check = new AbortController());
  setTimeout(async () => {
    const bytes = new TextEncoder().encode(area.value);
    try {
      showReport((await runJob(await generatorModule, { task: "check", bytes }, signal)).report);
    } catch (error) {
      if (!signal.aborted) {
        showFailure(error);
      }
    }
  }, CHECK_DELAY);
});
area.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    button("build").click();
  }
});

button("build").onclick = () => {
  // The address follows the text, so that reloading loses nothing.
  history.replaceState(null, "", link({ ...edited(), example: chosenExample() }));
  build(current?.positions.wish ?? {});
};
button("stop").onclick = () => {
  task.abort();
  showReport({ kind: "failure", line: 0, column: 0, text: "Stopped before it was done." });
};
button("save-definition").onclick = () => save(fileName(field("name").value, ".puzzle"), area.value);
button("save-table").onclick = () =>
  current && save(fileName(current.name, ".table"), current.table);
button("save-c").onclick = () =>
  runTask("Writing C", async (signal) => {
    const name = fileName(current?.name ?? "", ".table");
    const job = /** @type {const} */ ({ task: "emit", name });
    const bytes = current?.table ?? new Uint8Array();
    const { files, report } = await runJob(await loadModule("emitter"), { ...job, bytes }, signal);
    part("take-error").textContent = report?.text ?? "";
    files.forEach((file) => save(file.name, file.bytes));
  });
button("share").onclick = async () => {
  if (current) {
    field("link").value = link(current, current.positions.wish);
    part("shared").hidden = false;
    field("link").select();
    part("link-note").textContent = "Copy this link";
    // Without leave to use the clipboard, the selected link will do.
    await navigator.clipboard?.writeText(field("link").value).then(
      () => (part("link-note").textContent = "Copied this link"),
      () => {},
    );
  }
};

addEventListener("hashchange", followLink);
followLink();
