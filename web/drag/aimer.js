/** @import { Frames } from "../lib/frames.js" */
/** @import { Point } from "../lib/geometry.js" */
/** @import { PeerPointer } from "../model/protocol.js" */
/** @import { Preferences } from "../sync/preferences.js" */
/** @import { Aim, Drag, DragSession } from "./session.js" */
import { distance } from "../lib/geometry.js";
import { CADENCES } from "../sync/preferences.js";
import { EdgeScroller } from "./edge-scroller.js";
import { isSameAim } from "./session.js";

/**
 * A drop target's answer to a pointer.
 * @typedef {object} Hit
 * @property {Aim | null} aim
 * @property {string} [middleOf] The card that resting here would aim into.
 * @property {() => void} [onRest] Runs once if the pointer rests here.
 * @property {PeerPointer} [at]
 * @property {{x?: HTMLElement, y?: HTMLElement}} [scrollers] What scrolls when its edge is near.
 */
/** @typedef {Pick<Drag, "items" | "outside" | "isList">} Load */
/** @typedef {(load: Load, point: Point) => Hit} Target */

/** A pointer rests once it has stayed within this many pixels for this long. */
const REST = { radius: 6, ms: 500 };

/** Turns where a pointer is, and for how long, into the drag's aim. */
export class Aimer {
  #services;
  /** @type {WeakMap<Element, Target>} */
  #targets = new WeakMap();
  #edgeScroller = new EdgeScroller();
  /** @type {{aim: Aim | null, since: number}} */
  #candidate = { aim: null, since: 0 };
  /** @type {{point: Point, over: unknown, since: number, isSpent: boolean} | undefined} */
  #rest;

  /** @param {{drags: DragSession, frames: Frames, preferences: Preferences}} services */
  constructor(services) {
    this.#services = services;
    services.frames.beforeDraw.on((time) => this.#follow(time));
    services.drags.ended.on(() => {
      this.#rest = undefined;
      this.#edgeScroller = new EdgeScroller();
    });
  }

  /**
   * Makes an element a drop target for as long as it lives. The innermost target answers.
   * @param {Element} element
   * @param {Target} target
   */
  register(element, target) {
    this.#targets.set(element, target);
  }

  /**
   * Where content from outside would land if it were let go at a point.
   * @param {Point} point
   */
  destinationAt(point) {
    return this.#hit({ items: [], outside: [], isList: false }, point).aim?.to ?? undefined;
  }

  /** Aims where the pointer is now, whatever the cadence, since it is about to let go. */
  settle() {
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
    // Time alone changes the aim: by resting, by the cadence, and by scrolling.
    frames.request();
    const hit = this.#hit(drag, drag.point);
    drag.at = hit.at;
    const isScrolling = this.#edgeScroller.step(hit.scrollers ?? {}, drag.point, time);
    if (
      this.#comesToRest(drag.point, isScrolling ? undefined : (hit.middleOf ?? hit.onRest), time)
    ) {
      hit.onRest?.();
      if (hit.middleOf) drags.aimAt({ zone: "card", to: { in: hit.middleOf } });
    }
    if (isStillInside(drag, hit)) return;

    if (!isSameAim(hit.aim, this.#candidate.aim)) this.#candidate = { aim: hit.aim, since: time };
    const delay = hit.aim?.zone === "gap" ? CADENCES[preferences.cadence] : 0;
    if (time - this.#candidate.since >= delay) drags.aimAt(hit.aim);
  }

  /**
   * True once for each rest.
   * @param {Point} point
   * @param {unknown} over
   * @param {number} time
   */
  #comesToRest(point, over, time) {
    const rest = this.#rest;
    if (
      !rest ||
      over !== rest.over ||
      (!rest.isSpent && distance(point, rest.point) > REST.radius)
    ) {
      this.#rest = { point, over, since: time, isSpent: false };
      return false;
    }
    if (!over || rest.isSpent || time - rest.since < REST.ms) return false;
    rest.isSpent = true;
    return true;
  }

  /**
   * @param {Load} load
   * @param {Point} point
   * @returns {Hit}
   */
  #hit(load, point) {
    for (let over = document.elementFromPoint(point.x, point.y); over; over = over.parentElement) {
      const target = this.#targets.get(over);
      if (target) return target(load, point);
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
