/** @import { Point } from "../lib/geometry.js" */
/** @import { Page } from "../page.js" */
import { closest } from "../lib/dom.js";
import { distance, pointOf } from "../lib/geometry.js";
import { itemAt, slotAt } from "../views/cells/slots.js";

const MOUSE_TRAVEL = 5;
const TOUCH_HOLD_MS = 250;
/** A finger that moves further than this is swiping, not holding or tapping. */
const TOUCH_SLOP = 8;

/**
 * @typedef {object} Press
 * @property {number} pointerId
 * @property {string} item
 * @property {string} [cell]
 * @property {Point} start
 * @property {boolean} isMouse
 * @property {boolean} hasLifted
 * @property {AbortController} ended
 */

/** Feeds the drag session from a mouse, a pen or fingers. */
export class PointerInput {
  #services;
  /** @type {Press | null} */
  #press = null;
  #swallowsClick = false;

  /** @param {Pick<Page, "drags" | "dropTargets" | "selection">} services */
  constructor(services) {
    this.#services = services;
    addEventListener("pointerdown", (event) => this.#down(event));
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#up(event));
    addEventListener("pointercancel", (event) => this.#abort(event));
    addEventListener("click", (event) => this.#click(event), true);
    addEventListener("contextmenu", (event) => this.#contextMenu(event), true);
    // Safari lets a page stop a scroll only if it was listening before the touch (WebKit bug 184250).
    addEventListener("touchmove", this.#preventScrolling, { passive: false });
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const { drags } = this.#services;
    if (this.#press?.hasLifted && event.pointerId !== this.#press.pointerId)
      return this.#watchTap(event);
    this.#release();
    this.#swallowsClick = false;
    drags.cancel();

    const handle = closest(
      event.target,
      "[data-handle], button, a:not(.card-title a), input, textarea, [draggable=true]",
    );
    const item = handle?.matches("[data-handle]") ? itemAt(handle) : undefined;
    if (!item || event.button !== 0 || !event.isPrimary || !drags.canLift(item)) return;
    const ended = new AbortController();
    const press = {
      pointerId: event.pointerId,
      item,
      cell: slotAt(handle)?.cell,
      start: pointOf(event),
      isMouse: event.pointerType === "mouse",
      hasLifted: false,
      ended,
    };
    this.#press = press;
    if (press.isMouse) return;

    const timer = setTimeout(() => this.#lift(press, "touch"), TOUCH_HOLD_MS);
    ended.signal.addEventListener("abort", () => clearTimeout(timer));
    // Touch events go to the first element touched, even if someone's move has removed it.
    event.target?.addEventListener("touchmove", this.#preventScrolling, {
      passive: false,
      signal: ended.signal,
    });
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.pointerId !== event.pointerId) return;
    const { isMouse } = press;
    if (!press.hasLifted) {
      const travel = distance(press.start, pointOf(event));
      if (isMouse && travel >= MOUSE_TRAVEL) this.#lift(press, "mouse");
      else if (!isMouse && travel > TOUCH_SLOP) this.#release();
    }
    if (press.hasLifted) this.#track(event);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (this.#press?.pointerId !== event.pointerId) return;
    if (this.#press.hasLifted) {
      this.#track(event);
      this.#services.dropTargets.aimNow();
      this.#services.drags.drop();
      this.#swallowsClick = true;
    }
    this.#release();
  }

  /** @param {PointerEvent} event */
  #abort(event) {
    if (this.#press?.pointerId === event.pointerId) this.#release();
  }

  /**
   * @param {Press} press
   * @param {"mouse" | "touch"} input
   */
  #lift(press, input) {
    const { drags, selection } = this.#services;
    press.hasLifted = drags.lift(input, {
      items: selection.including(press.item),
      point: press.start,
      origin: press.cell,
    });
    if (!press.hasLifted) return this.#release();
    getSelection()?.removeAllRanges();
    // This stops hover effects on whatever the drag passes over.
    if (input === "mouse") document.body.setPointerCapture(press.pointerId);
  }

  /** @param {PointerEvent} event */
  #track(event) {
    const { drags } = this.#services;
    if (!drags.current) return;
    drags.current.point = pointOf(event);
    if (event.pointerType === "mouse") drags.askCopy(event.altKey);
  }

  /**
   * A tap with a second finger adds a card or presses a button. Browsers make no click of it.
   * @param {PointerEvent} down
   */
  #watchTap(down) {
    /** @param {PointerEvent} up */
    const onUp = (up) => {
      if (up.pointerId !== down.pointerId) return;
      removeEventListener("pointerup", onUp);
      if (distance(pointOf(down), pointOf(up)) > TOUCH_SLOP) return;
      closest(down.target, ".drag-bar button")?.click();
      this.#services.drags.add(itemAt(down.target));
    };
    addEventListener("pointerup", onUp, { signal: this.#press?.ended.signal });
  }

  #release() {
    if (this.#press?.hasLifted) this.#services.drags.cancel();
    this.#press?.ended.abort();
    this.#press = null;
  }

  /** @param {MouseEvent} event */
  #click(event) {
    // A click that comes from the keyboard has a `detail` of 0.
    if (!this.#swallowsClick || event.detail === 0) return;
    this.#swallowsClick = false;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {Event} event A long press also asks for the context menu. */
  #contextMenu(event) {
    if (!this.#press || (this.#press.isMouse && !this.#press.hasLifted)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {Event} event */
  #preventScrolling = (event) => {
    if (this.#press?.hasLifted && event.cancelable) event.preventDefault();
  };
}
