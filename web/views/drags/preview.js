/** @import { Drag } from "../../drag/session.js" */
/** @import { Box, Point } from "../../lib/geometry.js" */
/** @import { Page } from "../../page.js" */

import { formatNumber } from "../../language/text.js";
import { INLINE, slice } from "../../lib/axis.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { fill, h, setAttribute } from "../../lib/dom.js";
import { clamp, translate } from "../../lib/geometry.js";
import { EASE_OUT, prefersReducedMotion } from "../../lib/motion.js";
import { titleOf } from "../../model/words.js";
import { slotAt } from "../cells/slots.js";
import { Badge } from "./badge.js";
import { dragWords } from "./drag-words.js";

/**
 * @typedef {Pick<Page, "drags" | "frames" | "identity" | "landing" | "layout" | "locator" | "presence"
 *   | "store">} PreviewNeeds
 */

const FLIGHT_MS = 220;
const WIDEST_CARD = 300;
/** What a copy of an element must not have, or it would pass for the item itself. */
const IDENTIFYING = [
  "data-item",
  "tabindex",
  "role",
  "data-lifted",
  "data-selected",
  "data-open",
  "data-held",
  "data-color",
  "data-arriving",
];

/** This page's own drag: a raised copy of the card that follows the pointer, with a badge. */
export class Preview {
  #services;
  #drag;
  #body = h("div", { class: "preview-body" });
  #count = h("span", { class: "preview-count" });
  #badge = new Badge();
  #width = 0;
  #countInputs = new ChangeDetector();
  /** From the element's corner to the pointer. @type {Point} */
  #grab = { x: 0, y: 0 };
  /** @type {Point} */
  #position = { x: 0, y: 0 };
  /** The item that the preview is a picture of. */
  #face;
  /** The key of the cell that it was lifted from. */
  origin;

  /**
   * @param {PreviewNeeds} services
   * @param {Drag} drag
   */
  constructor(services, drag) {
    this.#services = services;
    this.#drag = drag;
    const color = services.presence.peers.get(services.store.peer)?.color;
    this.element = h(
      "div",
      { class: "preview", "data-input": drag.input, "data-color": color },
      this.#badge.element,
    );
    const { point } = drag;
    const grabbed = point ? document.elementFromPoint(point.x, point.y) : document.activeElement;
    this.origin = slotAt(grabbed)?.cell;
    const isGrabbed = (/** @type {string} */ id) =>
      services.locator.elementOf(id, this.origin)?.contains(grabbed);
    this.#face = drag.items.find(isGrabbed) ?? drag.items[0];
    // The browser draws a native drag's picture itself.
    if (drag.input !== "native") this.#copyFace();
  }

