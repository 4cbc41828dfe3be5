// The scene of most puzzles: the board as the definition draws it, with a tile for each symbol.
import { allDiffer, range } from "../lists.js";
import { SOURCE_STEP } from "../wasm/puzzle.js";
import { direction, length, parallel } from "./geometry.js";
import { Look } from "./look.js";
import { Trips, cellsOf } from "./trips.js";

/**
 * @import { Move, Puzzle } from "../wasm/puzzle.js"
 * @import { Motion, Point, Scene, Scenery, Spot, Trip } from "./scene.js"
 * @import { Survey } from "./scenes.js"
 * @typedef {Move & Pick<Motion, "trips" | "shift">} Travel
 */

const TRIANGLE_ROW = 7 / 8; // about the height of a triangle, and exact in binary

/** @param {Puzzle} puzzle @param {Survey} seen @returns {Scene} */
export function gridScene(puzzle, seen) {
  const trips = new Trips(puzzle, seen.moves);
  /** @param {Spot[]} spots @param {Move} move @returns {Travel} */
  const travel = (spots, move) => {
    const all = trips.of(spots, move);
    return { ...move, trips: all, shift: parallel(all) ? all[0] : undefined };
  };
  const upright = layOut(puzzle, 0).spots;
  const played = seen.moves.map((move) => travel(upright, move));
  const lean = leanOf(played.flatMap((each) => each.trips));
  const layout = layOut(puzzle, lean);

  const sliding = lean === 0 && every(played, (each) => slides(puzzle, trips.blank, each));
  const steered =
    sliding &&
    played.every(direction) &&
    seen.played.every((position) =>
      allDiffer(
        played.filter(({ before }) => before === position),
        direction,
      ),
    );
  const hero = steered ? heroOf(puzzle, played) : -1;
  const look = new Look(puzzle, trips, seen.positions, {
    hero,
    travels: played.some((each) => each.trips.length > 0),
    leaps: played.every(({ shift }) => shift && Math.abs(shift.dx * shift.dy) === 2),
    turns: played.every(({ number }) => puzzle.moveCells(number).sources.includes(SOURCE_STEP)),
  });

  /** @param {Travel} move */
  const buttonOf = (move) => {
    if (move.trips.length === 0) {
      return trips.button(layout.spots, move);
    }
    // Only a lone tile that never has a choice goes at a tap: a second tap would bring it back.
    const lone = steered && hero < 0 && move.trips.length === 1 ? move.trips[0].from : undefined;
    return move.trips.find(({ from }) => move.before[from] === hero)?.to ?? lone;
  };
  /** @type {Scene} */
  const scene = {
    ...layout,
    kind: `grid of-${look.kind} ${lean === 0 ? "" : "leaning"}`,
    sliding,
    steered,
    hero: hero >= 0,
    help: helpFor(played, steered, hero >= 0),
    faces: (position) => look.faces(position),
    motions(position) {
      const faces = look.faces(position);
      const motions = puzzle.moves(position).map((move) => {
        const made = travel(layout.spots, move);
        const changes = made.trips.length === 0 ? made.changed : [];
        return { ...made, handles: made.trips, button: buttonOf(made), changes, words: "" };
      });
      const words = motions.map((each) => wordsFor(scene, faces, each));
      // Where words do not tell a move from the others, its name does.
      const telling = words.map((each) => words.indexOf(each) === words.lastIndexOf(each) && each);
      return motions.map((each, i) => ({ ...each, words: telling[i] || `play ${each.name}` }));
    },
  };
  if (look.kind === "dial") {
    scene.scenery.push(...scene.motions(seen.played[0]).map((each) => badge(scene, each)));
  }
  return scene;
}

/** True only if there are some. @template T @param {T[]} items @param {(item: T) => boolean} test */
const every = (items, test) => items.length > 0 && items.every(test);

/**
 * Where tiles go along the rows, the columns and just one diagonal, the grid is one of triangles.
 * @param {Trip[]} trips @returns {number} how far right of the row above a row is drawn
 */
function leanOf(trips) {
  const slopes = new Set(trips.map(({ dx, dy }) => (dx === 0 ? Infinity : dy / dx)));
  const diagonal = [1, -1].find((slope) => slopes.has(slope));
  return slopes.size === 3 && slopes.has(0) && slopes.has(Infinity) && diagonal ? -diagonal / 2 : 0;
}

