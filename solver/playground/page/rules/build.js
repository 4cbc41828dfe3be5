// One build of the chosen source's texts, from the editors to a game on the board. The board holds
// this build's puzzle or none, and says so when the editors have moved on.
import { sceneOf } from "../board/scenes.js";
import { button, counted, isStop, part } from "../dom.js";
import { opening } from "../play/opening.js";
import { Positions, turnToBoard } from "../play/positions.js";
import { amount } from "../play/score.js";
import { runTask } from "../tasks.js";
import { exampleNamed } from "./examples.js";
import { LevelList } from "./levels.js";
import { explain, failure } from "./reports.js";
import { Tables, openTable } from "./tables.js";
import { isTyping, sameTexts, showReading, typedTexts } from "./texts.js";

/**
 * @import { Cast } from "../board/scene.js"
 * @import { Ends } from "../play/opening.js"
 * @import { Puzzle } from "../wasm/puzzle.js"
 * @import { Texts } from "../wasm/worker.js"
 * @import { Shelf, Source } from "./shelf.js"
 * @import { Outcome } from "./tables.js"
 */

/**
 * Hides the board, and says why.
 * @param {"building" | "none"} state @param {(Node | string)[]} why
 */
export function coverBoard(state, ...why) {
  document.body.dataset.puzzle = state;
  part("cover-text").replaceChildren(...why);
  document.querySelectorAll(".built").forEach((each) => each.toggleAttribute("inert", true));
}

export class Build {
  #shelf;
  #life = new AbortController();
  /** Ends when another level is chosen. */
  #turn = new AbortController();
  #levels = new LevelList(0, () => {});
  /** @type {Positions | undefined} */
  #positions;

