// What arrays lack.

/**
 * The first of the items with the lowest score.
 * @template T
 * @param {T[]} items @param {(item: T) => number} score @returns {T | undefined}
 */
export function least(items, score) {
  const scores = items.map(score);
  return items[scores.indexOf(Math.min(...scores))];
}

/** From 0 up to a count. @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, i) => i);

/** @template T @param {T[]} items @param {(item: T) => unknown} key */
export const allEqual = (items, key) => new Set(items.map(key)).size === 1;

/** @template T @param {T[]} items @param {(item: T) => unknown} key */
export const allDiffer = (items, key) => new Set(items.map(key)).size === items.length;
