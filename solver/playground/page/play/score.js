// How a game stands, in figures and in a sentence.
import { counted, part } from "../dom.js";

/**
 * @import { Way } from "../wasm/ways.js"
 * @typedef {{ par: Way, left: Way, made: number, spent: number, hasCosts: boolean }} Score
 *   `made` counts the moves played, and `spent` adds up their costs.
 */

/** Free moves may be left at a distance of 0. @param {Way} way */
export const arrived = ({ state, cost, move }) => state === "known" && cost === 0 && move < 0;

/** As in "3 moves" or "a cost of 3". @param {number} distance @param {boolean} hasCosts */
export const amount = (distance, hasCosts) =>
  hasCosts ? `a cost of ${distance}` : counted(distance, "move");

/** @param {Way} way */
export function figure({ state, cost }) {
  if (state === "known") {
    return cost < 0 ? "–" : String(cost);
  }
  return cost > 0 ? `≥${cost}` : "…";
}

/** @param {Score} score */
export function showScore({ par, left, spent, hasCosts }) {
  part("par").textContent = figure(par);
  part("made-title").textContent = hasCosts ? "Cost" : "Moves";
  part("made").textContent = String(spent);
  part("left").textContent = figure(left);
  const searching = [par, left].some(({ state }) => state === "searching");
  part("play").dataset.state = arrived(left) ? "solved" : left.cost < 0 ? "stuck" : "playing";
  part("score").ariaBusy = String(searching);
}

/** @param {Score} score */
export function verdict(score) {
  const { par, left, spent, made, hasCosts } = score;
  if (left.state !== "known") {
    const bound = left.cost > 0 ? `: at least ${counted(left.cost, "move")} to go.` : "…";
    return `${left.state === "searching" ? "Searching" : "The search gave up"}${bound}`;
  }
  if (left.cost < 0) {
    return par.cost < 0
      ? "No moves lead from this start to the goal. New deals another."
      : "No way to the goal from here: undo.";
  }
  if (arrived(left)) {
    return made === 0 ? "This is the goal already." : result(score);
  }
  const onPar = made > 0 && par.state === "known" && spent + left.cost === par.cost;
  const toGo = hasCosts ? `A cost of ${left.cost}` : counted(left.cost, "move");
  return `${toGo} to go${onPar ? ", on par" : ""}.`;
}

/** @param {Score} score */
function result({ par, spent, hasCosts }) {
  const solved = `Solved ${hasCosts ? "at" : "in"} ${amount(spent, hasCosts)}`;
  if (par.state !== "known") {
    return `${solved}.`;
  }
  return `${solved}: ${spent === par.cost ? "par!" : `${spent - par.cost} over par.`}`;
}
