// The definitions on offer, from docs/puzzles, and the game that each begins with.
import { download } from "../wasm/modules.js";

/**
 * @import { Cast } from "../board/scene.js"
 * @import { Wish } from "../play/opening.js"
 * @typedef {Wish & { name: string, title: string, about: string, slow?: boolean,
 *     file?: string, hasLevels?: boolean, cast?: Cast, edit?: (text: string) => string }} Example
 *   `file` is its path in docs/puzzles without an ending, if that is not its name.
 *   A slow one takes many seconds. `edit` gives one a goal or a smaller board, to build at once.
 */

/** @param {string} pattern */
const withGoal = (pattern) => (/** @type {string} */ text) => `${text}goal ${pattern}\n`;

/** @type {Example[]} */
export const EXAMPLES = [
  {
    name: "eight",
    title: "8-puzzle",
    about: "Slide the tiles into order.",
    start: "413/726/580",
  },
  {
    name: "fifteen",
    file: "large/fifteen",
    title: "15-puzzle",
    about: "Slide the tiles into order. No table holds so many positions, so each par is a search.",
    distance: 60,
  },
  {
    name: "rush-hour",
    title: "Rush Hour",
    about: "Bring car A to the right edge. A slide of any length is one move.",
  },
  {
    name: "lights-out",
    title: "Lights Out",
    about: "Put every light out. A press toggles a light and its neighbours.",
    distance: 4,
    edit: (text) =>
      text.replace("board 5x5", "board 5x4\n# The classic 5x5 takes longer to build."),
  },
  {
    name: "sokoban",
    title: "Sokoban",
    about: "Push the three boxes onto the bottom row. Every step counts.",
  },
  {
    name: "klotski",
    title: "Klotski",
    about: "Bring the big square to the middle of the bottom edge.",
    edit: withGoal("????/????/????/?QQ?/?QQ?"),
  },
  {
    name: "rush-hour-levels",
    file: "games/rush-hour",
    title: "Rush Hour levels",
    about: "Bring car A to the right edge. Paste or open levels of your own, too.",
    hasLevels: true,
  },
  {
    name: "sokoban-levels",
    file: "games/sokoban",
    title: "Sokoban levels",
    about: "Push every box onto a marked cell. Only pushes count. Paste or open your own, too.",
    hasLevels: true,
  },
  {
    name: "klotski-levels",
    file: "games/klotski",
    title: "Klotski levels",
    about: "Bring A to the middle of the bottom edge. A piece's whole journey is one move.",
    hasLevels: true,
    slow: true,
  },
  {
    name: "ice-levels",
    file: "games/ice",
    title: "Ice levels",
    about: "A piece glides until something stops it. Bring A to rest on the marked cell.",
    hasLevels: true,
  },
  {
    name: "guarini",
    title: "Guarini's knights",
    about: "Make the white and the black knights change places.",
    start: "W.W/.../B.B",
    goal: "B.B/.../W.W",
  },
  {
    name: "pegs",
    title: "Peg solitaire",
    about: "Jump a peg over another to take it. Leave the last one at the top.",
    start: "./oo/ooo/oooo/ooooo",
    edit: withGoal("o/../.../..../....."),
  },
  {
    name: "pancakes",
    title: "Pancakes",
    about: "Sort the stack. Tap a pancake to flip it and all above it.",
    distance: 4,
  },
  {
    name: "rings",
    title: "Rings",
    about: "Turn the three rings clockwise until the black balls fill the left one.",
    distance: 5,
    edit: withGoal("bbbwwww/bbww/bbbwwww"),
  },
  {
    name: "swap-game",
    title: "Swap game",
    about: "Sort the numbers by swapping neighbours.",
    distance: 6,
  },
  {
    name: "clocks",
    title: "Clocks",
    about: "Set every clock to 12. A tap puts those on its little map three hours forward.",
    distance: 4,
  },
  {
    name: "magic-squares",
    title: "Magic squares",
    about: "Swap the rows (A), shift them right (B), or turn the middle four (C).",
    distance: 4,
  },
  {
    name: "river",
    title: "River crossing",
    about:
      "The farmer rows one at a time. Left alone, the wolf eats the goat, and the goat the cabbage.",
    start: "LLLL",
    cast: { things: ["🧑‍🌾 farmer", "🐺 wolf", "🐐 goat", "🥬 cabbage"], between: "river" },
  },
  {
    name: "bridge",
    title: "Bridge and torch",
    about:
      "At most two cross at once, with the torch, at the slower one's pace. Minutes are the cost.",
    start: "LLLLL",
    cast: {
      things: ["🔦 torch", "🏃 A: 1 min", "🚶 B: 2 min", "🧓 C: 5 min", "🐢 D: 10 min"],
      between: "bridge",
    },
  },
  {
    name: "jugs",
    title: "Water jugs",
    about: "Measure four litres with a jug of three and a jug of five.",
    start: "00",
  },
  {
    name: "hanoi",
    title: "Hanoi",
    about: "Bring the tower to peg D, a disc at a time, and never one onto a smaller.",
    start: "AAAAAAAA",
    edit: withGoal("DDDDDDDD"),
  },
  {
    name: "knights3x4",
    title: "Six knights",
    about: "Make the white and the black knights change places.",
    edit: withGoal("BBB/.../.../WWW"),
  },
  {
    name: "pocket-cube",
    title: "Pocket cube",
    about:
      "The 2x2x2 cube, unfolded. Drag a sticker to where a turn takes it; any turn is one move.",
    distance: 3,
  },
  {
    name: "knights5x5",
    title: "24 knights",
    about: "Sort the knights, with one square free.",
    distance: 7,
    slow: true,
  },
];

/** What "Your own" begins with. */
export const STARTER = {
  name: "frogs",
  texts: {
    levels: "",
    definition: `# Swap the frogs: each goes forwards, by a step or by a hop over one of the others.
board 7x1
symbols . > <
positions from >>>.<<<
goal           <<<.>>>
move a1 b1: > . -> . >  anywhere
move b1 a1: < . -> . <  anywhere
move a1 b1 c1: > < . -> . < >  anywhere
move c1 b1 a1: < > . -> . > <  anywhere
`,
  },
};

/** @param {string | undefined} name */
export const exampleNamed = (name) => EXAMPLES.find((each) => each.name === name);

/** @param {string | undefined} name @param {AbortSignal} signal */
export async function exampleTexts(name, signal) {
  const { edit, hasLevels, file = name } = exampleNamed(name) ?? {};
  const fetchText = async (/** @type {string} */ ending) =>
    (await download(`puzzles/${file}.${ending}`, signal)).text();
  const [text, levels] = await Promise.all([
    fetchText("puzzle"),
    hasLevels ? fetchText("txt") : "",
  ]);
  return { definition: edit?.(text) ?? text, levels };
}
