/** @import { Page } from "../page.js" */
import { Signal } from "../lib/signal.js";
import { inBoardOrder } from "../model/places.js";

/** The cards that are lifted and changed together. */
export class Selection {
  changed = new Signal();
  #store;
  #layout;
  /** @type {Set<string>} */
  #ids = new Set();
  /** Where a range begins. @type {string | undefined} */
  #anchor;

  /** @param {Pick<Page, "store" | "filter" | "layout">} services */
  constructor({ store, filter, layout }) {
    this.#store = store;
    this.#layout = layout;
    filter.changed.on(() => this.clear());
    store.changed.on(() => {
      const { tree } = store;
      for (const id of this.#ids) if (!tree.item(id) || tree.isArchived(id)) this.#ids.delete(id);
    });
  }

  get size() {
    return this.#ids.size;
  }

  /** In the board's order. */
  get cards() {
    return inBoardOrder(this.#store.tree, this.#ids);
  }

  /** @param {string} id */
  has(id) {
    return this.#ids.has(id);
  }

  /**
   * The cards that a command on this card affects: the selection if it is selected, or else itself.
   * @param {string} id
   */
  including(id) {
    return this.has(id) ? this.cards : [id];
  }

  /** @param {string} id */
  toggle(id) {
    if (!this.#ids.delete(id)) this.#ids.add(id);
    this.#anchor = id;
    this.changed.emit();
  }

  /**
   * Adds every shown card between two of one list. Across lists, it adds only the second.
   * @param {string} id
   * @param {string} [from]
   */
  extendTo(id, from = this.#anchor) {
    const { cells } = this.#layout;
    const shared = cells.all.find(({ items }) => items.includes(id) && items.includes(from ?? id));
    const siblings = (shared ?? cells.showing(id))?.items ?? [];
    const ends = [from ?? id, id].map((end) => siblings.indexOf(end)).filter((index) => index >= 0);
    this.#anchor = id;
    this.add(siblings.slice(Math.min(...ends), Math.max(...ends) + 1));
  }

  /** @param {readonly string[]} ids Those of lists, which are rows of the table too, are left out. */
  add(ids) {
    for (const id of ids) if (this.#store.tree.item(id)?.kind !== "list") this.#ids.add(id);
    this.changed.emit();
  }

  clear() {
    this.#ids.clear();
    this.#anchor = undefined;
    this.changed.emit();
  }
}
