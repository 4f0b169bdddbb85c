/** @import { Target } from "../actions/registry.js" */
/** @import { Point } from "../lib/geometry.js" */
/** @import { Page } from "../page.js" */
import { closest } from "../lib/dom.js";
import { pointOf } from "../lib/geometry.js";
import { itemAt } from "../views/cells/slots.js";

/** What a person means by a key: what is under the mouse, or what has the focus if that moved last. */
export class Pointing {
  /** Where the pointer is, unless keys have moved the focus since. @type {Point | undefined} */
  point;
  #isMouseAhead = false;
  #services;

  /** @param {Pick<Page, "navigation" | "selection" | "store">} services */
  constructor(services) {
    this.#services = services;
    addEventListener("pointermove", (event) => {
      this.point = pointOf(event);
      this.#isMouseAhead = event.pointerType === "mouse";
    });
    addEventListener("keydown", ({ key }) => {
      if (/^(Arrow|Tab|Home|End)/.test(key)) this.point = undefined;
    });
    addEventListener("focusin", () => {
      this.#isMouseAhead = false;
    });
    document.documentElement.addEventListener("pointerleave", () => {
      this.#isMouseAhead = false;
    });
  }

  /** The card under the mouse, or else the focused card or list's title. */
  get handle() {
    const focused = closest(document.activeElement, ".card, .list-title, button");
    return (
      closest(this.#hovered, ".card") ?? (focused?.matches(".card, .list-title") ? focused : null)
    );
  }

  /** The selection, or else the card that is pointed at. */
  get cards() {
    const { selection, store } = this.#services;
    if (selection.size > 0) return selection.cards;
    const id = itemAt(this.handle);
    return id && store.tree.item(id)?.kind === "card" ? [id] : [];
  }

  get list() {
    const id = itemAt(this.#hovered) ?? itemAt(document.activeElement);
    return this.#services.store.tree.listOf(id ?? "");
  }

  /** For the palette, which also takes the open card. @returns {Target} */
  get target() {
    const { navigation, store } = this.#services;
    const pointed = this.cards;
    const cards = pointed.length === 0 && navigation.card ? [navigation.card] : pointed;
    return { cards, list: store.tree.listOf(cards[0] ?? "") ?? this.list };
  }

  get #hovered() {
    const { point } = this;
    return point && this.#isMouseAhead ? document.elementFromPoint(point.x, point.y) : null;
  }
}
