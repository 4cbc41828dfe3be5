// Which moves a tap or a drag means. There may be none, or several; nothing here guesses.
import { least } from "../lists.js";
import { direction, length, spotAt, trip } from "./geometry.js";

/** @import { Motion, Point, Scene, Trip } from "./scene.js" */

// A slide counts from this many cells on, and while the drag strays less than this share aside.
const SLIDE_COUNTS = 0.35;
const SLIDE_STRAYS = 0.6;

/** @param {Motion} motion @param {number} spot */
export const handleAt = ({ handles }, spot) => handles.find(({ from }) => from === spot);

/** The gestures of one position. */
export class Gestures {
  #scene;
  #legal;

  /** @param {Scene} scene @param {Motion[]} legal */
  constructor(scene, legal) {
    this.#scene = scene;
    this.#legal = legal;
  }

  /** The moves that all of these tiles are part of. @param {number[]} held their spots */
  movesOf(held) {
    return this.#legal.filter((each) => held.length > 0 && held.every((at) => handleAt(each, at)));
  }

  /** The moves that one tap on a spot makes. @param {number} spot */
  pressed(spot) {
    return this.#legal.filter(({ button }) => button === spot);
  }

  /** The moves that change a spot in place. @param {number} spot */
  changing(spot) {
    return this.#legal.filter(
      ({ changes, trips }) => trips.length === 0 && changes?.includes(spot),
    );
  }

  /** The tile that a hand takes at a spot: above a pile, its top. @param {number} spot */
  tileFor(spot) {
    const { spots, piled } = this.#scene;
    const below = this.#legal
      .flatMap(({ handles }) => handles)
      .find(({ from }) => piled && spots[from].zone === spots[spot]?.zone && from > spot);
    return below?.from ?? spot;
  }

  /** These tiles, with the rest of their piece. @param {number[]} held */
  piece(held) {
    const moves = this.movesOf(held);
    const rigid = (moves[0]?.handles ?? [])
      .map(({ from }) => from)
      .filter((from) => moves.every((each) => each.shift && handleAt(each, from)));
    return [...held, ...rigid];
  }

  /** The spots that stand for a move of a picked tile. @param {Motion} motion @param {number} spot */
  targets(motion, spot) {
    const { spots, sliding, steered } = this.#scene;
    const { handles, shift } = motion;
    if (!shift || !sliding || steered) {
      return handles.filter(({ from }) => from === spot).map(({ to }) => to);
    }
    // A piece's front tells slides of different lengths apart.
    /** @type {(a: Trip, b: Trip) => boolean} */
    const behind = (a, b) => direction({ shift: trip(spots, a.to, b.to) }) === direction(motion);
    const front = handles.filter(
      (one) => !direction(motion) || handles.every((other) => other === one || !behind(one, other)),
    );
    return front.map(({ to }) => to).filter((to) => !handleAt(motion, to));
  }

  /** The moves that a tap on a spot means for picked tiles. @param {number[]} held @param {number} spot */
  reaching(held, spot) {
    const { spots } = this.#scene;
    return this.movesOf(held).filter((motion) =>
      this.targets(motion, held[0]).some((target) => spots[target].zone === spots[spot]?.zone),
    );
  }

  /** The spots from which a drag can mean a move. From any other, a finger scrolls the page. */
  get grips() {
    const { spots, hero } = this.#scene;
    return [...spots.keys()].filter((at) => hero || this.movesOf([this.tileFor(at)]).length > 0);
  }

  /**
   * What a drag means if it ends now, and how to draw it meanwhile.
   * @param {number[]} held the first is under the pointer @param {Point} from @param {Point} to
   * @returns {{ motions: Motion[], lifted: number[], by: Point }}
   */
  drag(held, from, to) {
    const { spots, sliding, hero } = this.#scene;
    const by = { x: to.x - from.x, y: to.y - from.y };
    const own = this.movesOf(held);
    const moves = own.length === 0 && hero ? this.#legal : own;
    if (sliding && moves.every(direction)) {
      return slide(moves, by);
    }
    const zone = spots[spotAt(spots, to)]?.zone;
    const motions = moves.filter((each) => spots[handleAt(each, held[0])?.to ?? -1].zone === zone);
    return { motions, lifted: moves.length > 0 ? this.piece(held) : [], by };
  }
}

/**
 * A sliding piece stays on its track, and stops at the end of it.
 * @param {Motion[]} moves all straight @param {Point} by
 */
function slide(moves, by) {
  const fits = moves.flatMap((motion) => {
    const shift = /** @type {Trip} */ (motion.shift);
    const [x, y] = [Math.sign(shift.dx), Math.sign(shift.dy)];
    const along = by.x * x + by.y * y;
    const aside = Math.abs(by.x * y - by.y * x);
    return aside < along * SLIDE_STRAYS ? [{ motion, x, y, along, whole: length(shift) }] : [];
  });
  const best = least(fits, ({ along, whole }) => Math.abs(along - whole));
  if (!best) {
    return { motions: [], lifted: [], by };
  }
  const far = Math.min(best.along, Math.max(...fits.map(({ whole }) => whole)));
  const ending = fits.filter(({ along, whole }) => whole === best.whole && along > SLIDE_COUNTS);
  return {
    motions: ending.map(({ motion }) => motion),
    lifted: best.motion.handles.map(({ from }) => from),
    by: { x: far * best.x, y: far * best.y },
  };
}
