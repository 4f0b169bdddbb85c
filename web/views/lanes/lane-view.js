/** @import { LaneCell } from "../../layout/lanes.js" */
/** @import { Page } from "../../page.js" */
/** @import { CardViewNeeds } from "../board/card-view.js" */
/** @import { CardCellNeeds } from "../cells/card-cell.js" */
import { formatNumber, t } from "../../language/text.js";
import { fieldIn } from "../../layout/fields.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { arrange, fill, h, setText } from "../../lib/dom.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { nameTags, nameValue } from "../../model/edit-words.js";
import { titleOf } from "../../model/words.js";
import { CardView } from "../board/card-view.js";
import { CardCell } from "../cells/card-cell.js";
import { tagChip } from "../widgets/tags.js";
import { groupingIn } from "./group-picker.js";

/** @typedef {Pick<Page, "address" | "roster" | "store"> & CardCellNeeds & CardViewNeeds} LaneViewNeeds */
/** @typedef {{cells: LaneCell[], columns: number[], tallest: number}} Sight */

const CARD_PITCH = 44;
/** Under a cell's last card there is room to drop, and the button that adds one. */
const SPARE = 44;

/** One swimlane: its heading, and its cells in the lists that are in sight. */
export class LaneView {
  #services;
  #sight;
  #title = h("span", { class: "swimlane-title", dir: "auto" });
  #count = h("span", { class: "list-count" });
  #body = h("div", { class: "swimlane-cells" });
  #name = "";
  /** By their keys. @type {KeyedList<string, CardCell>} */
  #cells;
  /** How long each cell was when it was last drawn. @type {WeakMap<readonly string[], number>} */
  #lengths = new WeakMap();
  #headingInputs = new ChangeDetector();
  #heights = new ChangeDetector();

  /**
   * @param {LaneViewNeeds} services
   * @param {HTMLElement} frame
   * @param {() => Sight} sight
   */
  constructor(services, frame, sight) {
    this.#services = services;
    this.#sight = sight;
    this.#cells = new KeyedList({
      create: (key) =>
        new CardCell(services, {
          key,
          shape: "cards",
          frame,
          createRow: (id) => new CardView(services, id),
        }),
      dispose: (cell) => cell.dispose(),
    });
    this.element = h(
      "div",
      { class: "swimlane" },
      h("h2", {}, this.#title, this.#count),
      this.#body,
    );
  }

  update() {
    const { tree } = this.#services.store;
    const { cells, columns, tallest } = this.#sight();
    this.#drawHeading(cells);
    const drawn = this.#cells.update(columns.map((column) => cells[column].key));
    drawn.forEach((cell, index) => {
      const list = titleOf(tree, cells[columns[index]].drop.to?.in ?? "");
      cell.element.style.setProperty("--column", String(columns[index]));
      cell.draw(t("place.inLane", { list, lane: this.#name }));
    });
    arrange(
      this.#body,
      drawn.map(({ element }) => element),
    );

    const height = Math.min(
      Math.max(...cells.map((cell) => this.#lengthOf(cell))) + SPARE,
      tallest,
    );
    if (!this.#heights.changed(height)) return false;
    this.#body.style.height = `${height}px`;
    return true;
  }

  dispose() {
    this.#cells.update([]);
  }

  /**
   * It leaves out a drag's gap, which would otherwise move the lanes below from under the pointer.
   * @param {LaneCell} cell
   */
  #lengthOf({ key, items }) {
    const offsets = this.#cells.get(key)?.view.list.offsets;
    if (offsets && offsets.ids.length > 0) {
      const length = offsets.restingStart(offsets.ids.length);
      this.#lengths.set(offsets.ids, length);
      return length;
    }
    return this.#lengths.get(items) ?? items.length * CARD_PITCH;
  }

  /** @param {LaneCell[]} cells */
  #drawHeading(cells) {
    const { address, roster, store } = this.#services;
    const { value } = cells[0].lane;
    const by = groupingIn(address);
    const field = fieldIn(by);
    const tag = value && !field ? store.tree.item(value) : undefined;
    setText(this.#count, formatNumber(cells.reduce((sum, { items }) => sum + items.length, 0)));
    if (!this.#headingInputs.changed(tag, roster.members)) return;
    if (value === null) this.#name = t("lanes.others");
    else if (field) this.#name = nameValue(field, value);
    else
      this.#name = nameTags(
        store.tree,
        by === "label" ? "labels" : "assignees",
        value ? [value] : [],
      );
    fill(this.#title, value && tag ? tagChip(roster.tag(value)) : this.#name);
  }
}
