/** @import { Sort } from "../../layout/table.js" */
/** @import { Page } from "../../page.js" */
/** @import { CellViewNeeds } from "../cells/cell-view.js" */
/** @import { Column, ColumnsNeeds } from "./columns.js" */
/** @import { TableInputNeeds } from "./table-input.js" */
/** @import { TableRowNeeds } from "./table-rows.js" */
import { t } from "../../language/text.js";
import { fieldIn, fieldNames, fieldSetting } from "../../layout/fields.js";
import { arrangeTable, parseSort, tableKey } from "../../layout/table.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { fill, h, setAttribute } from "../../lib/dom.js";
import { CellView } from "../cells/cell-view.js";
import { openQuickAdd } from "../menus/quick-add.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { makeColumns } from "./columns.js";
import { listenToTable } from "./table-input.js";
import { CardRow, ListRow } from "./table-rows.js";

/**
 * @typedef {Pick<Page, "address" | "dropTargets" | "layout" | "messages" | "store"> & CellViewNeeds
 *   & ColumnsNeeds & TableInputNeeds & TableRowNeeds} TableViewNeeds
 */

const HEAD_HEIGHT = 36;

/** The cards as rows, with a column for each of their fields. */
export class TableView {
  #services;
  #head = h("div", { class: "table-head", role: "row", "aria-rowindex": 1 });
  #table = h(
    "div",
    {
      class: "table",
      role: "grid",
      "aria-label": t("view.name.table"),
      "aria-multiselectable": "true",
    },
    this.#head,
  );
  #empty = h("p", { class: "hint table-empty" }, t("table.empty"));
  #adder;
  /** @type {CellView | undefined} */
  #rows;
  /** @type {Column[]} */
  #columns = [];
  /** @type {Sort | undefined} */
  #sort;
  #arrangement = arrangeTable(undefined);
  #settings = new ChangeDetector();
  #trees = new ChangeDetector();
  #fields = new ChangeDetector();

  /** @param {TableViewNeeds} services */
  constructor(services) {
    this.#services = services;
    this.#adder = button(t("composer.card.open"), (anchor) => openQuickAdd(services, {}, anchor), {
      icon: "plus",
      look: "quiet composer-opener",
    });
    this.element = h(
      "main",
      { class: "view" },
      h("div", { class: "view-bar" }, this.#adder),
      this.#table,
      this.#empty,
    );
    listenToTable(services, this.#table, () => this.#columns);
    services.dropTargets.register(
      this.#table,
      (payload, point) => this.#rows?.hitTest(payload, point) ?? { aim: null },
    );
  }

  get arrangement() {
    const setting = this.#services.address.get("sort");
    if (this.#settings.changed(setting)) {
      this.#sort = parseSort(setting);
      this.#arrangement = arrangeTable(this.#sort);
    }
    return this.#arrangement;
  }

  draw() {
    const { layout, store } = this.#services;
    const key = tableKey(this.#sort);
    if (this.#trees.changed(store.tree, key)) this.#drawColumns();
    if (this.#rows?.key !== key) this.#replaceRows(key);
    const count = layout.cells.get(key)?.items.length ?? 0;
    setAttribute(this.#table, "aria-rowcount", count + 1);
    setAttribute(this.#empty, "hidden", count > 0);
    setAttribute(this.#adder.parentElement ?? this.#adder, "hidden", !store.canEdit);
  }

  dispose() {
    this.#rows?.dispose();
  }

  /** @param {string} key */
  #replaceRows(key) {
    const services = this.#services;
    this.#rows?.dispose();
    this.#rows?.element.remove();
    this.#rows = new CellView(services, {
      key,
      shape: "rows",
      scroller: this.#table,
      frame: this.#table,
      createRow: (id) =>
        new (services.store.tree.item(id)?.kind === "list" ? ListRow : CardRow)(
          services,
          id,
          () => this.#columns,
        ),
    });
    this.#rows.list.covered = HEAD_HEIGHT;
    this.#table.append(this.#rows.element);
    this.#table.scrollTop = 0;
  }

  #drawColumns() {
    const { column = "", isDescending } = this.#sort ?? {};
    const fields = fieldNames(this.#services.store.tree).map(fieldSetting);
    if (fieldIn(column) && !fields.includes(column)) fields.push(column);
    if (this.#fields.changed(...fields)) {
      this.#columns = makeColumns(this.#services, fields);
      const tracks = this.#columns.map(({ id, width }) =>
        id === "title" ? `minmax(${width}px, 1fr)` : `${width}px`,
      );
      this.#table.style.setProperty("--tracks", tracks.join(" "));
      this.#table.style.setProperty(
        "--least",
        `${this.#columns.reduce((sum, { width }) => sum + width, 0)}px`,
      );
      fill(this.#head, ...this.#columns.map((one) => this.#makeHeader(one)));
    }
    this.#columns.forEach(({ id }, index) => {
      setAttribute(
        this.#head.children[index],
        "aria-sort",
        id === column && (isDescending ? "descending" : "ascending"),
      );
    });
  }

  /** @param {Column} column */
  #makeHeader(column) {
    const { id, name } = column;
    const label =
      id === "done"
        ? [icon("check"), h("span", { class: "unseen" }, name)]
        : [h("span", { dir: "auto" }, name)];
    const sorter = h(
      "button",
      { type: "button", on: { click: () => this.#sortBy(column) } },
      ...label,
      icon("down"),
    );
    return h("div", { role: "columnheader", "data-column": id }, sorter);
  }

  /**
   * Each press goes on: ascending, descending, and then the board's own order.
   * @param {Column} column
   */
  #sortBy({ id, name }) {
    const { address, messages } = this.#services;
    const now = this.#sort?.column === id ? this.#sort : undefined;
    const direction = now ? !now.isDescending && "descending" : "ascending";
    address.set({ sort: direction ? `${direction === "descending" ? "-" : ""}${id}` : undefined });
    messages.announce(
      direction ? t(`table.sorted.${direction}`, { column: name }) : t("table.unsorted"),
    );
  }
}
