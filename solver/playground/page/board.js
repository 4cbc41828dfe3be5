// Draws a position. A tile is an element that keeps its identity through moves, so CSS slides it.
// The cells beneath are what a screen reader sees.
import { make, setVariables } from "./dom.js";
import { ANY } from "./puzzle.js";

/**
 * @import { Look } from "./look.js"
 * @import { Motion, Trip } from "./motion.js"
 * @import { Position, Puzzle } from "./puzzle.js"
 */

export class Board {
  #puzzle;
  #look;
  #tileLayer = make("div", "layer");
  #arrowLayer = make("div", "layer");
  /** By cell. @type {(HTMLElement | undefined)[]} */
  #tiles = [];
  /** By cell. @type {HTMLElement[]} */
  #cells = [];
  /** By cell. @type {string[]} */
  #names = [];

  /** @param {HTMLElement} element @param {Puzzle} puzzle @param {Look} look */
  constructor(element, puzzle, look) {
    this.element = element;
    this.#puzzle = puzzle;
    this.#look = look;
    const { width, height } = puzzle;
    const rows = Array.from({ length: height }, () => make("div", "row"));
    const edge = make("div", "layer");
    for (const { x, y, kind } of puzzle.squares) {
      const [file, rank] = [String.fromCharCode("a".charCodeAt(0) + x), String(height - y)];
      const square = make("div", { o: "cell", "#": "gap wall" }[kind] ?? "gap");
      square.role = "gridcell";
      rows[y].role = "row";
      rows[y].append(square);
      if (kind === "o") {
        square.id = `${element.id}-${file}${rank}`;
        this.#cells.push(square);
        this.#names.push(file + rank);
      }
      if (x === 0) {
        edge.append(placed(make("div", "rank", rank), { x, y }));
      }
      if (y === 0) {
        edge.append(placed(make("div", "file", file), { x, y: height }));
      }
    }
    const layers = [edge, this.#tileLayer, this.#arrowLayer];
    layers.forEach((layer) => (layer.ariaHidden = "true"));
    setVariables(element, { columns: width, rows: height });
    element.replaceChildren(...rows, ...layers);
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
    const joins = this.#look.joins(position);
    this.#tiles = Array.from(position, (symbol, cell) => {
      const name = symbol === ANY ? "anything" : this.#puzzle.symbols[symbol];
      const face = this.#look.faces[symbol];
      this.#cells[cell].ariaLabel = `${this.#names[cell]}: ${face === null ? "empty" : name}`;
      this.#cells[cell].classList.toggle("any", symbol === ANY);
      this.#cells[cell].classList.toggle("held", Boolean(face));
      if (!face) {
        return undefined;
      }
      const tile =
        after[cell]?.dataset.symbol === name
          ? after[cell]
          : this.#tileLayer.appendChild(make("div", ""));
      const first = !joins[cell].includes("left") && !joins[cell].includes("up");
      tile.dataset.symbol = name;
      tile.dataset.label = first ? face.label : "";
      tile.className = ["piece", face.shape, ...joins[cell]].join(" ");
      setVariables(tile, { colour: face.colour, label: face.ink, letters: face.label.length });
      return placed(tile, this.#puzzle.cells[cell]);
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

  /** Outlines the cells that a goal asks for, if it leaves others free. @param {Position} pattern */
  outline(pattern) {
    this.#cells.forEach((element, cell) => {
      const face = pattern.includes(ANY) && this.#look.faces[pattern[cell]];
      element.classList.toggle("wanted", Boolean(face));
      setVariables(element, { colour: face ? face.colour : "" });
    });
  }

  /** Holds tiles part of the way along their trips. @param {Trip[]} trips @param {number} part */
  drag(trips, part) {
    this.#tiles.forEach((tile, cell) => {
      const trip = trips.find(({ from }) => from === cell);
      const { x, y } = this.#puzzle.cells[cell];
      if (tile) {
        tile.classList.toggle("dragged", trip !== undefined);
        placed(tile, trip ? { x: x + part * trip.dx, y: y + part * trip.dy } : { x, y });
      }
    });
  }

  /** Gives a class to these cells and their tiles alone. @param {string} name @param {number[]} all */
  mark(name, all) {
    this.#cells.forEach((element, cell) => {
      element.classList.toggle(name, all.includes(cell));
      this.#tiles[cell]?.classList.toggle(name, all.includes(cell));
    });
  }

  /** Moves the keyboard's cursor. @param {number} cell */
  point(cell) {
    this.mark("cursor", [cell]);
    this.element.setAttribute("aria-activedescendant", this.#cells[cell].id);
  }

  /** Shows what a move would do. @param {Motion | undefined} motion */
  preview(motion) {
    const { trips = [], button = -1 } = motion ?? {};
    this.mark("press", trips.length === 0 ? [button] : []);
    // Of tiles that travel in a line, only the foremost needs an arrow.
    const shown = trips.filter(
      ({ to }) => !motion?.shift || trips.every(({ from }) => from !== to),
    );
    this.#arrowLayer.replaceChildren(
      ...shown.map(({ from, dx, dy }) => {
        const arrow = placed(make("div", "arrow"), this.#puzzle.cells[from]);
        setVariables(arrow, { length: Math.hypot(dx, dy), angle: `${Math.atan2(dy, dx)}rad` });
        return arrow;
      }),
    );
  }

  /** Where a pointer is, in cells from the top left. @param {PointerEvent} event */
  locate({ clientX, clientY }) {
    const { left, top, width } = this.#tileLayer.getBoundingClientRect();
    const side = width / this.#puzzle.width;
    return { x: (clientX - left) / side, y: (clientY - top) / side };
  }
}

/** @param {HTMLElement} element @param {{ x: number, y: number }} square */
function placed(element, { x, y }) {
  setVariables(element, { x, y });
  return element;
}
