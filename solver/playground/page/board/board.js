// Draws a position. A tile is an element that keeps its identity through moves, so CSS slides it.
// The spots beneath are what a pointer touches, and what a screen reader sees.
import { make, setVariables } from "../dom.js";
import { length } from "./geometry.js";

/**
 * @import { Position } from "../wasm/puzzle.js"
 * @import { Box, Motion, Point, Scene, Trip } from "./scene.js"
 */

const MOST_ARROWS = 4;

export class Board {
  #scene;
  #tileLayer = make("div", "layer");
  #arrowLayer = make("div", "layer");
  #cursor = make("div", "cursor");
  /** By spot. @type {(HTMLElement | undefined)[]} */
  #tiles = [];
  /** By spot. @type {HTMLElement[]} */
  #spots;

  /** @param {HTMLElement} element @param {Scene} scene */
  constructor(element, scene) {
    this.element = element;
    this.#scene = scene;
    this.#spots = scene.spots.map((spot, number) => {
      const cell = placed(make("div", `cell ${(spot.x + spot.y) % 2 === 1 ? "odd" : ""}`), spot);
      Object.assign(cell, { role: "gridcell", id: `${element.id}-${number}` });
      cell.dataset.name = spot.name;
      return cell;
    });
    const rows = [...new Set(scene.spots.map(({ y }) => y))].map((top) => {
      const row = Object.assign(make("div", "layer"), { role: "row" });
      row.append(...this.#spots.filter((_, spot) => scene.spots[spot].y === top));
      return row;
    });
    const scenery = make("div", "layer");
    for (const each of scene.scenery) {
      const drawn = scenery.appendChild(placed(make("div", each.kind, each.text), each));
      setVariables(drawn, each.style ?? {});
    }
    scenery.append(this.#cursor);
    [scenery, this.#tileLayer, this.#arrowLayer].forEach((layer) => (layer.ariaHidden = "true"));
    element.className = `board ${scene.kind}`;
    setVariables(element, { columns: scene.width, rows: scene.height });
    element.replaceChildren(scenery, ...rows, this.#tileLayer, this.#arrowLayer);
  }

  /**
   * @param {Position} position or a pattern
   * @param {Pick<Trip, "from" | "to">[]} [trips] of the tiles that were there before
   */
  show(position, trips = []) {
    const before = this.#tiles;
    const after = [...before];
    trips.forEach(({ from }) => (after[from] = undefined));
    trips.forEach(({ from, to }) => (after[to] = before[from]));
    this.#tiles = this.#scene.faces(position).map((face, spot) => {
      const holds = face === undefined ? "anything" : face?.label || face?.name || "empty";
      this.#spots[spot].ariaLabel =
        `${this.#scene.spots[spot].name}: ${face?.kind === "knight" ? face.name : holds}`;
      this.#spots[spot].classList.toggle("any", face === undefined);
      this.#spots[spot].classList.toggle("held", Boolean(face));
      if (!face) {
        return undefined;
      }
      const tile =
        after[spot]?.dataset.name === face.name
          ? after[spot]
          : this.#tileLayer.appendChild(make("div", ""));
      Object.assign(tile.dataset, { name: face.name, label: face.label });
      tile.className = `piece ${face.kind}`;
      setVariables(tile, { ...face.style, letters: face.label.length });
      return placed(tile, this.#scene.spots[spot]);
    });
    for (const tile of before) {
      if (tile && !this.#tiles.includes(tile)) {
        tile.classList.add("gone");
        Promise.allSettled(tile.getAnimations().map((each) => each.finished)).then(() =>
          tile.remove(),
        );
      }
    }
  }

  /** Outlines the spots that a goal asks for, if it leaves others free. @param {Position} pattern */
  outline(pattern) {
    const faces = this.#scene.faces(pattern);
    faces.forEach((face, spot) => {
      const colour = faces.includes(undefined) ? face?.style.colour : undefined;
      this.#spots[spot].classList.toggle("wanted", colour !== undefined);
      setVariables(this.#spots[spot], { colour: colour ?? "" });
    });
  }

  /** Holds some tiles away from their spots. @param {number[]} held @param {Point} by */
  lift(held, by) {
    this.#tiles.forEach((tile, spot) => {
      const box = this.#scene.spots[spot];
      if (tile) {
        tile.classList.toggle("dragged", held.includes(spot));
        placed(tile, held.includes(spot) ? { ...box, x: box.x + by.x, y: box.y + by.y } : box);
      }
    });
  }

  /** Gives a class to these spots and their tiles alone. @param {string} name @param {number[]} all */
  mark(name, all) {
    this.#spots.forEach((element, spot) => {
      element.classList.toggle(name, all.includes(spot));
      this.#tiles[spot]?.classList.toggle(name, all.includes(spot));
    });
  }

  /** Moves the keyboard's cursor. @param {number} spot */
  point(spot) {
    placed(this.#cursor, this.#scene.spots[spot]);
    this.element.setAttribute("aria-activedescendant", this.#spots[spot].id);
  }

  /** Shows what a move would do. @param {Motion | undefined} motion */
  preview(motion) {
    const { handles = [], changes = [], button = -1 } = motion ?? {};
    const shown = motion ? arrowsOf(motion) : [];
    const unshown = motion?.shift
      ? []
      : (motion?.trips ?? []).filter((trip) => !shown.includes(trip));
    this.mark("press", handles.length === 0 ? [button] : []);
    this.mark("changing", [...changes, ...unshown.map(({ from }) => from)]);
    this.#arrowLayer.replaceChildren(
      ...shown.map(({ from, dx, dy }) => {
        const arrow = placed(make("div", "arrow"), this.#scene.spots[from]);
        setVariables(arrow, { length: Math.hypot(dx, dy), angle: `${Math.atan2(dy, dx)}rad` });
        return arrow;
      }),
    );
  }

  /** The side of a cell, in pixels. */
  get side() {
    return this.#tileLayer.getBoundingClientRect().width / this.#scene.width;
  }

  /** @param {PointerEvent} event @returns {Point} */
  locate({ clientX, clientY }) {
    const { left, top } = this.#tileLayer.getBoundingClientRect();
    return { x: (clientX - left) / this.side, y: (clientY - top) / this.side };
  }
}

/** @param {HTMLElement} element @param {Box} box */
function placed(element, { x, y, width, height }) {
  setVariables(element, { x, y, width, height });
  return element;
}

/** The trips that are worth an arrow. @param {Motion} motion */
function arrowsOf({ trips, handles, shift }) {
  if (trips.length === 0) {
    return handles.slice(0, 1);
  }
  if (shift) {
    // Of tiles that travel together, only the foremost needs one. They come in reading order.
    return shift.dx + shift.dy > 0 ? handles.slice(-1) : handles.slice(0, 1);
  }
  // Many long arrows would cross each other.
  const shortest = Math.min(...handles.map(length));
  return handles.filter((each) => handles.length <= MOST_ARROWS || length(each) === shortest);
}
