/** @import { Frames } from "../lib/frames.js" */
/** @import { Point } from "../lib/geometry.js" */
/** @import { PeerPointer } from "../model/protocol.js" */
/** @import { Preferences } from "../sync/preferences.js" */
/** @import { Aim, Drag, DragSession } from "./session.js" */
import { CADENCES } from "../sync/preferences.js";
import { DwellDetector } from "./dwell.js";
import { EdgeScroller } from "./edge-scroller.js";
import { isSameAim } from "./session.js";

/**
 * What a drop target finds under a pointer.
 * @typedef {object} Hit
 * @property {Aim | null} aim
 * @property {string} [middleOf] The card that dwelling here would aim into.
 * @property {() => void} [onDwell] Runs once if the pointer dwells here.
 * @property {PeerPointer} [at]
 * @property {PeerPointer} [anchor]
 * @property {{x?: HTMLElement, y?: HTMLElement}} [scrollers] What scrolls when its edge is near.
 */
/** @typedef {Pick<Drag, "items" | "outside" | "isList" | "origin">} Payload What is being dragged. */
/** @typedef {(payload: Payload, point: Point, hitOuter: () => Hit) => Hit} HitTest */

/** The elements that take drops. In each frame, the one under the pointer sets the drag's aim. */
export class DropTargets {
  #services;
  /** @type {WeakMap<Element, HitTest>} */
  #targets = new WeakMap();
  #edgeScroller = new EdgeScroller();
  /** @type {{aim: Aim | null, since: number}} */
  #candidate = { aim: null, since: 0 };
  #dwell = new DwellDetector();

  /** @param {{drags: DragSession, frames: Frames, preferences: Preferences}} services */
  constructor(services) {
    this.#services = services;
    services.frames.beforeDraw.on((time) => this.#follow(time));
    services.drags.ended.on(() => {
      this.#dwell = new DwellDetector();
      this.#edgeScroller = new EdgeScroller();
    });
  }

  /**
   * Makes an element a drop target for as long as it lives. The innermost target answers.
   * @param {Element} element
   * @param {HitTest} hitTest
   */
  register(element, hitTest) {
    this.#targets.set(element, hitTest);
  }

  /**
   * Where content from outside would land if it were let go at a point.
   * @param {Point} point
   */
  destinationAt(point) {
    return this.#hit({ items: [], outside: [], isList: false }, point).aim?.to ?? undefined;
  }

  /** Aims where the pointer is without the usual delay, for a drop that is about to happen. */
  aimNow() {
    const { drags } = this.#services;
    const drag = drags.current;
    if (!drag?.point) return;
    const hit = this.#hit(drag, drag.point);
    if (!isStillInside(drag, hit)) drags.aimAt(hit.aim);
  }

  /** @param {number} time */
  #follow(time) {
    const { drags, frames, preferences } = this.#services;
    const drag = drags.current;
    if (!drag?.point) return;
    // Time alone changes the aim: by dwelling, by the cadence's delay, and by scrolling.
    frames.request();
    const hit = this.#hit(drag, drag.point);
    drag.at = hit.at;
    drag.anchor = hit.anchor;
    const isScrolling = this.#edgeScroller.step(hit.scrollers ?? {}, drag.point, time);
    const over = isScrolling ? undefined : (hit.middleOf ?? hit.onDwell);
    if (this.#dwell.step(drag.point, over, time)) {
      hit.onDwell?.();
      if (hit.middleOf) drags.aimAt({ zone: "card", to: { in: hit.middleOf } });
    }
    if (isStillInside(drag, hit)) return;

    if (!isSameAim(hit.aim, this.#candidate.aim)) this.#candidate = { aim: hit.aim, since: time };
    const delay = hit.aim?.zone === "gap" ? CADENCES[preferences.cadence] : 0;
    if (time - this.#candidate.since >= delay) drags.aimAt(hit.aim);
  }

  /**
   * @param {Payload} payload
   * @param {Point} point
   * @param {Element | null} [from]
   * @returns {Hit}
   */
  #hit(payload, point, from = document.elementFromPoint(point.x, point.y)) {
    for (let over = from; over; over = over.parentElement) {
      const hitTest = this.#targets.get(over);
      const outer = over.parentElement;
      if (hitTest) return hitTest(payload, point, () => this.#hit(payload, point, outer));
    }
    return { aim: null };
  }
}

/**
 * Once a card is highlighted, it stays so for as long as the pointer is on its middle.
 * @param {Drag} drag
 * @param {Hit} hit
 */
function isStillInside({ aim }, { middleOf }) {
  return aim?.zone === "card" && aim.to?.in === middleOf;
}
