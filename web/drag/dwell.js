/** @import { Point } from "../lib/geometry.js" */
import { distance } from "../lib/geometry.js";

const RADIUS = 6;
const DWELL_MS = 500;

/** Notices when a pointer has stayed still over something for a while. */
export class DwellDetector {
  /** @type {{point: Point, over: unknown, since: number, hasFired: boolean} | undefined} */
  #dwell;

  /**
   * @param {Point} point
   * @param {unknown} over What the pointer is over, if that can be dwelt on.
   * @param {number} time
   * @returns {boolean} True once, and not again until the pointer is over something else.
   */
  step(point, over, time) {
    const dwell = this.#dwell;
    if (
      !dwell ||
      over !== dwell.over ||
      (!dwell.hasFired && distance(point, dwell.point) > RADIUS)
    ) {
      this.#dwell = { point, over, since: time, hasFired: false };
      return false;
    }
    if (!over || dwell.hasFired || time - dwell.since < DWELL_MS) return false;
    dwell.hasFired = true;
    return true;
  }
}
