// The buttons for moves: the list under the board, and the choices when a gesture fits several.
import { make, part } from "../dom.js";

/**
 * @import { Motion } from "../board/scene.js"
 * @import { Game } from "./game.js"
 */

const MOST_LISTED = 200;

/** @param {Game} game @param {Motion} motion */
export function moveButton(game, motion) {
  const { name, words, cost } = motion;
  // A name that the generator made of cells or directions says enough; a given one may mislead.
  const plain = /.-.|^[a-z]\d+$/.test(name) || words === `play ${name}`;
  const element = make("button", "", plain ? name : words);
  element.append(game.puzzle.hasCosts ? make("small", "", ` cost ${cost}`) : "");
  element.title = plain ? "" : `In the rules: ${name}`;
  element.dataset.move = name;
  // By the second click of a double one, another move lies under the pointer.
  element.onclick = ({ detail }) => detail <= 1 && game.play(motion);
  element.onpointerenter = ({ pointerType }) => pointerType === "mouse" && game.preview(motion);
  element.onfocus = () => element.matches(":focus-visible") && game.preview(motion);
  element.onpointerleave = element.onblur = () => game.preview(undefined);
  return element;
}

export class MoveList {
  #game;
  /** @type {Map<Motion, HTMLElement>} */
  #buttons = new Map();

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    part("moves").replaceChildren();
    part("moves").style.minHeight = "";
  }

  /** @param {Motion[]} legal */
  show(legal) {
    const list = part("moves");
    const focused = [...list.children].findIndex((each) => each === document.activeElement);
    const listed = legal.slice(0, MOST_LISTED);
    this.#buttons = new Map(listed.map((motion) => [motion, moveButton(this.#game, motion)]));
    const elements = [...this.#buttons.values()];
    const more = legal.length - listed.length;
    // The list never shrinks, so that what lies below it stays put.
    list.style.minHeight = `${list.offsetHeight}px`;
    list.replaceChildren(...elements, more > 0 ? `and ${more} more` : "");
    if (focused >= 0) {
      (elements[focused] ?? elements[0] ?? part("board")).focus({ preventScroll: true });
    }
  }

  /** Highlights these moves alone. @param {Motion[]} motions */
  highlight(motions) {
    for (const [motion, element] of this.#buttons) {
      element.classList.toggle("offered", motions.includes(motion));
    }
  }
}
