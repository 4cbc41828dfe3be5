// Turns taps, drags and keys on the board into moves.
import { part } from "./dom.js";
import { direction, least, length } from "./motion.js";

/**
 * @import { Game } from "./game.js"
 * @import { Motion, Trip } from "./motion.js"
 * @typedef {{ x: number, y: number }} Point in cells
 */

/** @type {Record<string, [dx: number, dy: number] | undefined>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

// In cells: how far a pointer goes before it drags, and before letting go makes a move.
const DRAG_BEGINS = 0.15;
const DRAG_COUNTS = 0.35;

export class Controls {
  #game;
  #cursor = 0;
  /** The cell of the tile that waits to be told where to go, or -1. */
  #picked = -1;
  /** Whether arrow keys have moved that tile since it was picked. */
  #sliding = false;
  /** @type {{ at: Point, cell: number, dragging: boolean } | null} */
  #press = null;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    const { element } = game.board;
    element.onpointerdown = (event) => this.#pointerDown(event);
    element.onpointermove = (event) => this.#pointerMove(event);
    element.onpointerup = (event) => this.#pointerUp(event);
    element.onpointercancel = () => this.reset();
    part("play").onkeydown = (event) => this.#key(event);
  }

  /** Lets go of any tile, after the position has changed. */
  reset() {
    this.#press = null;
    this.#game.board.drag([], 0);
    this.#pick(-1);
  }

  /** The moves that a cell's tile is part of. @param {number} cell */
  #movesOf(cell) {
    return this.#game.legal.filter(({ trips, button }) =>
      trips.length > 0 ? trips.some(({ from }) => from === cell) : button === cell,
    );
  }

  /** The cells that stand for a move of the picked tile. @param {Motion} motion */
  #targets({ trips, shift }) {
    const leading = shift
      ? trips.filter(({ to }) => trips.every(({ from }) => from !== to))
      : trips.filter(({ from }) => from === this.#picked);
    return leading.map(({ to }) => to);
  }

  /** @param {number} cell */
  #pick(cell) {
    const { board } = this.#game;
    const choices = cell < 0 ? [] : this.#movesOf(cell);
    this.#picked = choices.length > 0 ? cell : -1;
    this.#sliding = false;
    const piece = choices[0]?.trips
      .map(({ from }) => from)
      .filter((from) =>
        choices.every(({ shift, trips }) => shift && trips.some((t) => t.from === from)),
      );
    board.mark("picked", [this.#picked, ...(piece ?? [])]);
    board.mark(
      "target",
      choices.flatMap((motion) => this.#targets(motion)),
    );
    board.point(this.#cursor);
    this.#game.offer(choices);
  }

  /** @param {number} cell */
  #tap(cell) {
    const { legal } = this.#game;
    const reaching = this.#picked < 0 ? [] : this.#movesOf(this.#picked);
    const chosen = shortest(reaching.filter((motion) => this.#targets(motion).includes(cell)));
    const own = this.#movesOf(cell);
    const arriving = legal.filter(({ trips }) => trips.some(({ to }) => to === cell));
    const pressed = legal.filter(({ button }) => button === cell);
    const meant = chosen ? [chosen] : [pressed, own, arriving].find((each) => each.length > 0);
    if (meant?.length === 1 && cell !== this.#picked) {
      this.#game.play(meant[0]);
    } else {
      this.#pick(cell === this.#picked ? -1 : cell);
    }
  }

  /** @param {PointerEvent} event */
  #pointerDown(event) {
    if (event.isPrimary && event.button === 0) {
      const { board, puzzle } = this.#game;
      const at = board.locate(event);
      this.#press = {
        at,
        cell: puzzle.cellAt(Math.floor(at.x), Math.floor(at.y)),
        dragging: false,
      };
      board.element.classList.remove("keyed");
      board.element.setPointerCapture(event.pointerId);
    }
  }

  /**
   * How well the drag so far fits each move that it could mean. On a steered board, a swipe from
   * a cell that cannot move means any of them.
   * @param {PointerEvent} event @param {{ at: Point, cell: number }} press
   */
  #fits(event, { at, cell }) {
    const { board, legal, look } = this.#game;
    const now = board.locate(event);
    const [x, y] = [now.x - at.x, now.y - at.y];
    const own = this.#movesOf(cell).filter(({ trips }) => trips.length > 0);
    return (own.length === 0 && look.steered ? legal : own).flatMap((motion) => {
      const trip = motion.shift ?? motion.trips.find(({ from }) => from === cell);
      if (!trip) {
        return [];
      }
      const along = (x * trip.dx + y * trip.dy) / length(trip);
      const way = Math.min(Math.max(along / length(trip), 0), 1);
      const aside = Math.hypot(x - way * trip.dx, y - way * trip.dy);
      return [{ motion, along, way, aside, short: Math.hypot(x - trip.dx, y - trip.dy) }];
    });
  }

  /** @param {PointerEvent} event */
  #pointerMove(event) {
    const press = this.#press;
    if (press && event.isPrimary) {
      const fits = this.#fits(event, press);
      const now = this.#game.board.locate(event);
      press.dragging ||=
        fits.length > 0 && Math.hypot(now.x - press.at.x, now.y - press.at.y) > DRAG_BEGINS;
      const best = least(fits, ({ aside }) => aside);
      if (press.dragging && best) {
        this.#game.board.drag(best.motion.trips, best.way);
      }
    }
  }

  /** @param {PointerEvent} event */
  #pointerUp(event) {
    const press = this.#press;
    if (!press || !event.isPrimary) {
      return;
    }
    this.#press = null;
    this.#cursor = press.cell < 0 ? this.#cursor : press.cell;
    if (!press.dragging) {
      this.#tap(press.cell);
      return;
    }
    const fits = this.#fits(event, press).filter(
      ({ along, aside }) => along > DRAG_COUNTS && along > aside / 4,
    );
    const best = least(fits, ({ short }) => short);
    if (best) {
      this.#game.play(best.motion);
    } else {
      this.reset();
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const arrow = ARROWS[event.key];
    const { element } = this.#game.board;
    // Arrows go on working after a press of a button beside the board.
    if (event.altKey || event.ctrlKey || event.metaKey || (!arrow && event.target !== element)) {
      return;
    }
    if (arrow) {
      element.focus({ preventScroll: true });
      element.classList.add("keyed");
      this.#arrow(...arrow);
    } else if (event.key === "Escape") {
      this.#pick(-1);
    } else if (event.key !== "Enter" && event.key !== " ") {
      return;
    } else if (!this.#game.look.steered) {
      this.#tap(this.#cursor);
    }
    event.preventDefault();
  }

  /** @param {number} dx @param {number} dy */
  #arrow(dx, dy) {
    const { board, legal, look, puzzle } = this.#game;
    const held = this.#picked < 0 ? [] : this.#movesOf(this.#picked);
    const slides = held.length > 0 && held.every(direction);
    if (!look.steered && !slides) {
      // The nearest cell that way, over any gaps.
      const { x, y } = puzzle.cells[this.#cursor];
      const ahead = puzzle.cells.filter((cell) => (cell.x - x) * dx + (cell.y - y) * dy > 0);
      const next = least(ahead, (cell) =>
        Math.hypot((cell.x - x) * (dx || puzzle.width), (cell.y - y) * (dy || puzzle.height)),
      );
      this.#cursor = next ? puzzle.cells.indexOf(next) : this.#cursor;
      board.point(this.#cursor);
      return;
    }
    const choices = look.steered ? legal : held;
    const motion = shortest(choices.filter((each) => direction(each) === `${dx},${dy}`));
    if (!motion) {
      return;
    }
    const trip = look.steered ? undefined : motion.trips.find(({ from }) => from === this.#picked);
    this.#game.play(motion, this.#sliding);
    if (trip) {
      this.#cursor = trip.to;
      this.#pick(trip.to);
      this.#sliding = true;
    }
  }
}

/** @param {Motion[]} motions */
const shortest = (motions) => least(motions, ({ shift }) => (shift ? length(shift) : 0));
