/** @import { Point } from "./geometry.js" */
import { clamp, distance } from "./geometry.js";

/** A hand covers about two thirds of the way to its goal in this time. */
const GLIDE_MS = { least: 55, most: 300 };
/** A longer wait for an update is a hand at rest, and says nothing about their rate. */
const LONGEST_GAP_MS = 1_000;
const GAPS_KEPT = 3;
const LONGEST_FRAME_MS = 34;

/**
 * Moves someone's hand smoothly towards where it was last reported. The sparser the reports, the
 * slower it goes, so that it is still moving when the next one comes.
 */
export class Glide {
  /** @type {Point | undefined} */
  #position;
  /** @type {unknown} */
  #report;
  #reportedAt = Number.NEGATIVE_INFINITY;
  #drawnAt = 0;
  /** @type {number[]} */
  #gaps = [];

  /**
   * @param {Point} goal
   * @param {unknown} report Is another value for each report of a pointer.
   * @param {number} time
   * @returns {Point} Where to draw it. That is `goal` itself once it has arrived.
   */
  step(goal, report, time) {
    if (report !== this.#report) {
      const gap = time - this.#reportedAt;
      if (gap <= LONGEST_GAP_MS) this.#gaps = [...this.#gaps, gap].slice(-GAPS_KEPT);
      [this.#report, this.#reportedAt] = [report, time];
    }
    const elapsed = clamp(time - this.#drawnAt, 0, LONGEST_FRAME_MS);
    this.#drawnAt = time;
    const from = this.#position ?? goal;
    const pace = this.#gaps.length > 0 ? 0.8 * Math.min(...this.#gaps) : 0;
    const part = 1 - Math.exp(-elapsed / clamp(pace, GLIDE_MS.least, GLIDE_MS.most));
    this.#position =
      distance(from, goal) < 1
        ? goal
        : { x: from.x + (goal.x - from.x) * part, y: from.y + (goal.y - from.y) * part };
    return this.#position;
  }
}
