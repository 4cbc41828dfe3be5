// The colours of tiles.

/** @import { Style } from "./scene.js" */

const DARK_INK = "#201c2b";
const LIGHT_INK = "#fffaf0";

/** For symbols that are all initials of colours. @type {Record<string, string>} */
const NAMED = {
  w: "#fbf7ee",
  o: "#ff9a3d",
  g: "#4cc97a",
  r: "#ff6363",
  b: "#5aa2ff",
  y: "#ffd93d",
};
const BLACK = "#35304a";

export const WHITE_AND_BLACK = [NAMED.w, BLACK];

/** In order round the colour wheel, so that sorted tiles make a rainbow. @param {number} count */
export function rainbow(count) {
  const step = Math.min(300 / (count - 1 || 1), count === 2 ? 210 : 110);
  return Array.from({ length: count }, (_, i) => `oklch(78% 0.14 ${Math.round(25 + i * step)})`);
}

/** The colours that these symbols name, if they all do. @param {string[]} symbols */
export function namedColours(symbols) {
  const names = symbols.map((symbol) => symbol.toLowerCase());
  if (names.length === 2 && names.includes("w") && names.includes("b")) {
    return names.map((name) => (name === "w" ? NAMED.w : BLACK));
  }
  return names.every((name) => Object.hasOwn(NAMED, name))
    ? names.map((name) => NAMED[name])
    : undefined;
}

/** A colour, with an ink that can be read on it. @param {string} colour @returns {Style} */
export const painted = (colour) => ({ colour, label: colour === BLACK ? LIGHT_INK : DARK_INK });
