// The histogram of positions by distance, and the slider that chooses one of its bars. Pattern
// tables have no histogram, and the slider then sets the length of a scramble.
import { byId, counted, field, part } from "../dom.js";
import { amount } from "./score.js";

const LONGEST_SCRAMBLE = 200;

export class Chart {
  #hasCosts;
  /** @type {number[] | null} */
  #counts = null;

  /** @param {boolean} hasCosts */
  constructor(hasCosts) {
    this.#hasCosts = hasCosts;
    const chart = byId("chart", SVGSVGElement);
    field("distance").oninput = () => this.choose(this.chosen);
    chart.onclick = ({ clientX }) => {
      const { left, width } = chart.getBoundingClientRect();
      this.choose(Math.floor(((clientX - left) / width) * (this.#counts?.length ?? 0)));
    };
  }

  get chosen() {
    return field("distance").valueAsNumber;
  }

  /** @param {number[] | null} counts */
  show(counts) {
    const farthest = counts ? counts.length - 1 : LONGEST_SCRAMBLE;
    this.#counts = counts;
    part("distances").classList.toggle("scrambling", !counts);
    part("deal").textContent = counts ? "New position at this distance" : "New scramble";
    part("farthest").textContent = field("distance").max = String(farthest);
    byId("chart", SVGSVGElement).setAttribute("viewBox", `0 0 ${farthest + 1} 100`);
    this.#draw("bars", () => true);
    this.choose(this.chosen);
  }

  /** @param {number} distance */
  choose(distance) {
    field("distance").valueAsNumber = distance;
    const { chosen } = this;
    const text = this.#counts
      ? `${counted(this.#counts[chosen], "position")} at ${amount(chosen, this.#hasCosts)}`
      : `${counted(chosen, "random move")} from the goal`;
    part("count").textContent = field("distance").ariaValueText = text;
    byId("bar-chosen", SVGPathElement).setAttribute("d", `M${chosen} 0h1v100h-1z`);
  }

  /** Marks the bar of the position in play. @param {number} here */
  mark(here) {
    this.#draw("bar-here", (distance) => distance === here);
  }

  /** @param {string} id of a path @param {(distance: number) => boolean} wanted */
  #draw(id, wanted) {
    const counts = this.#counts ?? [];
    const most = Math.max(...counts);
    const bars = counts.map((count, distance) =>
      count > 0 && wanted(distance)
        ? `M${distance + 0.08} 100v${-3 - (97 * count) / most}h.84V100z`
        : "",
    );
    byId(id, SVGPathElement).setAttribute("d", bars.join(""));
  }
}
