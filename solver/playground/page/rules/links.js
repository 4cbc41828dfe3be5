// The part of an address after its #: a source, and perhaps a game.

/**
 * @import { Ends } from "../play/opening.js"
 * @import { Source } from "./shelf.js"
 */

/** Browsers refuse addresses that are much longer. */
const LONGEST = 500_000;

/** Nothing if it would be too long. @param {Source} source @param {Ends} [game] */
export function linkTo({ own, example, name, texts, level }, { start, goal } = {}) {
  const parts = {
    example,
    ...(own && { name, definition: texts?.definition, levels: texts?.levels || undefined }),
    level: level > 0 ? String(level + 1) : undefined,
    start,
    goal,
  };
  const given = Object.entries(parts).filter(([, value]) => value !== undefined);
  // Mail programs take a last mark of punctuation for the sentence's.
  const query = String(new URLSearchParams(/** @type {string[][]} */ (given))).replace(
    /[^a-z\d=]$/i,
    (mark) => `%${(mark === "+" ? " " : mark).charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return query.length <= LONGEST ? new URL(`#${query}`, location.href).href : undefined;
}

export function readAddress() {
  const parts = new URLSearchParams(location.hash.slice(1));
  const [example, name, definition, levels, level, start, goal] = [
    "example",
    "name",
    "definition",
    "levels",
    "level",
    "start",
    "goal",
  ].map((key) => parts.get(key) ?? undefined);
  return {
    example,
    name: name || "puzzle",
    texts: definition === undefined ? undefined : { definition, levels: levels ?? "" },
    level: /^[1-9]\d*$/.test(level ?? "") ? Number(level) - 1 : undefined,
    ends: { start, goal },
  };
}
