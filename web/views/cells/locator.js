/** @import { CurrentLayout } from "../../layout/current-layout.js" */
/** @import { Box } from "../../lib/geometry.js" */
/** @import { Destination } from "../../model/protocol.js" */
/** @import { CellView } from "./cell-view.js" */

/**
 * Finds cells and items on the screen, and scrolls to them. Where an item is in several cells, the
 * optional `cell` argument is the key of the one to prefer.
 */
export class Locator {
  #layout;
  /** By their cells' keys. @type {Map<string | undefined, CellView>} */
  #views = new Map();

  /** @param {CurrentLayout} layout */
  constructor(layout) {
    this.#layout = layout;
  }

  /** @param {CellView} view */
  add(view) {
    this.#views.set(view.key, view);
  }

  /** @param {CellView} view */
  remove(view) {
    if (this.#views.get(view.key) === view) this.#views.delete(view.key);
  }

  get views() {
    return this.#views.values();
  }

  /** @param {string | undefined} cell */
  view(cell) {
    return this.#views.get(cell);
  }

  /**
   * @param {string} item
   * @param {string} [cell]
   */
  viewShowing(item, cell) {
    return this.view(this.#layout.cells.showing(item, cell)?.key);
  }

  /**
   * @param {string} item
   * @param {string} [cell]
   */
  elementOf(item, cell) {
    const view = this.viewShowing(item, cell);
    const row = view?.list.elementOf(item);
    if (row && (cell === undefined || view?.key === cell)) return row;
    // A note in a stack is in no cell, but on the face of a card that is.
    const card = this.#layout.cells.slotsAround(item, cell).find((slot) => slot.item !== item);
    const face = card && this.view(card.cell)?.list.elementOf(card.item);
    const note = face?.querySelector(`.note[data-item="${CSS.escape(item)}"]`);
    return note instanceof HTMLElement ? note : row;
  }

  /**
   * Where an item is. For one that is not shown, it is where the nearest item that holds it is.
   * @param {string} item
   * @param {string} [cell]
   * @returns {{item: string, view: CellView, box: Box} | undefined}
   */
  locate(item, cell) {
    for (const found of this.#boxesAround(item, cell)) return found;
    return undefined;
  }

  /**
   * @param {string} item
   * @param {string} [cell]
   */
  reveal(item, cell) {
    for (const { view, box } of this.#boxesAround(item, cell)) view.list.reveal(box);
  }

  /**
   * @param {string} cell
   * @param {Destination} to
   */
  revealGap(cell, to) {
    const view = this.view(cell);
    view?.list.reveal(view.gapBox(to));
    this.reveal(to.in);
  }

  /**
   * @param {string} item
   * @param {string} [cell]
   */
  *#boxesAround(item, cell) {
    for (const slot of this.#layout.cells.slotsAround(item, cell)) {
      const view = this.view(slot.cell);
      const box = view?.list.boxOf(slot.item);
      if (view && box) yield { item: slot.item, view, box };
    }
  }
}
