// One puzzle in play: the board, the score, the list of moves, undo, hints and the solution.
import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { button, counted, make, part } from "./dom.js";
import { Look } from "./look.js";
import { Motions } from "./motion.js";
import { same } from "./puzzle.js";

/**
 * @import { Motion } from "./motion.js"
 * @import { Goal, Position, Puzzle } from "./puzzle.js"
 */

const MOST_LISTED = 200;
const SOLUTION_PACE = 420; // milliseconds a move

export class Game {
  #motions;
  #goalBoard;
  #controls;
  #onChange;
  /** What the status line says while no tile is picked. */
  #news = "";
  /** @type {Motion[]} */
  #played = [];
  /** @type {Motion | undefined} */
  #hinted;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #solving;
  /** @type {Map<Motion, HTMLElement>} */
  #listed = new Map();

  /** The moves from the current position. @type {Motion[]} */
  legal = [];
  /** @type {Position} */
  start = new Uint8Array();
  /** @type {Goal} */
  goal = null;

  /**
   * @param {Puzzle} puzzle
   * @param {(position: Position, left: number) => void} onChange
   */
  constructor(puzzle, onChange) {
    this.puzzle = puzzle;
    this.#onChange = onChange;
    this.#motions = new Motions(puzzle);
    this.look = new Look(puzzle, this.#motions);
    this.board = new Board(part("board"), puzzle, this.look);
    this.#goalBoard = new Board(part("goal-board"), puzzle, this.look);
    this.#controls = new Controls(this);

    part("board").classList.toggle("steered", this.look.steered);
    part("keys").textContent = this.look.steered
      ? "Tap or drag a tile, or use the arrow keys."
      : "Tap or drag a tile. With keys: arrows to choose, Enter to pick, Escape to let go.";
    button("undo").onclick = () => this.#undo();
    button("restart").onclick = () => this.begin(this.start, this.goal);
    button("hint").onclick = () => this.#hint();
    button("solve").onclick = () => (this.#solving ? this.pause() : this.#solve());
  }

  get position() {
    return this.#positionAfter(this.#played.length);
  }

  /** @param {number} count of moves */
  #positionAfter(count) {
    return count > 0 ? this.#played[count - 1].after : this.start;
  }

  /** @param {Position} start @param {Goal} goal */
  begin(start, goal) {
    this.pause();
    this.start = start;
    this.goal = goal;
    this.#played = [];
    const { goals } = this.puzzle;
    const shown = goal ?? goals[0];
    this.#goalBoard.show(shown);
    this.board.outline(shown);
    part("goal-title").textContent = goals.length > 1 ? `Goal 1 of ${goals.length}` : "Goal";
    this.#show([], "");
  }

  /**
   * @param {Motion} motion
   * @param {boolean} [continues] whether it and the last are one move, if the rules have such a one
   */
  play(motion, continues = false) {
    this.pause();
    const earlier = this.#positionAfter(this.#played.length - 1);
    if (continues && same(earlier, motion.after)) {
      this.#undo();
      return;
    }
    const whole = continues && this.#motions.from(earlier).find((m) => same(m.after, motion.after));
    if (whole) {
      this.#played.splice(-1, 1, whole);
    } else {
      this.#played.push(motion);
    }
    this.#show(motion.trips, `Played ${quoted(whole || motion)}.`);
  }

  #undo() {
    this.pause();
    const last = this.#played.pop();
    if (last) {
      const back = last.trips.map(({ from, to }) => ({ from: to, to: from }));
      this.#show(back, `Took back ${quoted(last)}.`);
    }
  }

