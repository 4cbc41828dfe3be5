// A game's levels, as buttons that show each one's par.
import { counted, make, part } from "../dom.js";
import { range } from "../lists.js";
import { figure } from "../play/score.js";

/** @import { Outcome } from "./tables.js" */

export class LevelList {
  #buttons;

  /** @param {number} count @param {(level: number) => void} play */
  constructor(count, play) {
    this.#buttons = range(count).map((level) => {
      const element = make("button", "", String(level + 1));
      element.append(make("small", "", "…"));
      element.onclick = () => play(level);
      return element;
    });
    part("level-list").replaceChildren();
    this.#buttons.forEach((element) => part("level-list").append(element));
    part("level-count").textContent = count > 0 ? counted(count, "level") : "";
  }

  get length() {
    return this.#buttons.length;
  }

  /** @param {number} level @param {Outcome} outcome */
  show(level, { par, reports }) {
    const element = this.#buttons[level];
    const text = !par ? "?" : par.cost < 0 ? "no way" : `par ${figure(par)}`;
    element.replaceChildren(String(level + 1), make("small", "", text));
    element.ariaLabel = `Level ${level + 1}: ${par ? text : "no table"}`;
    element.title = par ? "" : ((reports.levels ?? reports.definition)?.text ?? "");
  }

  /** @param {number} chosen */
  mark(chosen) {
    this.#buttons.forEach((element, level) => (element.ariaPressed = String(level === chosen)));
  }
}
