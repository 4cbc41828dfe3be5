// Gives a game its starts and goals: dealt at a chosen distance, or typed.
import { button, field, part, unlessStopped } from "../dom.js";
import { same } from "../wasm/puzzle.js";
import { Starts } from "../wasm/starts.js";
import { Chart } from "./chart.js";
import { Game } from "./game.js";
import { FIRST_DISTANCE } from "./opening.js";
import { amount } from "./score.js";

/**
 * @import { Scene } from "../board/scene.js"
 * @import { Goal, Position, Puzzle } from "../wasm/puzzle.js"
 * @import { Ends } from "./opening.js"
 * @typedef {{ start: string, goal?: string, moves: string[], typed: Ends, sample?: string }} Saved
 *   A game as text. `typed` is what stands in the fields but has not been played, and `sample` the
 *   position in the rules.
 */

const ROLES = /** @type {const} */ (["start", "goal"]);

export class Positions {
  #puzzle;
  #game;
  #chart;
  #onChange;
  /** The goal that `#starts` is for. @type {Goal} */
  #goal;
  /** @type {Promise<Starts>} */
  #starts;
  /** @type {Ends} */
  #typed = {};
  #life = new AbortController();

  /** @param {Puzzle} puzzle @param {Scene} scene @param {Starts} starts @param {(saved: Saved) => void} onChange */
  constructor(puzzle, scene, starts, onChange) {
    this.#puzzle = puzzle;
    this.#onChange = onChange;
    this.#goal = starts.goal;
    this.#starts = Promise.resolve(starts);
    this.#chart = new Chart(puzzle.hasCosts);
    this.#chart.show(starts.counts);
    this.#game = new Game(puzzle, scene, () => this.#follow());

    part("goal-field").hidden = starts.goal === null;
    button("deal").onclick = button("new").onclick = () => this.#deal().catch(unlessStopped);
    part("typed").onsubmit = (event) => {
      event.preventDefault();
      this.#playTyped();
    };
    for (const role of ROLES) {
      field(role).oninput = () => {
        this.#typed = { ...this.#typed, [role]: field(role).value || undefined };
        this.#save();
      };
    }
  }

  /** @param {Position} start @param {Partial<Saved>} saved @param {number} [scramble] its length */
  open(start, { moves, typed = {} }, scramble) {
    this.#typed = typed;
    this.#game.begin(start, this.#goal, { moves });
    this.#choosePar(scramble);
  }

  /** Goes back to a level's own start, if the game began elsewhere. */
  returnToLevel() {
    const { sample } = this.#puzzle;
    if (sample && !same(sample, this.#game.round.start)) {
      this.#game.begin(sample, this.#goal);
      this.#choosePar();
    }
    turnToBoard();
  }

  close() {
    this.#life.abort();
    this.#game.close();
  }

  #choosePar(otherwise = FIRST_DISTANCE) {
    const { cost } = this.#game.score.par;
    this.#chart.choose(cost > 0 && !this.#puzzle.searches ? cost : otherwise);
  }

  /** Keeps the fields and the chart in step with the game. */
  #follow() {
    const { position, round, score } = this.#game;
    const shown = { start: position, goal: round.goal };
    for (const role of ROLES) {
      field(role).value = this.#typed[role] ?? this.#format(shown[role]) ?? "";
    }
    part("position-error").textContent = "";
    this.#chart.mark(score.left.cost);
    if (String(round.goal) !== String(this.#goal)) {
      this.#goal = round.goal;
      this.#recount().catch(unlessStopped);
    }
    this.#save();
  }

  async #recount() {
    const starts = await (this.#starts = Starts.count(this.#puzzle, this.#goal, this.#life.signal));
    if (starts.goal === this.#goal) {
      this.#chart.show(starts.counts);
      this.#chart.mark(this.#game.score.left.cost);
      this.#choosePar(this.#chart.chosen);
    }
  }

  /** @param {Position | null} position */
  #format(position) {
    return position ? this.#puzzle.format(position) : undefined;
  }

  #save() {
    const { start, goal, played } = this.#game.round;
    this.#onChange({
      start: this.#puzzle.format(start),
      goal: this.#format(goal),
      moves: played.map(({ name }) => name),
      typed: this.#typed,
      sample: this.#format(this.#puzzle.sample),
    });
  }

  /** Deals a start other than the one in play, from as near the chosen distance as there is one. */
  async #deal() {
    const starts = await this.#starts;
    const [game, { chosen }, { hasCosts }] = [this.#game, this.#chart, this.#puzzle];
    const { round } = game;
    const distance = starts.nearest(chosen, round.start);
    if (distance === undefined) {
      game.offer([], "This puzzle has no other position to solve.");
      return;
    }
    const start = await starts.deal(distance, this.#life.signal, round.start);
    if (game.round === round) {
      const none = `No other position is at ${amount(chosen, hasCosts)}.`;
      game.begin(start, starts.goal, { news: distance === chosen ? "" : none });
      this.#chart.choose(distance);
      turnToBoard();
    }
  }

  #playTyped() {
    const start = this.#puzzle.read(field("start").value);
    const goal = this.#goal && this.#puzzle.read(field("goal").value);
    if (typeof start === "string" || typeof goal === "string") {
      part("position-error").textContent =
        typeof start === "string" ? `Position: ${start}` : `Goal: ${goal}`;
      return;
    }
    this.#typed = {};
    this.#game.begin(start, goal);
    this.#choosePar(this.#chart.chosen);
    turnToBoard();
  }
}

/** Gives the board the keys. @param {boolean} [scroll] whether to bring it into view too */
export function turnToBoard(scroll = true) {
  part("board").focus({ preventScroll: true, focusVisible: false });
  if (scroll) {
    part("board").scrollIntoView({ block: "nearest" });
  }
}
