/** @import { Axis } from "./axis.js" */
import { translateAlong } from "./axis.js";
import { EASE_OUT, prefersReducedMotion } from "./motion.js";

const SLIDE_MS = 200;

/** An element's offset along one axis of its container. The element slides to each new offset. */
export class AnimatedOffset {
  #element;
  #axis;
  /** @type {number | undefined} */
  #offset;
  /** @type {{animation: Animation, distance: number} | undefined} */
  #slide;

  /**
   * @param {HTMLElement} element
   * @param {Axis} axis
   */
  constructor(element, axis) {
    this.#element = element;
    this.#axis = axis;
  }

  /**
   * @param {number} offset
   * @param {number} [scrolled] How much of the change is cancelled out by scrolling.
   */
  moveTo(offset, scrolled = 0) {
    const from = this.#offset;
    if (from === offset && scrolled === 0) return;
    this.#offset = offset;
    // Not a transform, which would make each row at rest a layer for the compositor to consider.
    this.#element.style[this.#axis.inset] = `${offset}px`;
    if (from === undefined || prefersReducedMotion()) return;

    const progress = this.#slide?.animation.effect?.getComputedTiming().progress ?? 1;
    const distance = from + scrolled - offset + (this.#slide?.distance ?? 0) * (1 - progress);
    this.#slide?.animation.cancel();
    if (Math.abs(distance) < 1) return;
    // Unlike a CSS transition, this goes on when the element is moved within the document.
    const animation = this.#element.animate(
      { transform: [translateAlong(this.#axis, distance), "none"] },
      { duration: SLIDE_MS, easing: EASE_OUT },
    );
    this.#slide = { animation, distance };
  }
}
