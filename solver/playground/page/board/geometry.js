// Spots, and the trips between them.
import { allEqual, least } from "../lists.js";

/** @import { Box, Motion, Point, Spot, Trip } from "./scene.js" */

/** @param {Box} box @returns {Point} */
const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @param {Point} a @param {Point} b */
export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Spot[]} spots @param {number} from @param {number} to @returns {Trip} */
export function trip(spots, from, to) {
  const [a, b] = [middle(spots[from]), middle(spots[to])];
  return { from, to, dx: b.x - a.x, dy: b.y - a.y };
}

/** @param {Trip} way */
export const length = ({ dx, dy }) => Math.hypot(dx, dy);

/** @param {Trip[]} trips */
export const parallel = (trips) => allEqual(trips, ({ dx, dy }) => `${dx},${dy}`);

/** @param {Pick<Motion, "shift">} motion @returns {"up" | "down" | "left" | "right" | ""} */
export function direction({ shift }) {
  if (!shift || shift.dx * shift.dy !== 0) {
    return "";
  }
  return shift.dx === 0 ? (shift.dy < 0 ? "up" : "down") : shift.dx < 0 ? "left" : "right";
}

/** The spot under a point, or -1. @param {Spot[]} spots @param {Point} point */
export function spotAt(spots, point) {
  const under = spots.filter(
    ({ x, y, width, height }) =>
      point.x >= x && point.x < x + width && point.y >= y && point.y < y + height,
  );
  const nearest = least(under, (spot) => apart(middle(spot), point));
  return nearest ? spots.indexOf(nearest) : -1;
}

/**
 * The nearest spot one way, over any gaps; at the edge, the same one.
 * @param {Spot[]} spots @param {number} from @param {number} dx @param {number} dy
 */
export function nextSpot(spots, from, dx, dy) {
  const ASIDE = 100; // a step aside counts for more than any number ahead
  const ahead = spots
    .map((_, to) => trip(spots, from, to))
    .filter((way) => way.dx * dx + way.dy * dy > 0);
  const next = least(ahead, (way) => Math.hypot(way.dx * (dx || ASIDE), way.dy * (dy || ASIDE)));
  return next?.to ?? from;
}