  #best() {
    const number = this.puzzle.hint(this.position, this.goal);
    return this.legal.find((motion) => motion.number === number);
  }

  /** Shows the hint; and plays it if it is shown already. */
  #hint() {
    this.pause();
    if (this.#hinted) {
      this.play(this.#hinted);
      return;
    }
    this.#hinted = this.#best();
    if (this.#hinted) {
      this.#controls.reset();
      this.board.preview(this.#hinted);
      this.#listed.get(this.#hinted)?.classList.add("hinted");
      this.#say(`Try ${quoted(this.#hinted)}. Hint again plays it.`);
    }
  }

  #solve() {
    const step = () => {
      const motion = this.#best();
      if (motion) {
        this.#played.push(motion);
        this.#show(motion.trips, `Played ${quoted(motion)}.`);
      }
      if (this.puzzle.distance(this.position, this.goal) <= 0) {
        this.pause();
      }
    };
    this.#solving = setInterval(step, SOLUTION_PACE);
    button("solve").textContent = "Pause";
    step();
  }

  /** Stops playing the solution out. */
  pause() {
    clearInterval(this.#solving);
    this.#solving = undefined;
    button("solve").textContent = "Solve";
  }

  /** Marks the picked tile's moves in the list. @param {Motion[]} choices */
  offer(choices) {
    for (const [motion, element] of this.#listed) {
      element.classList.toggle("offered", choices.includes(motion));
    }
    const names = choices.map(({ name }) => name).join(", ");
    this.#say(choices.length > 0 ? `Which move? ${names}` : this.#news);
  }

  /** A screen reader speaks each change. @param {string} text */
  #say(text) {
    if (part("status").textContent !== text) {
      part("status").textContent = text;
    }
  }

  /** @param {{ from: number, to: number }[]} trips @param {string} news */
  #show(trips, news) {
    const { position, puzzle } = this;
    const par = puzzle.distance(this.start, this.goal);
    const left = puzzle.distance(position, this.goal);
    const made = this.#played.length;
    this.legal = this.#motions.from(position);
    this.#hinted = undefined;
    this.#news = `${news} ${verdict(par, made, left)}`.trim();

    this.board.show(position, trips);
    this.board.preview(undefined);
    this.#listMoves();
    this.#controls.reset();
    part("par").textContent = par < 0 ? "–" : String(par);
    part("made").textContent = String(made);
    part("left").textContent = left < 0 ? "–" : String(left);
    part("play").dataset.state = left === 0 ? "solved" : left < 0 ? "stuck" : "playing";
    // Unlike `disabled`, this leaves the keyboard's focus where it is.
    button("undo").ariaDisabled = button("restart").ariaDisabled = String(made === 0);
    button("hint").ariaDisabled = button("solve").ariaDisabled = String(left <= 0);
    this.#onChange(position, left);
  }

  #listMoves() {
    const list = part("moves");
    const focused = [...list.children].findIndex((each) => each === document.activeElement);
    this.#listed.clear();
    for (const motion of this.legal.slice(0, MOST_LISTED)) {
      const element = make("button", "", motion.name);
      element.onclick = () => this.play(motion);
      element.onpointerenter = element.onfocus = () => {
        if (element.matches(":focus-visible") || matchMedia("(hover)").matches) {
          this.board.preview(motion);
        }
      };
      element.onpointerleave = element.onblur = () => this.board.preview(this.#hinted);
      this.#listed.set(motion, element);
    }
    const elements = [...this.#listed.values()];
    const more = this.legal.length - elements.length;
    list.replaceChildren(...elements, more > 0 ? `and ${more} more` : "");
    (elements[focused] ?? elements[Math.min(focused, 0)])?.focus();
  }
}

/** @param {Motion} motion */
const quoted = ({ name }) => `“${name}”`;

/** @param {number} par @param {number} made @param {number} left */
function verdict(par, made, left) {
  if (left < 0) {
    return made > 0
      ? "No way to the goal from here: undo."
      : "No moves lead from here to the goal.";
  }
  if (left > 0) {
    return `${counted(left, "move")} to go${made > 0 && made + left === par ? ", on par" : ""}.`;
  }
  if (made === 0) {
    return "This is the goal already.";
  }
  return `Solved in ${counted(made, "move")}: ${made === par ? "par!" : `${made - par} over par.`}`;
}