  /** @param {Shelf} shelf @param {Texts} texts */
  constructor(shelf, texts) {
    this.#shelf = shelf;
    this.tables = new Tables(texts, this.#life.signal, (level) => this.#showNews(level));
    button("next-level").onclick = () => this.#choose(shelf.chosen.level + 1);
    button("previous-level").onclick = () => this.#choose(shelf.chosen.level - 1);
  }

  /** Whether the editors still hold what this builds. */
  get fresh() {
    return sameTexts(this.tables.texts, typedTexts());
  }

  get playing() {
    return this.#positions !== undefined;
  }

  close() {
    this.#life.abort();
    this.#positions?.close();
  }

  /** Follows the source's name, and any edit. */
  refresh() {
    const { example, own, name, level } = this.#shelf.chosen;
    const shipped = own ? undefined : exampleNamed(example);
    const count = this.#levels.length;
    part("title").textContent = shipped?.title ?? name;
    // A definition's opening comment tells what it is.
    const comment = this.tables.texts.definition.match(/^(#.*\n)*/)?.[0].replace(/^#+/gm, "");
    part("about").textContent = shipped?.about ?? comment ?? "";
    part("level-line").hidden = count === 0;
    part("level-number").textContent = `Level ${level + 1} of ${count}`;
    button("previous-level").ariaDisabled = String(level === 0);
    button("next-level").ariaDisabled = String(level + 1 >= count);
    this.#levels.mark(level);
    if (this.playing) {
      document.body.dataset.puzzle = this.fresh ? "fresh" : "stale";
      part("cover-text").textContent = "This is the puzzle from before your edit.";
    }
  }

  /** @param {number} level */
  #choose(level) {
    if (this.#positions && level === this.#shelf.chosen.level) {
      this.#positions.returnToLevel();
    } else if (level >= 0 && level < this.#levels.length) {
      this.#shelf.change({ level });
      this.play({}, true);
    }
  }

  /** @param {number} [level] */
  #showNews(level) {
    const { reading, outcomes, texts } = this.tables;
    const outcome = level === undefined ? undefined : outcomes[level];
    if (level !== undefined && outcome && reading?.isGame) {
      this.#levels.show(level, outcome);
      if (outcome.reports.levels?.kind === "mistake") {
        showReading(texts, { reports: { ...reading.reports, levels: outcome.reports.levels } });
      }
    } else if (level === undefined && reading && this.#levels.length === 0) {
      showReading(texts, reading);
      this.#levels = new LevelList(reading.isGame ? reading.count : 0, (n) => this.#choose(n));
      this.refresh();
    }
  }

  /**
   * Puts the source's chosen level on the board.
   * @param {Ends} linked @param {boolean} asked whether to bring the result into view
   */
  async play(linked, asked) {
    this.#turn.abort();
    this.#turn = new AbortController();
    const turn = AbortSignal.any([this.#life.signal, this.#turn.signal]);
    this.#positions?.close();
    this.#positions = undefined;
    coverBoard("building", "Building…");
    this.refresh();
    try {
      await runTask("Building", turn, async (signal) => {
        let outcome = await this.tables.one(this.#shelf.chosen.level);
        signal.throwIfAborted();
        if (!outcome && this.#shelf.chosen.level > 0) {
          this.#shelf.change({ level: 0 });
          outcome = await this.tables.one(0);
          signal.throwIfAborted();
        }
        await (outcome?.table
          ? this.#open(outcome.table.blob, outcome, linked, signal)
          : this.#refuse(outcome));
      });
    } catch (error) {
      if (!turn.aborted) {
        coverBoard(
          "none",
          ...(isStop(error) ? ["The build was stopped."] : explain(failure(error))),
        );
      }
    }
    if (!turn.aborted && this.playing && !isTyping()) {
      turnToBoard(asked);
    }
  }

  /** @param {Outcome | undefined} outcome */
  #refuse(outcome) {
    const { texts, reading } = this.tables;
    const reports = { ...reading?.reports, ...outcome?.reports };
    const report = [reports.levels, reports.definition].find((r) => r && r.kind !== "warning");
    this.refresh();
    if (!report) {
      coverBoard("none", "These rules are a game. Paste its levels, or open a file of them.");
    } else if (reading?.isGame && outcome) {
      coverBoard("none", ...explain(report));
    } else {
      const text = report === reports.levels ? "levels" : "rules";
      const why = report.kind === "mistake" ? "have a mistake" : "could not be built";
      coverBoard("none", `The ${text} ${why}. The note under them says more.`);
      showReading(texts, { reports }, true);
    }
  }

  /** @param {Blob} table @param {Outcome} outcome @param {Ends} linked @param {AbortSignal} signal */
  async #open(table, outcome, linked, signal) {
    const shelf = this.#shelf;
    const { texts } = this.tables;
    const puzzle = await openTable(table);
    const { level, own } = shelf.chosen;
    const example = exampleNamed(shelf.chosen.example);
    const saved = savedGame(shelf.chosen, puzzle, linked);
    const demand = saved && sameTexts(texts, shelf.chosen.built) ? saved : linked;
    // An example's start and remarks need not be true of an edit of it.
    const wish = saved ?? (own ? undefined : example) ?? {};
    const { start, starts, errors } = await opening(puzzle, demand, wish, signal);
    const cast = example?.cast;
    const scene = sceneOf(puzzle, own && cast ? withoutRemarks(cast) : cast);
    signal.throwIfAborted();

    shelf.change({ built: texts });
    document.body.classList.add("ready");
    document.querySelectorAll(".built").forEach((each) => each.removeAttribute("inert"));
    this.#positions = new Positions(puzzle, scene, starts, (game) =>
      shelf.change({ games: { ...shelf.chosen.games, [level]: game } }),
    );
    const resumes = saved?.start === puzzle.format(start);
    this.#positions.open(start, resumes ? saved : {}, example?.distance);
    this.refresh();
    part("facts").textContent = facts(puzzle, outcome);
    part("facts").dataset.seconds = String(outcome.seconds);
    part("position-error").textContent = errors.join(" ");
    if (errors.length > 0) {
      part("position-error").scrollIntoView({ block: "nearest" });
    }
  }
}

/** @param {Cast} cast */
const withoutRemarks = (cast) => ({
  ...cast,
  things: cast.things.map((label) => label.split(":")[0]),
});

/**
 * A game outlasts an edit of the rules, unless the edit or a link gives another position.
 * @param {Source} source @param {Puzzle} puzzle @param {Ends} linked
 */
function savedGame({ games, level }, puzzle, { start, goal }) {
  const sample = puzzle.sample ? puzzle.format(puzzle.sample) : undefined;
  return (start ?? goal) === undefined && games[level]?.sample === sample
    ? games[level]
    : undefined;
}

/** @param {Puzzle} puzzle @param {Outcome} outcome */
function facts({ searches, positionCount, diameter, hasCosts, goals }, { table, seconds }) {
  const reach = searches
    ? "Too many positions for a whole table, so pattern tables guide a search."
    : `${counted(positionCount, "position")}, at most ${amount(diameter, hasCosts)} ` +
      `${goals.length > 0 ? "from the goal" : "apart"}.`;
  const size = counted(table?.blob.size ?? 0, "byte");
  return `${reach} The table takes ${size} (${table?.name}), and was built in ${seconds.toFixed(2)} s.`;
}
