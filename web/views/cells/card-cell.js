/** @import { Page } from "../../page.js" */
/** @import { QuickAddNeeds } from "../menus/quick-add.js" */
/** @import { CellViewNeeds } from "./cell-view.js" */
/** @import { RowView } from "./virtual-list.js" */
import { h, setAttribute } from "../../lib/dom.js";
import { quickAddButton } from "../menus/quick-add.js";
import { CellView, isDrawnWhole } from "./cell-view.js";

/** @typedef {Pick<Page, "drags" | "layout" | "store"> & CellViewNeeds & QuickAddNeeds} CardCellNeeds */

/** A box of cards that scrolls by itself, with a button that adds one: a day, or a list in a lane. */
export class CardCell {
  #services;
  #scroller = h("div", { class: "cell-scroller" });

  /**
   * @param {CardCellNeeds} services
   * @param {object} options
   * @param {string} options.key
   * @param {"cards" | "day" | "agenda"} options.shape
   * @param {HTMLElement} options.frame
   * @param {(id: string) => RowView} options.createRow
   */
  constructor(services, options) {
    this.#services = services;
    this.view = new CellView(services, { ...options, scroller: this.#scroller });
    this.adder = quickAddButton(services, () => this.cell?.drop);
    this.#scroller.append(this.view.element);
    this.element = h("div", { class: "card-cell" }, this.#scroller, this.adder.element);
  }

  get cell() {
    return this.#services.layout.cells.get(this.view.key);
  }

  /** @param {string} name What a screen reader calls it. */
  draw(name) {
    const { drags, layout, store } = this.#services;
    const { items = [], drop } = this.cell ?? {};
    const isAimedAt =
      drags.current?.aim?.zone === "gap" && drags.current.aim.cell === this.view.key;
    setAttribute(this.element, "data-aimed", isAimedAt);
    setAttribute(this.view.element, "aria-label", name);
    // A long cell's first card may not be drawn, which would leave the cell no tab stop.
    setAttribute(this.#scroller, "tabindex", items.length > 1 && !isDrawnWhole(layout.cells) && 0);
    const isClosed = drop?.refusal || store.tree.item(drop?.to?.in ?? "")?.locked;
    this.adder.draw(name, store.canEdit && !isClosed);
  }

  dispose() {
    this.view.dispose();
  }
}
