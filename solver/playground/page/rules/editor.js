// A text with line numbers, and what the generator has to say about it.
import { byId, make, part, setVariables } from "../dom.js";
import { range } from "../lists.js";
import { explain } from "./reports.js";

/** @import { Report } from "../wasm/worker.js" */

export class Editor {
  #frame;
  #numbers = Object.assign(make("pre", "line-numbers"), { ariaHidden: "true" });
  #mark = Object.assign(make("div", "marked-line"), { hidden: true });
  #notice;

  /** @param {string} id of a text area, whose report is ID-report */
  constructor(id) {
    const area = byId(id, HTMLTextAreaElement);
    this.area = area;
    this.#frame = /** @type {HTMLElement} */ (area.parentElement);
    this.#notice = part(`${id}-report`);
    area.before(this.#mark, this.#numbers);
    area.addEventListener("input", () => this.#numberLines());
    area.addEventListener("scroll", () =>
      setVariables(this.#frame, { scroll: `${area.scrollTop}px` }),
    );
  }

  #numberLines() {
    const lines = this.area.value.split("\n").length;
    this.#numbers.textContent = range(lines + 1)
      .slice(1)
      .join("\n");
    setVariables(this.#frame, { lines });
  }

  /** @param {string} text */
  setText(text) {
    this.area.value = text;
    this.area.scrollTo(0, 0);
    this.#numberLines();
    this.showReport(undefined);
  }

  /** Puts the caret at a place, whose column counts characters. @param {number} line @param {number} column */
  #goTo(line, column) {
    const { area } = this;
    const lines = area.value.split("\n");
    const above = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    const at = above + [...(lines[line - 1] ?? "")].slice(0, column - 1).join("").length;
    area.setSelectionRange(at, at);
    area.focus();
    const lineHeight = parseFloat(getComputedStyle(area).lineHeight);
    area.scrollTop = line * lineHeight - area.clientHeight / 2;
  }

  /** @param {Report | undefined} report */
  showReport(report) {
    const { kind = "", line = 0 } = report ?? {};
    const column = report?.column || 1;
    this.#frame.dataset.report = kind;
    this.area.ariaInvalid = String(kind === "mistake");
    this.#mark.hidden = line === 0;
    setVariables(this.#frame, { "line-number": line });
    this.#notice.replaceChildren(...(report ? explain(report) : []));
    if (line > 0 && !kind.startsWith("too large")) {
      const place = make("button", "link", `Line ${line}, column ${column}`);
      place.onclick = () => this.#goTo(line, column);
      this.#notice.prepend(place, ": ");
    }
  }

  /** Brings the report into view, if there is one. */
  reveal() {
    this.#notice.scrollIntoView({ block: "nearest" });
  }
}
