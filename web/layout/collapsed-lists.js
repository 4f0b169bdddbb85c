/** @import { Filter } from "../model/filter.js" */
import { Records } from "../lib/records.js";
import { Signal } from "../lib/signal.js";

/** The lists that this browser shows as narrow strips. Nobody else's board changes. */
export class CollapsedLists {
  changed = new Signal();
  /** @type {Records<string[]>} */
  #records = new Records("collapsed");
  #board;
  #filter;
  #ids;

  /** @param {{id: string, filter: Filter}} services */
  constructor({ id, filter }) {
    this.#board = id;
    this.#filter = filter;
    this.#ids = new Set(this.#records.get(id));
  }

  /** A search looks everywhere, so all lists are open for as long as it lasts. */
  get isSuspended() {
    return this.#filter.text.trim() !== "";
  }

  /** @param {string} list */
  has(list) {
    return this.#ids.has(list) && !this.isSuspended;
  }

  /** @param {string} list */
  toggle(list) {
    if (!this.#ids.delete(list)) this.#ids.add(list);
    this.#records.set(this.#board, [...this.#ids]);
    this.changed.emit();
  }
}
