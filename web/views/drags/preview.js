/** @import { Drag } from "../../drag/session.js" */
/** @import { Box, Point } from "../../lib/geometry.js" */
/** @import { Page } from "../../page.js" */
import { fill, h, setAttribute } from "../../lib/dom.js";
import { clamp, translate } from "../../lib/geometry.js";
import { Inputs } from "../../lib/inputs.js";
import { EASE_OUT, prefersReducedMotion } from "../../lib/motion.js";
import { ARCHIVE } from "../../model/protocol.js";
import { titleOf } from "../../model/words.js";
import { icon } from "../widgets/icons.js";

const FLIGHT_MS = 220;
const WIDEST_CARD = 300;
const BADGE_MARGIN = 6;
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

/** What this page's person has in hand: the card itself, raised, with a badge for the proposal. */
export class Preview {
  #page;
  #drag;
  #body = h("div", { class: "preview-body" });
  #count = h("span", { class: "preview-count" });
  #badge = h("div", { class: "badge" });
  #badgeWidth = 0;
  #badgeInputs = new Inputs();
  #countInputs = new Inputs();
  /** From the element's corner to the pointer. @type {Point} */
  #grab = { x: 0, y: 0 };
  /** @type {Point} */
  #position = { x: 0, y: 0 };
  /** The item that the preview is a picture of. */
  #face;

  /**
   * @param {Page} page
   * @param {Drag} drag
   */
  constructor(page, drag) {
    this.#page = page;
    this.#drag = drag;
    const color = page.presence.peers.get(page.store.peer)?.color;
    this.element = h(
      "div",
      { class: "preview", "data-input": drag.input, "data-color": color },
      this.#badge,
    );
    this.#face = drag.items.find((id) => this.#isGrabbed(id)) ?? drag.items[0];
    // The browser draws a native drag's picture itself.
    if (drag.input !== "native") this.#copyFace();
  }

  draw() {
    const { items, point, aim } = this.#drag;
    if (this.#countInputs.changed(items)) {
      fill(this.#count, items.length > 1 && String(items.length));
      setAttribute(this.element, "data-stack", items.length > 1 && Math.min(items.length, 3));
    }
    setAttribute(this.element, "data-zone", aim?.zone);
    this.#drawBadge();
    this.#position = point
      ? { x: point.x - this.#grab.x, y: point.y - this.#grab.y }
      : this.#keyboardPosition();
    this.element.style.transform = translate(this.#position);
    this.#keepBadgeOnScreen();
  }

  /**
   * Flies to where the drop landed, or back to where it came from, and leaves.
   * @param {string[]} landed
   */
  async finish(landed) {
    const { scene, frames } = this.#page;
    const target = landed[this.#drag.items.indexOf(this.#face)] ?? this.#face;
    if (this.#drag.input === "native" || prefersReducedMotion()) return this.element.remove();
    scene.arriving.add(target);
    frames.flush();
    const place = scene.locate(target);
    const isSwallowed = place?.id !== target;
    this.#badge.remove();
    this.element.classList.add("landing");
    const from = { transform: translate(this.#position) };
    const to = {
      transform: `${translate(place?.box ?? this.#position)}${isSwallowed ? " scale(0.8)" : ""}`,
      opacity: isSwallowed ? 0 : 1,
    };
    await this.element.animate([from, to], {
      duration: FLIGHT_MS,
      easing: EASE_OUT,
      fill: "forwards",
    }).finished;
    scene.arriving.delete(target);
    frames.flush();
    this.element.remove();
  }

  /** @param {string} id */
  #isGrabbed(id) {
    const { point } = this.#drag;
    const element = this.#page.scene.elementOf(id);
    return element?.contains(
      point ? document.elementFromPoint(point.x, point.y) : document.activeElement,
    );
  }

  #copyFace() {
    const { scene, store } = this.#page;
    const source = scene.elementOf(this.#face);
    const box = source?.getBoundingClientRect() ?? {
      ...(this.#drag.point ?? this.#position),
      width: WIDEST_CARD,
      height: 0,
    };
    const copy = source
      ? anonymousCopy(source)
      : h("div", { class: "card card-face" }, titleOf(store.tree, this.#face));
    const width = this.#drag.isList ? box.width : Math.min(box.width, WIDEST_CARD);
    const { x, y } = this.#drag.point ?? box;
    this.#grab = { x: ((x - box.x) * width) / box.width, y: y - box.y };
    this.#position = box;
    this.element.style.width = `${width}px`;
    if (this.#drag.isList) {
      copy.style.height = `${box.height}px`;
      // A copy does not keep its scroll position, and only the cards in view are there to show.
      const scrolled = scene.lanes.get(this.#face)?.scroller.scrollTop;
      /** @type {HTMLElement | null} */ (copy.querySelector(".lane"))?.style.setProperty(
        "top",
        `-${scrolled}px`,
      );
    }
    this.element.style.transform = translate(box);
    this.#body.style.transformOrigin = `${this.#grab.x}px ${this.#grab.y}px`;
    this.#body.append(copy, this.#count);
    this.element.prepend(this.#body);
  }

  /** @returns {Point} */
  #keyboardPosition() {
    const { scene, drags } = this.#page;
    const { aim } = this.#drag;
    /** @type {Box | undefined} */
    let box = scene.locate(this.#face)?.box;
    if (aim?.zone === "archive")
      box = document.querySelector(".archive-zone")?.getBoundingClientRect();
    else if (aim?.to && aim.zone === "card") box = scene.locate(aim.to.in)?.box;
    else if (aim?.to && !drags.isInPlace) box = scene.lanes.get(aim.to.in)?.gapBox(aim.to);
    if (!box) return this.#position;
    const inset = aim?.zone === "gap" ? 0 : clamp(box.height * 0.7, 0, 60);
    return { x: box.x + 6 + inset / 2, y: box.y - 4 + inset };
  }

  #keepBadgeOnScreen() {
    const rightmost = this.#page.scene.windowWidth - this.#badgeWidth - BADGE_MARGIN;
    const { x } = this.#position;
    this.#badge.style.left = `${Math.round(clamp(x + BADGE_MARGIN, BADGE_MARGIN, rightmost) - x)}px`;
  }

  #drawBadge() {
    const { aim } = this.#drag;
    const { operation, reason } = this.#page.drags.verdict;
    if (!this.#badgeInputs.changed(operation, reason, aim?.zone, aim?.action?.label)) return;
    setAttribute(this.element, "data-operation", operation);
    setAttribute(this.#badge, "data-problem", reason !== undefined);
    const isOutside = this.#drag.outside.length > 0;
    if (reason) fill(this.#badge, icon(operation === "forbidden" ? "forbidden" : "alert"), reason);
    else if (aim?.action) fill(this.#badge, icon("card"), aim.action.label);
    else if (aim?.to?.in === ARCHIVE) fill(this.#badge, icon("archive"), "Archive");
    else if (aim?.zone === "cover") fill(this.#badge, icon("image"), "Use as the cover");
    else if (aim?.zone === "card" || aim?.zone === "panel") {
      fill(
        this.#badge,
        icon(operation === "copy" ? "plus" : "into"),
        isOutside ? "Add to this card" : `${operation === "copy" ? "Copy as" : "Make"} a subcard`,
      );
    } else if (operation === "copy") fill(this.#badge, icon("plus"), "Copy");
    else fill(this.#badge);
    this.#badgeWidth = this.#badge.firstChild ? this.#badge.offsetWidth : 0;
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
