// Follows the pointer and the keys on the board, and the tiles that they have picked.
import { least } from "../lists.js";
import { apart, direction, length, nextSpot, spotAt } from "./geometry.js";
import { Gestures, handleAt } from "./gestures.js";

/**
 * @import { Game } from "../play/game.js"
 * @import { Motion, Point } from "./scene.js"
 */

/** @type {Record<string, [name: string, dx: number, dy: number] | undefined>} */
const ARROWS = {
  ArrowUp: ["up", 0, -1],
  ArrowDown: ["down", 0, 1],
  ArrowLeft: ["left", -1, 0],
  ArrowRight: ["right", 1, 0],
};

// A pointer may slip by the greater of these and still tap.
const SLIP_PIXELS = 10;
const SLIP_CELLS = 0.25;

export class Controls {
  #game;
  #gestures;
  #cursor = 0;
  /** The spots of the tiles that wait to be told where to go. @type {number[]} */
  #picked = [];
  /** Whether arrow keys have moved that piece since it was picked. */
  #sliding = false;
  /** @type {{ at: Point, spot: number, dragging: boolean } | null} */
  #press = null;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#gestures = new Gestures(game.scene, []);
    const { element } = game.board;
    element.onpointerdown = (event) => this.#pointerDown(event);
    element.onpointermove = (event) => this.#pointerMove(event);
    element.onpointerup = (event) => this.#pointerUp(event);
    element.onpointercancel = () => this.#drop();
    element.onpointerleave = () => game.preview(undefined);
    element.classList.toggle("steered", Boolean(game.scene.steered));
    document.onkeydown = (event) => this.#key(event);
  }

  /** Lets go of any tile, after the position has changed. */
  reset() {
    this.#gestures = new Gestures(this.#game.scene, this.#game.legal);
    this.#game.board.mark("grip", this.#gestures.grips);
    this.#pick([]);
    this.#drop();
  }

  /** Ends a press, and puts dragged tiles back. */
  #drop() {
    this.#press = null;
    this.#game.board.lift([], { x: 0, y: 0 });
    this.#game.preview(undefined);
    this.#mark(this.#picked);
  }

  /** Shows some tiles as picked, and where they can go. @param {number[]} held */
  #mark(held) {
    const { board } = this.#game;
    const choices = this.#gestures.movesOf(held);
    board.mark("picked", this.#gestures.piece(held));
    board.mark(
      "target",
      choices.flatMap((motion) => this.#gestures.targets(motion, held[0])),
    );
    board.point(this.#cursor);
  }

  /** @param {number[]} held @param {boolean} [sliding] */
  #pick(held, sliding = false) {
    const choices = this.#gestures.movesOf(held);
    this.#picked = choices.length > 0 ? held : [];
    this.#sliding = sliding;
    this.#mark(this.#picked);
    this.#game.offer(choices, sliding || choices.length === 0 ? "" : "Now choose where it goes.");
  }

  /** Plays the one move that a gesture means, or asks which. @param {Motion[]} fits @param {number[]} held */
  #choose(fits, held) {
    const exact = fits.filter(({ party = [] }) => party.every((spot) => held.includes(spot)));
    if (exact.length === 1) {
      this.#game.play(exact[0]);
    } else {
      this.#pick([]);
      this.#game.ask(exact.length > 0 ? exact : fits);
    }
  }

  /** A tile, with those picked before it if they can go as a party. @param {number} spot */
  #withPicked(spot) {
    const all = [spot, ...this.#picked.filter((each) => each !== spot)];
    return this.#gestures.movesOf(all).some(({ party }) => party) ? all : [spot];
  }

  /** @param {number} spot */
  #tap(spot) {
    const gestures = this.#gestures;
    const tile = gestures.tileFor(spot);
    const reaching = gestures.reaching(this.#picked, spot);
    const meant = reaching.length > 0 ? reaching : gestures.pressed(spot);
    if (meant.length > 0) {
      this.#choose(meant, this.#picked);
    } else if (gestures.piece(this.#picked).includes(tile)) {
      this.#pick(this.#picked.includes(tile) ? this.#picked.filter((each) => each !== tile) : []);
    } else if (gestures.movesOf([tile]).length > 0) {
      this.#pick(this.#withPicked(tile));
    } else {
      this.#refuse(spot);
    }
  }

  /** For a tap that is no move and picks no tile. @param {number} spot */
  #refuse(spot) {
    const { scene, position } = this.#game;
    const changing = this.#gestures.changing(spot);
    const stuck = scene.faces(position)[spot] ? "That one has no move now." : "";
    const why = this.#picked.length > 0 ? "It cannot go there." : stuck;
    this.#pick([]);
    if (changing.length > 0) {
      this.#game.ask(changing);
    } else {
      this.#game.offer([], why);
    }
  }

  /** @param {PointerEvent} event */
  #pointerDown(event) {
    const { board, scene } = this.#game;
    if (!event.isPrimary) {
      // A second finger means a pinch.
      this.#drop();
    } else if (event.button === 0) {
      const at = board.locate(event);
      this.#press = { at, spot: spotAt(scene.spots, at), dragging: false };
      this.#hover(this.#press.spot);
      board.element.classList.remove("keyed");
      board.element.setPointerCapture(event.pointerId);
    }
  }

  /** Shows what a press would change, unless that would hide a hint. @param {number} spot */
  #hover(spot) {
    const [motion, another] = this.#gestures.pressed(spot);
    const shows = motion?.handles.length === 0 && !another && !this.#game.hinted;
    this.#game.preview(shows ? motion : undefined);
  }

  /** @param {PointerEvent} event */
  #pointerMove(event) {
    const { board, scene } = this.#game;
    const [press, now] = [this.#press, board.locate(event)];
    if (!press) {
      this.#hover(event.pointerType === "mouse" ? spotAt(scene.spots, now) : -1);
    } else if (event.isPrimary) {
      press.dragging ||= apart(press.at, now) > Math.max(SLIP_CELLS, SLIP_PIXELS / board.side);
      if (press.dragging) {
        const held = this.#withPicked(this.#gestures.tileFor(press.spot));
        const { motions, lifted, by } = this.#gestures.drag(held, press.at, now);
        board.lift(lifted, by);
        this.#mark(scene.steered ? [] : held);
        this.#game.preview(motions.length === 1 && !motions[0].shift ? motions[0] : undefined);
      }
    }
  }

  /** @param {PointerEvent} event */
  #pointerUp(event) {
    const press = this.#press;
    if (!press || !event.isPrimary) {
      return;
    }
    this.#pointerMove(event);
    this.#cursor = press.spot < 0 ? this.#cursor : press.spot;
    this.#drop();
    if (!press.dragging) {
      this.#tap(press.spot);
      return;
    }
    const held = this.#withPicked(this.#gestures.tileFor(press.spot));
    const { motions } = this.#gestures.drag(held, press.at, this.#game.board.locate(event));
    if (motions.length > 0) {
      this.#choose(motions, held);
    } else {
      this.#pick([]);
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const arrow = ARROWS[event.key];
    const { board, scene } = this.#game;
    const taps = event.target === board.element && (event.key === "Enter" || event.key === " ");
    if (!(arrow || taps || event.key === "Escape") || !isFor(board.element, event)) {
      return;
    }
    event.preventDefault();
    board.element.focus({ preventScroll: true });
    board.element.classList.add("keyed");
    if (arrow) {
      this.#arrow(...arrow);
    } else if (!taps) {
      this.#pick([]);
    } else if (!scene.steered) {
      this.#tap(this.#cursor);
    }
  }

  /** @param {string} name @param {number} dx @param {number} dy */
  #arrow(name, dx, dy) {
    const game = this.#game;
    const { spots, steered, sliding } = game.scene;
    const [held] = this.#picked;
    if (!steered && !(sliding && held !== undefined)) {
      this.#cursor = nextSpot(spots, this.#cursor, dx, dy);
      game.board.point(this.#cursor);
      this.#hover(this.#cursor);
      return;
    }
    const choices = steered ? game.legal : this.#gestures.movesOf([held]);
    const thatWay = choices.filter((each) => direction(each) === name);
    if (steered && thatWay.length > 1) {
      game.ask(thatWay);
      return;
    }
    const motion = least(thatWay, ({ handles }) => length(handles[0]));
    // A piece that can turn corners may reach a cell straight ahead only by going round.
    if (!motion || (length(motion.handles[0]) > 1 && !choices.every(direction))) {
      return;
    }
    const landing = steered ? undefined : handleAt(motion, held)?.to;
    game.play(motion, this.#sliding);
    if (landing !== undefined) {
      this.#cursor = landing;
      this.#pick(game.solved ? [] : [landing], !game.solved);
    }
  }
}

/**
 * Keys go on working after a click elsewhere, while the board is in view and no field needs them.
 * @param {HTMLElement} board @param {KeyboardEvent} event
 */
function isFor(board, { target, altKey, ctrlKey, metaKey }) {
  if (altKey || ctrlKey || metaKey || board.closest("[inert]") || !(target instanceof Element)) {
    return false;
  }
  const { top, bottom } = board.getBoundingClientRect();
  const inView = bottom > 0 && top < innerHeight;
  return target === board || (inView && !target.matches("input, textarea"));
}
