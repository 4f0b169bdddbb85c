/** @import { Axis } from "../lib/axis.js" */
/** @import { Point } from "../lib/geometry.js" */
import { BLOCK, INLINE, offsetOfPoint, scrollOffset } from "../lib/axis.js";
import { centre, clamp } from "../lib/geometry.js";
import { prefersReducedMotion } from "../lib/motion.js";

const EDGE = 56;
const FASTEST_PX_PER_MS = 1.4;
/** Speed builds up over this long, so that a drag which only passes an edge moves nothing much. */
const RAMP_MS = 500;
const LONGEST_FRAME_MS = 50;
/** A board this narrow shows one list. Scrolling smoothly would pass several before a finger could stop. */
const NARROW = 600;
const FIRST_STEP_MS = 350;
const STEP_MS = 1_000;

/** Scrolls what a drag is near the edge of: the list while it can, and then the board. */
export class EdgeScroller {
  #lastTime = 0;
  #scrollingMs = 0;
  /** When a narrow board next moves on by one list. @type {number | undefined} */
  #stepAt;

  /**
   * @param {{x?: HTMLElement, y?: HTMLElement}} scrollers
   * @param {Point} point
   * @param {number} time
   * @returns {boolean} Whether anything is scrolling.
   */
  step({ x: board, y: list }, point, time) {
    const elapsed = Math.min(time - this.#lastTime, LONGEST_FRAME_MS);
    this.#lastTime = time;
    const down = list ? pull(list, BLOCK, point) : 0;
    const forward = board && down === 0 ? pull(board, INLINE, point) : 0;
    this.#scrollingMs = down || forward ? this.#scrollingMs + elapsed : 0;
    const reach = FASTEST_PX_PER_MS * elapsed * Math.min(1, this.#scrollingMs / RAMP_MS);
    /** @param {number} strength */
    const pixels = (strength) => Math.sign(strength) * Math.ceil(reach * strength ** 2);
    if (down) list?.scrollBy(0, pixels(down));
    if (!board || !forward) this.#stepAt = undefined;
    else if (board.clientWidth < NARROW) this.#stepWhenDue(board, Math.sign(forward), time);
    else board.scrollBy(INLINE.sign() * pixels(forward), 0);
    return this.#scrollingMs > 0;
  }

  /**
   * @param {HTMLElement} board
   * @param {number} direction 1 towards its end, or -1.
   * @param {number} time
   */
  #stepWhenDue(board, direction, time) {
    this.#stepAt ??= time + FIRST_STEP_MS;
    if (time < this.#stepAt) return;
    this.#stepAt = time + STEP_MS;
    const left = INLINE.sign() * direction * distanceToNextList(board, direction);
    board.scrollBy({ left, behavior: prefersReducedMotion() ? "instant" : "smooth" });
  }
}

/**
 * How far to scroll to bring the next list to the middle. Without one, it is most of a screen.
 * @param {HTMLElement} board
 * @param {number} direction
 */
function distanceToNextList(board, direction) {
  const view = board.getBoundingClientRect();
  const ahead = [...board.querySelectorAll(".list")].flatMap((list) => {
    const box = list.getBoundingClientRect();
    const distance = direction * (offsetOfPoint(INLINE, view, centre(box)) - view.width / 2);
    // The list that lies across the middle is the present one.
    return distance > box.width / 2 ? distance : [];
  });
  return ahead.length > 0 ? Math.min(...ahead) : view.width - 2 * EDGE;
}

/**
 * How hard a point pulls a scroller, from -1 at its start to 1 at its end. 0 if it can go no further.
 * @param {HTMLElement} scroller
 * @param {Axis} axis
 * @param {Point} point
 */
function pull(scroller, axis, point) {
  const [size, extent] =
    axis === INLINE
      ? [scroller.clientWidth, scroller.scrollWidth]
      : [scroller.clientHeight, scroller.scrollHeight];
  const scrolled = scrollOffset(axis, scroller);
  const offset = offsetOfPoint(axis, scroller.getBoundingClientRect(), point);
  const edge = Math.min(EDGE, size / 6);
  if (offset < edge && scrolled > 0) return -clamp(1 - offset / edge, 0, 1);
  if (offset > size - edge && scrolled + size < extent - 1)
    return clamp(1 - (size - offset) / edge, 0, 1);
  return 0;
}
