// One puzzle in play: the moves made, undo, hints and the solution.
import { Board } from "../board/board.js";
import { Controls } from "../board/controls.js";
import { button, part } from "../dom.js";
import { ANY, same } from "../wasm/puzzle.js";
import { waysOf } from "../wasm/ways.js";
import { MoveList, moveButton } from "./moves.js";
import { arrived, showScore, verdict } from "./score.js";

/**
 * @import { Motion, Scene, Trip } from "../board/scene.js"
 * @import { Goal, Position, Puzzle } from "../wasm/puzzle.js"
 * @typedef {{ start: Position, goal: Goal, played: Motion[] }} Round
 */

const SOLUTION_PACE = 420; // milliseconds a move

export class Game {
  #ways;
  #goalBoard;
  #controls;
  #list;
  #onChange;
  /** What has just happened, for the status line. */
  #news = "";
  /** What that line says in its place while a tile is picked; null while it asks which move. */
  #prompt = /** @type {string | null} */ ("");
  /** Whether a hint is shown, or will be when the search has found it. */
  #hinting = false;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #solving;
  /** The rounds that a new start has cut short, for Undo. @type {Round[]} */
  #abandoned = [];

  /** @type {Round} */
  round = { start: new Uint8Array(), goal: null, played: [] };
  /** The moves from the current position. @type {Motion[]} */
  legal = [];

  /** @param {Puzzle} puzzle @param {Scene} scene @param {() => void} onChange */
  constructor(puzzle, scene, onChange) {
    this.puzzle = puzzle;
    this.scene = scene;
    this.#onChange = onChange;
    this.#ways = waysOf(puzzle, () => this.#report());
    this.board = new Board(part("board"), scene);
    this.#goalBoard = new Board(part("goal-board"), scene);
    this.#controls = new Controls(this);
    this.#list = new MoveList(this);

    const keys = scene.steered
      ? "Or use the arrow keys."
      : "With keys: arrows to choose, Enter to tap, Escape to let go.";
    part("keys").textContent = `${scene.help} ${keys}`;
    button("undo").onclick = () => this.#undo();
    button("restart").onclick = () => this.begin(this.round.start, this.round.goal);
    button("hint").onclick = () => this.#hint();
    button("solve").onclick = () => (this.#solving ? this.#pause() : this.#solve());
  }

  close() {
    this.#pause();
    this.#ways.close();
  }

  get position() {
    return this.round.played.at(-1)?.after ?? this.round.start;
  }

  get score() {
    const { start, goal, played } = this.round;
    const [left, par] = this.#ways.from([this.position, start], goal);
    const spent = played.reduce((sum, { cost }) => sum + cost, 0);
    return { par, left, made: played.length, spent, hasCosts: this.puzzle.hasCosts };
  }

  get solved() {
    return arrived(this.score.left);
  }

  get #best() {
    const { move } = this.score.left;
    return this.legal.find(({ number }) => number === move);
  }

  /** The hint that is shown. */
  get hinted() {
    return this.#hinting ? this.#best : undefined;
  }

  /**
   * @param {Position} start @param {Goal} goal
   * @param {{ moves?: string[], news?: string }} [more] moves to replay, as far as they are legal
   */
  begin(start, goal, { moves = [], news = "" } = {}) {
    const { round } = this;
    const abandons = round.played.length > 0;
    const differs = String([round.start, round.goal]) !== String([start, goal]);
    const isFirst = round.start.length === 0;
    if (!isFirst && (abandons || differs)) {
      this.#abandoned.push(round);
    }
    /** @type {Motion[]} */
    const played = [];
    for (const name of moves) {
      const legal = this.scene.motions(played.at(-1)?.after ?? start);
      const motion = legal.find((each) => each.name === name);
      if (!motion) {
        break;
      }
      played.push(motion);
    }
    this.#enter({ start, goal, played }, news || (abandons ? "Undo brings your game back." : ""));
  }