  /** @param {number} windowWidth */
  draw(windowWidth) {
    const { items, point, aim } = this.#drag;
    if (this.#countInputs.changed(items)) {
      fill(this.#count, items.length > 1 && formatNumber(items.length));
      setAttribute(this.element, "data-stack", items.length > 1 && Math.min(items.length, 3));
    }
    setAttribute(this.element, "data-zone", aim?.edit?.fields?.due ? "day" : aim?.zone);
    const { outcome } = this.#services.drags;
    setAttribute(this.element, "data-operation", outcome.operation);
    const { store, identity } = this.#services;
    const words = dragWords(
      store.tree,
      { edit: aim?.edit, effects: outcome.effects },
      identity.name,
    );
    this.#badge.draw(this.#drag, outcome, words);
    this.#position = point
      ? { x: point.x - this.#grab.x, y: point.y - this.#grab.y }
      : this.#keyboardPosition();
    this.element.style.transform = translate(this.#position);
    this.#badge.keepOnScreen({ ...this.#position, width: this.#width, height: 0 }, windowWidth);
  }

  /**
   * Flies to where the drop landed, or back to where it came from, and leaves.
   * @param {string[]} landed
   */
  async finish(landed) {
    const { locator, landing, frames } = this.#services;
    const target = landed[this.#drag.items.indexOf(this.#face)] ?? this.#face;
    if (this.#drag.input === "native" || prefersReducedMotion()) return this.element.remove();
    landing.add(target);
    frames.flush();
    const place = locator.locate(target, landed.length > 0 ? this.#drag.aim?.cell : this.origin);
    const isHidden = place?.item !== target;
    this.#badge.element.remove();
    this.element.classList.add("landing");
    const from = { transform: translate(this.#position) };
    const to = {
      transform: `${translate(place ? this.#alignedWith(place.box) : this.#position)}${isHidden ? " scale(0.8)" : ""}`,
      opacity: isHidden ? 0 : 1,
    };
    await this.element.animate([from, to], {
      duration: FLIGHT_MS,
      easing: EASE_OUT,
      fill: "forwards",
    }).finished;
    landing.delete(target);
    frames.flush();
    this.element.remove();
  }

  #copyFace() {
    const { locator, layout, store } = this.#services;
    const source = locator.elementOf(this.#face, this.origin);
    const box = source?.getBoundingClientRect() ?? {
      ...(this.#drag.point ?? this.#position),
      width: WIDEST_CARD,
      height: 0,
    };
    // A row of the table is too wide to carry.
    const copy =
      source && source.getAttribute("role") !== "row"
        ? anonymousCopy(source)
        : h("div", { class: "card card-face" }, titleOf(store.tree, this.#face));
    const width = this.#drag.isList ? box.width : Math.min(box.width, WIDEST_CARD);
    const { x, y } = this.#drag.point ?? box;
    this.#grab = { x: ((x - box.x) * width) / box.width, y: y - box.y };
    this.#width = width;
    this.#position = this.#alignedWith(box);
    this.element.style.width = `${width}px`;
    if (this.#drag.isList) {
      copy.style.height = `${box.height}px`;
      // A copy does not keep its scroll position, and only the cards in view are there to show.
      const scrolled = locator.view(layout.cells.headedBy(this.#face)?.key)?.list.scroller
        .scrollTop;
      /** @type {HTMLElement | null} */ (copy.querySelector(".lane"))?.style.setProperty(
        "top",
        `-${scrolled}px`,
      );
    }
    this.element.style.transform = translate(this.#position);
    this.#body.style.transformOrigin = `${this.#grab.x}px ${this.#grab.y}px`;
    this.#body.append(copy, this.#count);
    this.element.prepend(this.#body);
  }

  /** @returns {Point} */
  #keyboardPosition() {
    const { locator, drags } = this.#services;
    const { aim } = this.#drag;
    /** @type {Box | undefined} */
    let box = locator.locate(this.#face, this.origin)?.box;
    if (aim?.zone === "archive")
      box = document.querySelector(".archive-zone")?.getBoundingClientRect();
    else if (aim?.to && aim.zone === "card") box = locator.locate(aim.to.in)?.box;
    else if (aim && !drags.isInPlace) box = locator.view(aim.cell)?.gapBox(aim);
    if (!box) return this.#position;
    const inset = aim?.zone === "gap" ? 0 : clamp(box.height * 0.7, 0, 60);
    return { x: this.#alignedWith(box, 6 + inset / 2).x, y: box.y - 4 + inset };
  }

  /**
   * The position at which the preview starts where a box does, in the direction of reading.
   * @param {Box} box
   * @param {number} [indent]
   * @returns {Point}
   */
  #alignedWith(box, indent = 0) {
    return slice(INLINE, box, indent, this.#width);
  }
}

/** @param {HTMLElement} source */
function anonymousCopy(source) {
  const copy = /** @type {HTMLElement} */ (source.cloneNode(true));
  copy.style.inset = "0";
  copy.inert = true;
  for (const part of [copy, ...copy.querySelectorAll("[data-item]")]) {
    for (const name of IDENTIFYING) part.removeAttribute(name);
  }
  for (const names of copy.querySelectorAll(".holders")) names.remove();
  return copy;
}
