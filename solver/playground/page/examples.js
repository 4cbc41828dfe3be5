// The definitions on offer, from docs/puzzles, and the game that each begins with.

/**
 * @typedef {import("./positions.js").Wish &
 *   { name: string, title: string, about: string, slow?: boolean,
 *     edit?: (text: string) => string }} Example
 *   A slow one takes many seconds. `edit` makes one quick to build that would not be.
 */

/** @param {string} pattern */
const withGoal = (pattern) => (/** @type {string} */ text) => `${text}goal ${pattern}\n`;

/** @type {Example[]} */
export const EXAMPLES = [
  {
    name: "eight",
    title: "8-puzzle",
    about: "Slide the tiles into order. A move is named by the way that the gap goes.",
    start: "413/726/580",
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
    about: "Sort the stack, whose top is on the left. Tap a pancake to flip all down to it.",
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
    about: "Set every clock to 12. A move puts several of them three hours forward.",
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
    about: "A farmer, a wolf, a goat and a cabbage must cross from L to R. Nothing may be eaten.",
    start: "LLLL",
  },
  {
    name: "hanoi",
    title: "Hanoi",
    about: "Eight discs, the smallest first; a letter is a disc's peg. Bring them all to D.",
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
    about: "The 2x2x2 cube, unfolded. Any turn of a face is one move.",
    distance: 3,
    slow: true,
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
  text: `# Swap the frogs: each goes forwards, by a step or by a hop over one of the others.
board 7x1
symbols . > <
positions from >>>.<<<
goal           <<<.>>>
move a1 b1: > . -> . >  anywhere
move b1 a1: < . -> . <  anywhere
move a1 b1 c1: > < . -> . < >  anywhere
move c1 b1 a1: < > . -> . > <  anywhere
`,
};

/** @param {string} path @param {AbortSignal} [signal] */
export async function download(path, signal) {
  const response = await fetch(path, { signal }).catch((cause) => {
    throw new Error(`${path} could not be fetched. Are you offline?`, { cause });
  });
  if (!response.ok) {
    throw new Error(`${path} did not load (${response.status})`);
  }
  return response;
}

/** @param {Example} example @param {AbortSignal} signal */
export async function exampleText({ name, edit }, signal) {
  const text = await (await download(`puzzles/${name}.puzzle`, signal)).text();
  return edit?.(text) ?? text;
}
