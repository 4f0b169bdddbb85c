export const EASE_OUT = "cubic-bezier(0.2, 0.8, 0.2, 1)";

const SLIDE_MS = 200;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function prefersReducedMotion() {
  return reducedMotion.matches;
}

/** Where an element stands along one axis of its container. It slides there from where it was. */
export class Slider {
  #element;
  #axis;
  /** @type {number | undefined} */
  #offset;
  /** @type {{animation: Animation, distance: number} | undefined} */
  #slide;

  /**
   * @param {HTMLElement} element
   * @param {"X" | "Y"} axis
   */
  constructor(element, axis) {
    this.#element = element;
    this.#axis = axis;
  }

  /**
   * @param {number} offset
   * @param {number} [scrolled] The part of the change that scrolling hides from the eye.
   */
  moveTo(offset, scrolled = 0) {
    const from = this.#offset;
    if (from === offset && scrolled === 0) return;
    this.#offset = offset;
    // Not a transform, which would make each row at rest a layer for the compositor to consider.
    this.#element.style[this.#axis === "X" ? "left" : "top"] = `${offset}px`;
    if (from === undefined || prefersReducedMotion()) return;

    const progress = this.#slide?.animation.effect?.getComputedTiming().progress ?? 1;
    const distance = from + scrolled - offset + (this.#slide?.distance ?? 0) * (1 - progress);
    this.#slide?.animation.cancel();
    if (Math.abs(distance) < 1) return;
    // Unlike a CSS transition, this outlives a change of the element's place in the document.
    const transform = [`translate${this.#axis}(${distance}px)`, "none"];
    const animation = this.#element.animate(
      { transform },
      { duration: SLIDE_MS, easing: EASE_OUT },
    );
    this.#slide = { animation, distance };
  }
}