  /** @param {Round} round @param {string} news */
  #enter(round, news) {
    this.#pause();
    this.round = round;
    const goals = round.goal ? [round.goal] : this.puzzle.goals;
    const common = goals[0].map((symbol, cell) =>
      goals.every((each) => each[cell] === symbol) ? symbol : ANY,
    );
    this.#goalBoard.show(goals[0]);
    this.board.outline(common);
    part("goal-title").textContent = goals.length > 1 ? `Goal 1 of ${goals.length}` : "Goal";
    this.#show([], news);
  }

  /**
   * @param {Motion} motion
   * @param {boolean} [continues] whether it and the last are one move, if the rules have such a one
   */
  play(motion, continues = false) {
    this.#pause();
    const { played } = this.round;
    const earlier = continues ? played.at(-1)?.before : undefined;
    if (earlier && same(earlier, motion.after)) {
      this.#undo();
      return;
    }
    const whole = earlier && this.scene.motions(earlier).find((m) => same(m.after, motion.after));
    if (whole) {
      played.pop();
    }
    this.#make(whole ?? motion, motion.trips);
  }

  /** @param {Motion} motion @param {Trip[]} trips */
  #make(motion, trips) {
    this.round.played.push(motion);
    this.#show(trips, `Played: ${motion.words.replace(/^play /, "")}.`);
  }

  #undo() {
    this.#pause();
    const last = this.round.played.pop();
    const round = last ? undefined : this.#abandoned.pop();
    if (last) {
      const back = last.trips.map(({ from, to }) => ({ from: to, to: from }));
      this.#show(back, "Took a move back.");
    } else if (round) {
      this.#enter(round, "Your game is back.");
    }
  }

  /** Shows the hint; and plays it if it is shown already. */
  #hint() {
    this.#pause();
    const shown = this.hinted;
    if (shown) {
      this.play(shown);
    } else {
      this.#hinting = true;
      this.#controls.reset();
      this.#report();
    }
  }

  #solve() {
    const step = () => {
      const motion = this.#best;
      if (motion) {
        this.#make(motion, motion.trips);
      }
      if (!this.#best && this.score.left.state !== "searching") {
        this.#pause();
      }
    };
    this.#solving = setInterval(step, SOLUTION_PACE);
    button("solve").textContent = "Pause";
    step();
  }

  /** Stops playing the solution out. */
  #pause() {
    clearInterval(this.#solving);
    this.#solving = undefined;
    button("solve").textContent = "Solve";
  }

  /** Shows what a move would do; without one, the hint if there is any. @param {Motion | undefined} motion */
  preview(motion) {
    this.board.preview(motion ?? this.hinted);
  }

  /** Marks some moves in the list, and says something until the next gesture. @param {Motion[]} choices @param {string} prompt */
  offer(choices, prompt) {
    const hinted = this.hinted;
    this.#prompt = prompt;
    this.#list.highlight(choices.length === 0 && hinted ? [hinted] : choices);
    this.#say();
  }

  /** For a gesture that fits several moves. @param {Motion[]} choices */
  ask(choices) {
    this.#pause();
    this.#prompt = null;
    this.#list.highlight(choices);
    const buttons = choices.map((motion) => moveButton(this, motion));
    part("status").replaceChildren(choices.length > 1 ? "Which move? " : "This move? ", ...buttons);
    buttons[0].focus({ preventScroll: true });
  }

  #say() {
    const [status, hinted] = [part("status"), this.hinted];
    const text =
      this.#prompt ||
      (hinted
        ? `Try: ${hinted.words}. Hint again plays it.`
        : `${this.#news} ${verdict(this.score)}`.trim());
    // A screen reader speaks each change.
    if (this.#prompt !== null && status.textContent !== text) {
      if (status.contains(document.activeElement)) {
        this.board.element.focus({ preventScroll: true });
      }
      status.textContent = text;
    }
  }

  /** @param {Pick<Trip, "from" | "to">[]} trips @param {string} news */
  #show(trips, news) {
    this.legal = this.scene.motions(this.position);
    this.#hinting = false;
    this.#news = news;
    this.board.show(this.position, trips);
    this.#list.show(this.legal);
    this.#controls.reset();
    this.#report();
  }

  /** Shows all that depends on distances, which a search may bring late. */
  #report() {
    const { score } = this;
    const hinted = this.hinted;
    showScore(score);
    this.#say();
    if (hinted) {
      this.board.preview(hinted);
      this.#list.highlight([hinted]);
    }
    // Unlike `disabled`, this leaves the keyboard's focus where it is.
    button("undo").ariaDisabled = String(score.made + this.#abandoned.length === 0);
    button("restart").ariaDisabled = String(score.made === 0);
    const hopeless = score.left.move < 0 && score.left.state !== "searching";
    button("hint").ariaDisabled = button("solve").ariaDisabled = String(hopeless);
    this.#onChange();
  }
}
