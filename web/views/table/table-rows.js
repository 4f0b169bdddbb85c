/** @import { Page } from "../../page.js" */
/** @import { HolderTagsNeeds } from "../board/holder-tags.js" */
/** @import { ItemStatesNeeds } from "../board/item-states.js" */
/** @import { QuickAddNeeds } from "../menus/quick-add.js" */
/** @import { Column } from "./columns.js" */
import { ChangeDetector } from "../../lib/change-detector.js";
import { arrange, fill, h, setAttribute, setText } from "../../lib/dom.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { titleOf } from "../../model/words.js";
import { HolderTags } from "../board/holder-tags.js";
import { markItemStates } from "../board/item-states.js";
import { wordCount } from "../board/list-view.js";
import { quickAddButton } from "../menus/quick-add.js";
import { Readers } from "../presence/readers.js";

/** @typedef {Pick<Page, "now" | "roster" | "store"> & HolderTagsNeeds & ItemStatesNeeds & QuickAddNeeds} TableRowNeeds */

/** The row of the columns' names is the first. */
const FIRST_ROW = 2;

/** A card as a row. Its cells keep their elements, and so the focus, when the card changes. */
export class CardRow {
  #services;
  #id;
  #columns;
  #holders;
  #readers;
  /** By column. @type {KeyedList<string, HTMLDivElement>} */
  #cells = new KeyedList({
    create: (column) => h("div", { role: "gridcell", tabindex: -1, "data-column": column }),
  });
  #boardInputs = new ChangeDetector();
  #cardInputs = new ChangeDetector();

  /**
   * @param {TableRowNeeds} services
   * @param {string} id
   * @param {() => Column[]} columns
   */
  constructor(services, id, columns) {
    this.#services = services;
    this.#id = id;
    this.#columns = columns;
    this.element = h("div", {
      class: "card table-row",
      role: "row",
      "data-item": id,
      "data-handle": true,
      "aria-describedby": "card-help",
    });
    this.#holders = new HolderTags(services, id, this.element);
    this.#readers = new Readers(services, id, this.element);
  }

  /** @param {number} index */
  update(index) {
    const { now, roster, selection, store } = this.#services;
    if (this.#boardInputs.changed(store.tree, store.canEdit, now, roster.members, this.#columns()))
      this.#redraw();
    setAttribute(this.element, "tabindex", index === 0 ? 0 : -1);
    setAttribute(this.element, "aria-rowindex", index + FIRST_ROW);
    setAttribute(this.element, "aria-selected", String(selection.has(this.#id)));
    markItemStates(this.#services, this.#id, this.element);
    this.#holders.update();
    this.#readers.update();
    return false;
  }

  #redraw() {
    const { now, roster, store } = this.#services;
    const { tree, canEdit } = store;
    const [card, columns] = [tree.item(this.#id), this.#columns()];
    const related = [
      tree.parent(this.#id) ?? "",
      ...(card?.labels ?? []),
      ...(card?.assignees ?? []),
    ];
    if (
      !card ||
      !this.#cardInputs.changed(
        card,
        columns,
        canEdit,
        card.due && now,
        roster.members,
        ...related.map((id) => tree.item(id)),
      )
    )
      return;
    setAttribute(this.element, "data-done", card.done);
    setAttribute(this.element, "data-placeholder", card.kind === "placeholder");
    const cells = this.#cells.update(columns.map(({ id }) => id));
    columns.forEach(({ show, edit }, index) => {
      const cell = cells[index];
      // A button that was pressed is about to be replaced.
      if (cell.contains(document.activeElement)) cell.focus({ preventScroll: true });
      setAttribute(cell, "aria-readonly", !(edit && canEdit && card.kind === "card") && "true");
      fill(cell, ...show(this.#id, card));
    });
    arrange(this.element, [...cells, ...this.element.querySelectorAll(".holders, .readers")]);
  }
}

/** The heading above a list's rows. */
export class ListRow {
  #services;
  #id;
  #columns;
  #title = h("strong", { dir: "auto" });
  #count = h("span", { class: "list-count" });
  #adder;
  #cell;

  /**
   * @param {TableRowNeeds} services
   * @param {string} id
   * @param {() => Column[]} columns
   */
  constructor(services, id, columns) {
    this.#services = services;
    this.#id = id;
    this.#columns = columns;
    this.#adder = quickAddButton(services, () => ({ to: { in: id } }));
    this.#cell = h("div", { role: "rowheader" }, this.#title, this.#count, this.#adder.element);
    this.element = h("div", { class: "table-group", role: "row", "data-item": id }, this.#cell);
  }

  /** @param {number} index */
  update(index) {
    const { tree, canEdit } = this.#services.store;
    const [title, total] = [titleOf(tree, this.#id), tree.children(this.#id).length];
    const { limit, locked } = tree.item(this.#id) ?? {};
    setAttribute(this.element, "tabindex", index === 0 ? 0 : -1);
    setAttribute(this.element, "aria-rowindex", index + FIRST_ROW);
    setAttribute(this.#cell, "aria-colspan", this.#columns().length);
    setText(this.#title, title);
    setText(this.#count, wordCount(total, total, limit));
    this.#adder.draw(title, canEdit && !locked);
    return false;
  }
}
