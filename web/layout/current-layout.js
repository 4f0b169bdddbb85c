/** @import { Page } from "../page.js" */
import { ChangeDetector } from "../lib/change-detector.js";
import { Cells } from "./cells.js";
import { layout } from "./layout.js";

/** The layout of the board as it is now. It is worked out at the first use after each change. */
export class CurrentLayout {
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
    if (this.#inputs.changed(tree, navigation.card) || !this.#cells) {
      const view = {
        filter: filter.predicate(tree),
        isCollapsed: (/** @type {string} */ list) => collapsed.has(list),
        openCard: navigation.card,
      };
      this.#cells = new Cells(tree, layout(tree, view));
    }
    return this.#cells;
  }
}
