// The scene of a row of amounts, where a move fills one, drains one, or pours one into another.
import { ANY } from "../wasm/puzzle.js";
import { trip } from "./geometry.js";

/**
 * @import { Move, Puzzle } from "../wasm/puzzle.js"
 * @import { Scene } from "./scene.js"
 * @import { Survey } from "./scenes.js"
 */

const PITCH = 1.5; // from one jug to the next
const TALLEST = 2.2;
const EDGE = 0.7; // the height of the tap, and of the drain
const SPACE = 0.35;

/** @param {Puzzle} puzzle @param {Survey} seen @returns {Scene | undefined} */
export function jugsScene(puzzle, seen) {
  const { cells, symbols } = puzzle;
  const amounts = symbols.map(Number);
  const holds = cells.map((_, jug) => Math.max(...seen.positions.map((at) => amounts[at[jug]])));
  /** @param {Move} move */
  const gains = ({ before, after, changed }) =>
    changed.map((jug) => amounts[after[jug]] - amounts[before[jug]]);
  // Water runs until a jug is empty or full.
  const runsOut = (/** @type {Move} */ { after, changed }) =>
    changed.some((jug) => [0, holds[jug]].includes(amounts[after[jug]]));
  const swaps = (/** @type {Move} */ { before, after, changed: [one, other] }) =>
    before[one] === after[other];
  const pours = seen.moves.filter(({ changed }) => changed.length > 1).map(gains);
  if (
    !amounts.every((amount) => amount >= 0) ||
    amounts.length < 3 ||
    seen.moves.every(swaps) ||
    pours.length === 0 ||
    !pours.every(([one, other, third]) => one === -other && third === undefined) ||
    !seen.moves.every(runsOut)
  ) {
    return undefined;
  }

  const width = cells.length * PITCH;
  const floor = EDGE + SPACE + TALLEST;
  const jugs = holds.map((most, jug) => {
    const height = TALLEST * Math.max(most / Math.max(...holds), 0.3);
    const shared = holds.filter((each) => each === most).length > 1;
    const name = shared ? `jug ${jug + 1}` : `the jug of ${most}`;
    return { x: jug * PITCH, y: floor - height, width: PITCH, height, name, zone: jug };
  });
  const [tap, drain] = [cells.length, cells.length + 1];
  const spots = [
    ...jugs,
    { x: 0, y: 0, width, height: EDGE, name: "tap", zone: tap },
    { x: 0, y: floor + SPACE, width, height: EDGE, name: "drain", zone: drain },
  ];
  return {
    kind: "jugs",
    width,
    height: floor + SPACE + EDGE,
    spots,
    scenery: jugs.map((jug, i) => ({ ...jug, kind: "above", text: `holds ${holds[i]}` })),
    help: "Drag a jug to the tap, the drain or another jug; or tap the one and then the other.",
    faces: (position) => [
      ...jugs.map(({ name }, jug) => {
        const [symbol, steps] = [position[jug], holds[jug] || 1];
        const style = { step: amounts[symbol], steps };
        return symbol === ANY ? undefined : { kind: "jug", name, label: symbols[symbol], style };
      }),
      { kind: "tap", name: "the tap", label: "tap", style: {} },
      { kind: "drain", name: "the drain", label: "drain", style: {} },
    ],
    motions: (position) =>
      puzzle.moves(position).map((move) => {
        const from = move.changed[gains(move).findIndex((gain) => gain < 0)] ?? tap;
        const to = move.changed[gains(move).findIndex((gain) => gain > 0)] ?? drain;
        const poured = { ...move, trips: [], handles: [trip(spots, from, to)] };
        if (from === tap) {
          poured.handles.push(trip(spots, to, from));
          return { ...poured, words: `fill ${spots[to].name}` };
        }
        const into = to === drain ? "away" : `into ${spots[to].name}`;
        return { ...poured, words: `pour ${spots[from].name} ${into}` };
      }),
  };
}
