// Takes away what the editors hold: as its texts, as a table or a pack, as C, or as a link.
import { button, counted, field, isStop, make, part } from "../dom.js";
import { runTask } from "../tasks.js";
import { Remote } from "../wasm/remote.js";
import { linkTo } from "./links.js";
import { failure } from "./reports.js";
import { sameTexts, typedTexts } from "./texts.js";

/**
 * @import { Results } from "../wasm/worker.js"
 * @import { Source } from "./shelf.js"
 * @import { Tables } from "./tables.js"
 */

const URL_LIFE = 60_000; // milliseconds

/** @param {string} name @param {BlobPart} bytes */
function save(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(make("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE);
}

const typedName = () => field("name").value.trim() || "puzzle";

/** @param {(Node | string)[]} parts */
const say = (...parts) => part("take-error").replaceChildren(...parts);

/** @param {Results} results */
function filesOf({ files, reports }) {
  if (files.length === 0) {
    throw new Error(reports.definition?.text);
  }
  return files;
}

/** The one table of a plain definition, or a game's pack. @param {Tables} tables @param {AbortSignal} signal */
async function wholeOf(tables, signal) {
  const outcomes = await tables.all();
  const blobs = outcomes.map(({ table }) => table?.blob ?? new Blob());
  const missing = blobs.filter(({ size }) => size === 0).length;
  // A level that is only too large keeps its place, as with fewest-gen --skip-large.
  const mistaken = outcomes.some(({ reports }) => Object.values(reports)[0]?.kind === "mistake");
  if (missing === blobs.length || mistaken || tables.reading?.reports.levels) {
    throw new Error("There is nothing to download until the rules and any levels build.");
  }
  if (!tables.reading?.isGame) {
    return { ending: "table", blob: blobs[0] };
  }
  const packed = await Remote.use("emitter", signal, (remote) => remote.call("pack", blobs));
  say(
    missing > 0
      ? `The pack has an empty place for ${counted(missing, "level")} with no table.`
      : "",
  );
  return { ending: "pack", blob: filesOf(packed)[0].blob };
}

/** Names like this one that are more likely to suit C. @param {string} name */
function alternatives(name) {
  const words = name.match(/[a-z\d]+/gi) ?? [];
  const first = Math.max(
    words.findIndex((word) => /^\D/.test(word)),
    0,
  );
  const joined = [...words.slice(first), ...words.slice(0, first)].join("_");
  return [joined, `puzzle_${joined}`, "puzzle"];
}

/** @param {string} name @param {Blob} blob @param {AbortSignal} signal */
const writeC = (name, blob, signal) =>
  Remote.use("emitter", signal, async (remote) => {
    const { files, reports } = await remote.call("writeC", blob, `${name}.table`);
    files.forEach((file) => save(file.name, file.blob));
    if (files.length === 0) {
      const better = await remote.call("nameForC", alternatives(name));
      const offer = make("button", "link", `Call it ${better}`);
      offer.onclick = () => {
        field("name").value = better ?? name;
        field("name").dispatchEvent(new Event("input"));
        button("save-c").click();
      };
      say(`${reports.definition?.text}. `, better === name ? "" : offer);
    }
  });

/** Keeps the link that is shown true to the page. @param {Source} source */
export function refreshLink(source) {
  if (!part("shared").hidden) {
    const built = source.texts !== undefined && sameTexts(source.texts, source.built);
    const link = linkTo(source, built ? source.games[source.level] : {}) ?? "";
    if (link !== field("link").value || link === "") {
      field("link").value = link;
      part("link-note").textContent = link ? "Copy this link" : "Too long for a link: download it";
    }
  }
}

/**
 * @param {() => Source} chosen
 * @param {() => Tables} freshTables those of the editors' texts, for which it may begin a build
 */
export function watchDownloads(chosen, freshTables) {
  /** @param {string} title @param {(name: string, whole: { ending: string, blob: Blob }, signal: AbortSignal) => unknown} use */
  const take = async (title, use) => {
    const [name, tables] = [typedName(), freshTables()];
    say();
    await runTask(title, null, async (signal) => {
      const whole = await wholeOf(tables, signal);
      signal.throwIfAborted();
      await use(name, whole, signal);
    }).catch((error) =>
      say(isStop(error) ? "Not downloaded: it was stopped." : failure(error).text),
    );
  };
  button("save-definition").onclick = () => save(`${typedName()}.puzzle`, typedTexts().definition);
  button("save-levels").onclick = () => save(`${typedName()}.txt`, typedTexts().levels);
  button("save-table").onclick = button("save-pack").onclick = () =>
    take("Downloading", (name, { ending, blob }) => save(`${name}.${ending}`, blob));
  button("save-c").onclick = () =>
    take("Writing C", (name, { blob }, signal) => writeC(name, blob, signal));
  button("share").onclick = async () => {
    part("shared").hidden = false;
    refreshLink(chosen());
    field("link").select();
    const link = field("link").value;
    // Without leave to use the clipboard, the selected link will do.
    await (link ? navigator.clipboard : undefined)?.writeText(link).then(
      () => (part("link-note").textContent = "Copied this link"),
      () => {},
    );
  };
}