/** @param {Puzzle} puzzle @param {number} lean */
function layOut({ squares, cells, width, height }, lean) {
  const walls = squares.filter(({ kind }) => kind === "#");
  const lefts = [...cells, ...walls].map(({ x, y }) => x + lean * y);
  const margin = lean === 0 ? 0 : Math.min(...lefts);
  const rowHeight = lean === 0 ? 1 : TRIANGLE_ROW;
  /** @param {Point} square */
  const box = ({ x, y }) => ({ x: x + lean * y - margin, y: y * rowHeight, width: 1, height: 1 });
  const file = (/** @type {number} */ x) => String.fromCharCode("a".charCodeAt(0) + x);
  return {
    width: lean === 0 ? width : Math.max(...lefts) + 1 - margin,
    height: (height - 1) * rowHeight + 1,
    spots: cells.map((at, zone) => ({ ...box(at), name: file(at.x) + (height - at.y), zone })),
    /** @type {Scenery[]} */
    scenery: [
      ...walls.map((at) => ({ ...box(at), kind: "wall" })),
      ...range(height).map((y) => ({ ...box({ x: 0, y }), kind: "rank", text: `${height - y}` })),
      ...range(width).map((x) => ({ ...box({ x, y: height - 1 }), kind: "file", text: file(x) })),
    ],
  };
}

/**
 * Whether a move only pushes tiles along over empty cells.
 * @param {Puzzle} puzzle @param {number} blank @param {Travel} move
 */
function slides(puzzle, blank, move) {
  const { number, before, changed, trips, shift } = move;
  if (puzzle.slide(number) || !shift || !direction(move)) {
    return puzzle.slide(number) !== undefined;
  }
  const passed = trips.flatMap(({ from }) =>
    range(length(shift) + 1).map((step) => {
      const { x, y } = puzzle.cells[from];
      return puzzle.cellAt(x + step * Math.sign(shift.dx), y + step * Math.sign(shift.dy));
    }),
  );
  return (
    changed.every((cell) => passed.includes(cell)) &&
    passed.every((cell) => before[cell] === blank || trips.some(({ from }) => from === cell))
  );
}

/** The symbol of one cell that travels in every move, or -1. @param {Puzzle} puzzle @param {Travel[]} played */
const heroOf = (puzzle, played) =>
  puzzle.symbols.findIndex((_, symbol) =>
    played.every(({ before, trips }) => {
      const [cell, another] = cellsOf(before, symbol);
      return another === undefined && trips.some(({ from }) => from === cell);
    }),
  );

/** @param {Travel[]} played @param {boolean} steered @param {boolean} hero */
function helpFor(played, steered, hero) {
  if (steered) {
    return hero ? "Swipe, or tap where to go." : "Tap or drag a tile.";
  }
  return played.some(({ trips }) => trips.length > 0)
    ? "Drag a piece, or tap it and then where it goes."
    : "Tap a cell.";
}

/**
 * A move's name may not match what the eye sees: it may be the way of the gap, not of the tile.
 * @param {Scene} scene @param {ReturnType<Scene["faces"]>} faces @param {Motion} motion
 */
function wordsFor({ spots, sliding, hero }, faces, motion) {
  const { trips, shift, button } = motion;
  if (shift) {
    const label = faces[shift.from]?.label;
    const unique = label && faces.filter((face) => face?.label === label).length === 1;
    const way = sliding && direction(motion);
    const far = length(shift) > 1 ? ` ${length(shift)}` : "";
    const where = way ? way + far : `to ${spots[shift.to].name}`;
    return hero ? `go ${where}` : `move ${unique ? label : spots[shift.from].name} ${where}`;
  }
  if (trips.length === 2 && trips[0].from === trips[1].to && trips[0].to === trips[1].from) {
    return `swap ${spots[trips[0].to].name} and ${spots[trips[1].to].name}`;
  }
  return button === undefined ? "" : `press ${spots[button].name}`;
}

/**
 * A small map, in the corner of a move's button, of the cells that it turns.
 * @param {Scene} scene @param {Motion} motion @returns {Scenery}
 */
function badge({ spots, width, height }, { button = 0, changed }) {
  const dots = spots.map(({ x, y }, cell) => {
    const colour = changed.includes(cell) ? "var(--accent)" : "var(--hollow)";
    const at = `${(100 * x) / (width - 1 || 1)}% ${(100 * y) / (height - 1 || 1)}%`;
    return `linear-gradient(${colour} 0 0) ${at} / ${85 / width}% ${85 / height}% no-repeat`;
  });
  return { ...spots[button], kind: "badge", style: { dots: dots.join() } };
}
