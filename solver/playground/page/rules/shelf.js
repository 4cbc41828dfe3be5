// The examples and the visitor's own rules, each with the games played on it. The tab's storage
// keeps them all through a reload, and the address follows the chosen one.
import { make, part } from "../dom.js";
import { notify } from "../tasks.js";
import { EXAMPLES, STARTER, exampleNamed } from "./examples.js";
import { linkTo } from "./links.js";
import { sameTexts } from "./texts.js";

/**
 * @import { Saved } from "../play/positions.js"
 * @import { Texts } from "../wasm/worker.js"
 * @typedef {object} Source
 * @property {string} title on its button
 * @property {boolean} own whether it is the visitor's
 * @property {string} [example] the name of the one that it is, or began as
 * @property {string} name for its files
 * @property {Texts} [texts] an example has none until it is chosen
 * @property {Texts} [built] the texts of the puzzle in play
 * @property {number} level from 0
 * @property {Record<number, Saved | undefined>} games by level
 */

const STORAGE_KEY = "fewest-shelf-1";
const ADDRESS_DELAY = 300; // milliseconds; browsers limit how often an address may change
const UNPLAYED = { level: 0, games: {} };

/** @returns {{ sources: Source[], chosen?: string, address?: string }} */
function stored() {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "");
  } catch {
    return { sources: [] };
  }
}

export class Shelf {
  /** @type {Map<Source, HTMLElement>} */
  #buttons = new Map();
  #onChoice;
  #onChange;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #addressTimer;
  #warned = false;

  /** @param {(source: Source) => void} onChoice @param {() => void} onChange */
  constructor(onChoice, onChange) {
    this.#onChoice = onChoice;
    this.#onChange = onChange;
    const { sources, chosen, address } = stored();
    for (const { title, name } of EXAMPLES) {
      const kept = sources.find((each) => each.title === title);
      this.#add({ title, own: false, example: name, name, ...UNPLAYED, ...kept });
    }
    const own = sources.filter((each) => each.own);
    const starter = { title: "Your own", own: true, ...STARTER, ...UNPLAYED };
    (own.length > 0 ? own : [starter]).forEach((each) => this.#add(each));
    const last = this.#sources.find(({ title }) => title === chosen);
    // A reload has the address of the moment that it began, which may be older than the stored one.
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    /** Whether the page is where the visitor left it. */
    this.reloaded = last !== undefined && (address === location.href || visit?.type === "reload");
    this.chosen = last ?? this.#sources[0];
  }

  get #sources() {
    return [...this.#buttons.keys()];
  }

  /** @param {Source} source */
  #add(source) {
    const element = make("button", source.own ? "own" : "", source.title);
    if (!source.own && exampleNamed(source.example)?.slow) {
      element.append(make("small", "", " slow to build"));
    }
    element.onclick = () => {
      if (this.chosen.own && this.chosen !== source) {
        // The browser's history keeps the text, so that it can be found even from another tab.
        this.#writeAddress();
        history.pushState(null, "", location.href);
      }
      this.#onChoice(source);
      this.#writeAddress();
    };
    this.#buttons.set(source, element);
    part("examples").append(element);
    return source;
  }

  /** @param {string | undefined} name */
  example(name) {
    return this.#sources.find(({ own, example }) => !own && example === name);
  }

  /** Finds some texts a place that holds nothing else of the visitor's. @param {Partial<Source> & { texts: Texts }} fields */
  keep(fields) {
    const own = this.#sources.filter((each) => each.own);
    const same = own.find(({ texts }) => sameTexts(fields.texts, texts));
    const place =
      own.find(({ texts }) => sameTexts(STARTER.texts, texts)) ??
      (same ||
        this.#add({ title: `Your own ${own.length + 1}`, own: true, name: "", ...UNPLAYED }));
    const blank = { example: undefined, built: undefined, ...UNPLAYED };
    return same ?? Object.assign(place, blank, fields, { title: place.title, own: true });
  }

  /** @param {Source} source */
  choose(source) {
    this.chosen = source;
    this.#buttons.forEach((element, each) => (element.ariaPressed = String(each === source)));
    // On a phone the choices scroll sideways.
    part("examples").scrollLeft = (this.#buttons.get(source)?.offsetLeft ?? 0) - innerWidth / 3;
    this.change({});
  }

  /** An example that is edited becomes the visitor's own. @param {Texts} texts */
  edit(texts) {
    if (!this.chosen.own) {
      this.choose(this.keep({ ...this.chosen, texts }));
    }
    this.change({ texts });
    this.followSoon();
  }

  /** @param {Partial<Source>} fields of the chosen source */
  change(fields) {
    Object.assign(this.chosen, fields);
    this.#store();
    this.#onChange();
  }

  /** Lets the address follow the chosen source. */
  followSoon() {
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => this.#writeAddress(), ADDRESS_DELAY);
  }

  /** For an address that the visitor has given, which is to stay. */
  stopFollowing() {
    clearTimeout(this.#addressTimer);
  }

  #writeAddress() {
    this.stopFollowing();
    history.replaceState(null, "", linkTo({ ...this.chosen, level: 0 }) ?? "#");
    this.#store();
  }

  #store() {
    const shelf = { sources: this.#sources, chosen: this.chosen.title, address: location.href };
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(shelf));
    } catch {
      if (!this.#warned) {
        notify("The browser will not store your work, so download it before you reload.");
      }
      this.#warned = true;
    }
  }
}
