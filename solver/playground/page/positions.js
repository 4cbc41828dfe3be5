// Chooses what to play: the histogram for the goal, a start at a chosen distance, or typed ones.
import { button, byId, counted, field, part, unlessStopped } from "./dom.js";
import { Game } from "./game.js";

/**
 * @import { Goal, Position, Puzzle } from "./puzzle.js"
 * @typedef {{ start?: string, goal?: string }} Texts
 * @typedef {Texts & { distance?: number, linked?: Texts }} Wish what to play, if it makes a game.
 *   A link's positions come first, and are played even if no moves join them.
 */

const FIRST_DISTANCE = 8;
const GOALS_TRIED = 8;

export class Positions {
  #puzzle;
  #counts;
  #task = new AbortController();

  /**
   * Takes the page over only once all is ready, so that stopping leaves the last puzzle in play.
   * @param {Puzzle} puzzle @param {Wish} wish @param {AbortSignal} signal
   */
  static async open(puzzle, wish, signal) {
    const linked = readLinked(puzzle, wish.linked ?? {});
    const { goal, counts } = linked.goal
      ? { goal: linked.goal, counts: await puzzle.histogram(linked.goal, signal) }
      : await firstGoal(puzzle, wish, signal);
    const starts = [readWish(puzzle, wish.start), wish.distance ? null : puzzle.sample];
    const start =
      linked.start ??
      starts.find((each) => each && puzzle.distance(each, goal) > 0) ??
      (await puzzle.startAt(
        goal,
        Math.min(wish.distance ?? FIRST_DISTANCE, counts.length - 1),
        signal,
      ));
    const positions = new Positions(puzzle, start, goal, counts);
    part("position-error").textContent = linked.errors.join(" ");
    if (linked.errors.length > 0) {
      part("position-error").scrollIntoView({ block: "nearest" });
    }
    return positions;
  }

  /** @param {Puzzle} puzzle @param {Position} start @param {Goal} goal @param {number[]} counts */
  constructor(puzzle, start, goal, counts) {
    this.#puzzle = puzzle;
    this.#counts = counts;
    this.game = new Game(puzzle, (position, left) => {
      field("start").value = puzzle.format(position);
      part("position-error").textContent = "";
      this.#drawBars("bar-here", (distance) => distance === left);
    });
    this.#begin(start, goal);

    field("distance").oninput = () => this.#showChoice();
    button("deal").onclick = button("new").onclick = () => this.#deal();
    byId("chart", SVGSVGElement).onclick = (event) => {
      const { left, width } = byId("chart", SVGSVGElement).getBoundingClientRect();
      field("distance").valueAsNumber = Math.floor(
        ((event.clientX - left) / width) * this.#counts.length,
      );
      this.#showChoice();
      this.#deal();
    };
    part("typed").onsubmit = (event) => {
      event.preventDefault();
      this.#playTyped().catch(unlessStopped);
    };
  }

  close() {
    this.#task.abort();
    this.game.pause();
  }

  /** What is in play, as text. @returns {Wish} */
  get wish() {
    const { start, goal } = this.game;
    return { start: this.#puzzle.format(start), ...(goal && { goal: this.#puzzle.format(goal) }) };
  }

  /** Stops any search for a position, and gives the next one's signal. */
  #nextTask() {
    this.#task.abort();
    this.#task = new AbortController();
    return this.#task.signal;
  }

  /** @param {Position} start @param {Goal} goal */
  #begin(start, goal) {
    const farthest = this.#counts.length - 1;
    const par = this.#puzzle.distance(start, goal);
    byId("chart", SVGSVGElement).setAttribute("viewBox", `0 0 ${farthest + 1} 100`);
    part("farthest").textContent = String(farthest);
    field("distance").max = String(farthest);
    field("distance").valueAsNumber = par > 0 ? par : FIRST_DISTANCE;
    field("goal").value = goal ? this.#puzzle.format(goal) : "";
    part("goal-field").hidden = goal === null;
    this.#drawBars("bars", () => true);
    this.#showChoice();
    this.game.begin(start, goal);
  }

  /** @param {string} id of a path @param {(distance: number) => boolean} wanted */
  #drawBars(id, wanted) {
    const most = Math.max(...this.#counts);
    const bars = this.#counts.map((count, distance) =>
      wanted(distance) ? `M${distance + 0.08} 100v${-3 - (97 * count) / most}h.84V100z` : "",
    );
    byId(id, SVGPathElement).setAttribute("d", bars.join(""));
  }

  #showChoice() {
    const chosen = field("distance").valueAsNumber;
    const text = `${counted(this.#counts[chosen], "position")} at ${counted(chosen, "move")}`;
    part("count").textContent = field("distance").ariaValueText = text;
    byId("bar-chosen", SVGPathElement).setAttribute("d", `M${chosen} 0h1v100h-1z`);
  }

  #deal() {
    const { goal } = this.game;
    this.#puzzle.startAt(goal, field("distance").valueAsNumber, this.#nextTask()).then((start) => {
      this.game.begin(start, goal);
      part("board").scrollIntoView({ block: "nearest" });
    }, unlessStopped);
  }

  async #playTyped() {
    const start = this.#puzzle.read(field("start").value);
    const goal = this.game.goal && this.#puzzle.read(field("goal").value);
    if (typeof start === "string" || typeof goal === "string") {
      part("position-error").textContent =
        typeof start === "string" ? `Position: ${start}` : `Goal: ${goal}`;
      return;
    }
    const signal = this.#nextTask();
    if (String(goal) !== String(this.game.goal)) {
      this.#counts = await this.#puzzle.histogram(goal, signal);
    }
    this.#begin(start, goal);
    part("board").scrollIntoView({ block: "nearest" });
  }
}

/** @param {Puzzle} puzzle @param {string | undefined} text */
function readWish(puzzle, text) {
  const position = text === undefined ? "" : puzzle.read(text);
  return typeof position === "string" ? null : position;
}

/** A link's valid positions, and what is wrong with the others. @param {Puzzle} puzzle @param {Texts} texts */
function readLinked(puzzle, texts) {
  /** @type {{ start?: Position, goal?: Position, errors: string[] }} */
  const linked = { errors: [] };
  for (const role of /** @type {const} */ (["start", "goal"])) {
    const text = texts[role];
    if (text === undefined) {
      continue;
    }
    const unwanted = role === "goal" && puzzle.goals.length > 0;
    const read = unwanted ? "the rules have a goal of their own" : puzzle.read(text);
    if (typeof read === "string") {
      linked.errors.push(`The link's ${role} is not in play: ${read}.`);
    } else {
      linked[role] = read;
    }
  }
  return linked;
}

/**
 * Without a goal of the definition's, takes the first likely one that some other position reaches.
 * @param {Puzzle} puzzle @param {Wish} wish @param {AbortSignal} signal
 */
async function firstGoal(puzzle, wish, signal) {
  const likely = [
    readWish(puzzle, wish.goal),
    puzzle.sample && readWish(puzzle, puzzle.format(puzzle.sample)),
    puzzle.position(0),
    ...Array.from({ length: GOALS_TRIED }, () => puzzle.position()),
  ].filter((goal) => goal !== null);
  for (let tried = 1; ; tried++) {
    const goal = puzzle.goals.length > 0 ? null : likely[tried - 1];
    const counts = await puzzle.histogram(goal, signal);
    if (goal === null || counts.length > 1 || tried === likely.length) {
      return { goal, counts };
    }
  }
}
