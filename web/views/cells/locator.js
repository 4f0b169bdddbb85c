/** @import { Aim } from "../../drag/session.js" */
/** @import { Slot } from "../../layout/cells.js" */
/** @import { CurrentLayout } from "../../layout/current-layout.js" */
/** @import { Box, Point } from "../../lib/geometry.js" */
/** @import { PeerPointer } from "../../model/protocol.js" */
/** @import { CellView } from "./cell-view.js" */
import { fromThousandths } from "../../lib/axis.js";
import { itemAt } from "./slots.js";

/** @typedef {{point: Point, visible: Box}} Spot A point, and the box in which it could be seen. */

/**
 * Finds cells and items on the screen, and scrolls to them. Where an item is in several cells, the
 * optional `cell` argument is the key of the one to prefer.
 */
export class Locator {
  /**
   * Where the view in use puts what is in a cell that it has not drawn, or in none of its cells.
   * @type {((cell?: string) => Spot | undefined) | undefined}
   */
  standIn;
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
   * The notes on the face of a stack, from the top.
   * @param {Slot} slot
   */
  notesOn({ item, cell }) {
    const notes = this.view(cell)?.list.elementOf(item)?.querySelectorAll(".note") ?? [];
    return [...notes].flatMap((note) => itemAt(note) ?? []);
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
   * Where another person points. In another view than theirs, the same card lies somewhere that they
   * do not mean, so that has no answer.
   * @param {PeerPointer | undefined} pointer
   * @param {PeerPointer | undefined} anchor They have none among the lists.
   * @param {string} [cell]
   * @returns {Spot | undefined}
   */
  spotOf(pointer, anchor, cell) {
    if (!anchor) {
      const under = pointer && !this.#layout.arrange ? this.locate(pointer[0], cell) : undefined;
      return pointer && under?.view.spotAt(fromThousandths(under.box, pointer[1], pointer[2]));
    }
    const view = this.view(anchor[0]);
    const row = pointer && view?.list.boxOf(pointer[0]);
    if (row) return view?.spotAt(fromThousandths(row, pointer[1], pointer[2]));
    return view?.spotAt(fromThousandths(view.list.viewport, anchor[1], anchor[2]));
  }

  /**
   * @param {string} item
   * @param {string} [cell]
   */
  reveal(item, cell) {
    for (const { view, box } of this.#boxesAround(item, cell)) view.reveal(box);
  }

  /**
   * @param {string} cell
   * @param {Pick<Aim, "to" | "before">} aim
   */
  revealGap(cell, aim) {
    const view = this.view(cell);
    view?.reveal(view.gapBox(aim));
    if (aim.to && !view?.list.boxOf(aim.to.in)) this.reveal(aim.to.in);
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
