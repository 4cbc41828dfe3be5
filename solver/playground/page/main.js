// Puts the page together: a source is chosen or edited, built, played, and taken away.
import { field, part } from "./dom.js";
import { Build, coverBoard } from "./rules/build.js";
import { refreshLink, watchDownloads } from "./rules/downloads.js";
import { EXAMPLES, exampleTexts } from "./rules/examples.js";
import { readAddress } from "./rules/links.js";
import { explain, failure } from "./rules/reports.js";
import { Shelf } from "./rules/shelf.js";
import * as editors from "./rules/texts.js";
import { notify, runTask } from "./tasks.js";
import { loadModule } from "./wasm/modules.js";

/**
 * @import { Ends } from "./play/opening.js"
 * @import { Source } from "./rules/shelf.js"
 * @import { Texts } from "./wasm/worker.js"
 */

const shelf = new Shelf(
  (source) => {
    notify("");
    open(source);
  },
  () => refreshLink(shelf.chosen),
);
/** @type {Build | undefined} */
let current;
let fetching = new AbortController();

/** Ends whatever is in play or on its way. */
function putAway() {
  fetching.abort();
  current?.close();
  current = undefined;
  part("take-error").textContent = "";
}

/** @param {Texts} texts @param {Ends} linked @param {boolean} asked by a press of Build */
function build(texts, linked, asked) {
  putAway();
  editors.cancelCheck();
  if (!editors.sameTexts(texts, shelf.chosen.built)) {
    shelf.change({ built: undefined });
  }
  current = new Build(shelf, texts);
  current.play(linked, asked);
  return current;
}

function buildTyped() {
  notify("");
  if (shelf.chosen.texts) {
    build(editors.typedTexts(), {}, true);
  } else {
    open(shelf.chosen);
  }
}

/** Brings a source into the editors, and builds it. @param {Source} source @param {Ends} [linked] */
async function open(source, linked = {}) {
  putAway();
  shelf.choose(source);
  field("name").value = source.name;
  editors.setTexts(source.texts ?? { definition: "", levels: "" });
  if (!source.texts) {
    const { signal } = (fetching = new AbortController());
    part("title").textContent = source.title;
    part("about").textContent = "";
    coverBoard("building", "Loading…");
    try {
      const texts = await runTask("Loading", signal, (own) => exampleTexts(source.example, own));
      signal.throwIfAborted();
      editors.setTexts(texts);
    } catch (error) {
      if (!signal.aborted) {
        coverBoard("none", ...explain(failure(error)));
      }
      return;
    }
  }
  // The editors have made all line ends alike.
  shelf.change({ texts: editors.typedTexts() });
  build(editors.typedTexts(), linked, false);
}

function followAddress() {
  const { example, name, texts, level, ends } = readAddress();
  const named = texts ? shelf.keep({ example, name, texts }) : shelf.example(example);
  const source = named ?? shelf.example(EXAMPLES[0].name) ?? shelf.chosen;
  const unknown = !named && example !== undefined;
  notify(unknown ? `There is no example called “${example}”, so here is the ${source.title}.` : "");
  shelf.stopFollowing();
  source.level = level ?? (ends.start === undefined ? source.level : 0);
  open(source, unknown ? {} : ends);
}

/** After a reload, the editors and the board each hold what they did, though the two may differ. */
function restore() {
  const { texts, built, name } = shelf.chosen;
  if (!texts || !built || editors.sameTexts(texts, built)) {
    open(shelf.chosen);
    return;
  }
  shelf.choose(shelf.chosen);
  field("name").value = name;
  editors.setTexts(texts);
  build(built, {}, false);
  editors.checkSoon();
}

function edited() {
  fetching.abort();
  shelf.edit(editors.typedTexts());
  if (current) {
    current.refresh();
  } else {
    coverBoard("none", "These rules have not been built yet.");
  }
}

editors.watchTexts(edited, buildTyped);
editors.watchLevelFile((levels) => {
  // The levels that were there stay on the shelf.
  const texts = { ...editors.typedTexts(), levels };
  open(shelf.keep({ example: shelf.chosen.example, name: shelf.chosen.name, texts }));
  shelf.followSoon();
});
field("name").oninput = () => {
  shelf.change({ name: field("name").value });
  shelf.followSoon();
  current?.refresh();
};
watchDownloads(
  () => shelf.chosen,
  () => (current?.fresh ? current : build(editors.typedTexts(), {}, false)).tables,
);
addEventListener("hashchange", followAddress);

// These two load while the first example does.
loadModule("generator");
loadModule("engine");
if (shelf.reloaded) {
  restore();
} else {
  followAddress();
}
