// The scenes of a row whose cells are things and whose symbols are places, so that a move takes
// some things from one place to another: discs on pegs, or travellers on banks.
import { allEqual, range } from "../lists.js";
import { ANY } from "../wasm/puzzle.js";
import { painted, rainbow } from "./colours.js";
import { trip } from "./geometry.js";

/**
 * @import { Move, Position, Puzzle } from "../wasm/puzzle.js"
 * @import { Cast, Face, Scene, Scenery, Spot } from "./scene.js"
 * @import { Survey } from "./scenes.js"
 */

const MOST_PLACES = 6;
const PEG_WIDTH = 4.2;
const BANK_WIDTH = 2.3;
const RIVER_WIDTH = 1.3;

/** @param {Puzzle} puzzle @param {Survey} seen @param {Cast} [cast] @returns {Scene | undefined} */
export function placesScene(puzzle, { moves }, cast) {
  const { symbols, cells } = puzzle;
  /** @param {Move} move */
  const together = ({ before, after, changed }) =>
    allEqual(changed, (thing) => `${before[thing]},${after[thing]}`);
  /** @param {Move} move */
  const conditional = ({ number }) => puzzle.moveCells(number).needs.some((each) => each >= 0);
  const placeNames = symbols.length <= MOST_PLACES && symbols.every((each) => /^[a-z]/i.test(each));
  if (!placeNames || cells.length < 2 || !moves.every(together) || !moves.some(conditional)) {
    return undefined;
  }
  /** Whether only the first thing in a place leaves it, to be the first in another. @param {Move} move */
  const topToTop = ({ before, after, changed: [thing, another] }) =>
    another === undefined &&
    before.indexOf(before[thing]) === thing &&
    after.indexOf(after[thing]) === thing;
  const fitting = cast?.things.length === cells.length ? cast : undefined;
  return moves.every(topToTop) ? pegs(puzzle) : banks(puzzle, moves, fitting);
}

/**
 * A column of spots for each place, with one spot for each thing.
 * @param {Puzzle} puzzle @param {number} width of a place @param {number} pitch from one to the next
 * @param {Face[]} things @param {(position: Position, thing: number) => number} rowOf
 */
function columns({ symbols }, width, pitch, things, rowOf) {
  const rows = things.length;
  /** @type {Spot[]} */
  const spots = symbols.flatMap((name, zone) =>
    range(rows).map((y) => ({ x: zone * pitch, y, width, height: 1, name, zone })),
  );
  /** @type {(position: Position, thing: number) => number} */
  const spotOf = (position, thing) => position[thing] * rows + rowOf(position, thing);
  return {
    width: (symbols.length - 1) * pitch + width,
    height: rows,
    spots,
    /** @type {Scenery[]} */
    labels: spots
      .filter(({ y }) => y === rows - 1)
      .map((at) => ({ ...at, kind: "file", text: at.name })),
    /** @param {Position} position */
    faces(position) {
      /** @type {(Face | null)[]} */
      const faces = spots.map(() => null);
      for (const thing of range(rows).filter((each) => position[each] !== ANY)) {
        faces[spotOf(position, thing)] = things[thing];
      }
      return faces;
    },
    /** @param {Move} move */
    tripsOf: ({ before, after, changed }) =>
      changed.map((thing) => trip(spots, spotOf(before, thing), spotOf(after, thing))),
  };
}

/** @param {Puzzle} puzzle @returns {Scene} */
function pegs(puzzle) {
  const { symbols, cells } = puzzle;
  const discs = rainbow(cells.length).map((colour, disc) => ({
    kind: "slab",
    name: `disc ${disc + 1}`,
    label: `${disc + 1}`,
    style: { ...painted(colour), size: (disc + 3) / (cells.length + 2) },
  }));
  const { labels, tripsOf, ...layout } = columns(
    puzzle,
    PEG_WIDTH,
    PEG_WIDTH,
    discs,
    (position, disc) =>
      cells.length - position.slice(disc).filter((peg) => peg === position[disc]).length,
  );
  const poles = labels.map((at) => ({ ...at, y: 0, height: cells.length, kind: "peg", text: "" }));
  return {
    ...layout,
    kind: "pegs",
    scenery: [...poles, ...labels],
    piled: true,
    help: "Drag a top disc to another peg, or tap it and then the peg.",
    motions: (position) =>
      puzzle.moves(position).map((move) => {
        const [trips, [disc]] = [tripsOf(move), move.changed];
        const words = `move ${discs[disc].name} to ${symbols[move.after[disc]]}`;
        return { ...move, words, trips, handles: trips };
      }),
  };
}

/** @param {Puzzle} puzzle @param {Move[]} played @param {Cast} [cast] @returns {Scene} */
function banks(puzzle, played, cast) {
  const { symbols, cells } = puzzle;
  const travellers = rainbow(cells.length).map((colour, thing) => {
    const label = cast?.things[thing] ?? `${String.fromCharCode("a".charCodeAt(0) + thing)}1`;
    // A label may have a picture before the name, and a remark after it.
    const name = label.match(/\w[\w ]*/)?.[0] ?? label;
    return { kind: "thing", name, label, style: painted(colour) };
  });
  const pitch = BANK_WIDTH + RIVER_WIDTH;
  const { labels, tripsOf, ...layout } = columns(
    puzzle,
    BANK_WIDTH,
    pitch,
    travellers,
    (_, thing) => thing,
  );
  const waters = range(symbols.length - 1).map((place) => ({
    x: place * pitch + BANK_WIDTH,
    y: 0,
    width: RIVER_WIDTH,
    height: cells.length,
    kind: `water ${cast?.between ?? ""}`,
  }));
  // A thing that goes on every crossing, as a boat does, need not be picked.
  const ferries = range(cells.length).filter((thing) =>
    played.every(({ changed }) => changed.includes(thing)),
  );
  return {
    ...layout,
    kind: "banks",
    scenery: [...waters, ...labels],
    help: "Tap all who go, and then the other side; or drag them across.",
    motions: (position) =>
      puzzle.moves(position).map((move) => {
        const trips = tripsOf(move);
        const chosen = move.changed.filter((thing) => !ferries.includes(thing));
        const names = (chosen.length > 0 ? chosen : move.changed).map((at) => travellers[at].name);
        const words = `take ${names.join(" and ")} to ${symbols[move.after[move.changed[0]]]}`;
        const party = trips.filter((_, i) => chosen.includes(move.changed[i])).map((at) => at.from);
        return { ...move, words, trips, handles: trips, party };
      }),
  };
}
