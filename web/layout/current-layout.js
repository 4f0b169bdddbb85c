/** @import { Page } from "../page.js" */
/** @import { Arrangement, Cell } from "./layout.js" */
import { ChangeDetector } from "../lib/change-detector.js";
import { Signal } from "../lib/signal.js";
import { Cells } from "./cells.js";
import { layout } from "./layout.js";

/** The layout of the board as it is now. It is worked out at the first use after each change. */
export class CurrentLayout {
  /** That of the view in use, unless it is the lists. @type {Arrangement | undefined} */
  arrange;
  /** A step led to a cell that is not shown, such as a day of next month. @type {Signal<string>} */
  missed = new Signal();
  #services;
  #inputs = new ChangeDetector();
  /** @type {Cells | undefined} */
  #cells;

  /** @param {Pick<Page, "collapsed" | "store" | "filter" | "navigation">} services */
  constructor(services) {
    this.#services = services;
    const { collapsed, filter, store } = services;
    // Submitting a drop exempts its cards from the filter.
    for (const signal of [filter.changed, filter.learned, collapsed.changed, store.submitted]) {
      signal.on(() => {
        this.#cells = undefined;
      });
    }
  }

  get cells() {
    const { store, filter, collapsed, navigation } = this.#services;
    const { tree } = store;
    const { arrange } = this;
    if (this.#inputs.changed(tree, navigation.card, arrange) || !this.#cells) {
      const view = {
        filter: filter.predicate(tree),
        isCollapsed: (/** @type {string} */ list) => collapsed.has(list),
        openCard: navigation.card,
        arrange,
      };
      const cells = layout(tree, view);
      if (arrange) for (const cell of cells) keepItems(cell, this.#cells?.get(cell.key));
      this.#cells = new Cells(tree, cells);
    }
    return this.#cells;
  }

  /**
   * The cell with a key. The view may turn to it first.
   * @param {string | undefined} key
   */
  reach(key) {
    if (key && !this.cells.get(key)) this.missed.emit(key);
    return this.cells.get(key);
  }
}

/**
 * Views tell by the identity of `items` that a cell needs no work.
 * @param {Cell} cell
 * @param {Cell | undefined} before
 */
function keepItems(cell, before) {
  const { items } = cell;
  if (before?.items.length === items.length && before.items.every((id, at) => id === items[at]))
    cell.items = before.items;
}
