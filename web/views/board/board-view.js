/** @import { Hit, Payload } from "../../drag/drop-targets.js" */
/** @import { Point } from "../../lib/geometry.js" */
/** @import { Page } from "../../page.js" */
/** @import { CellViewNeeds } from "../cells/cell-view.js" */
/** @import { ComposerNeeds } from "./composer.js" */
/** @import { ListViewNeeds } from "./list-view.js" */

import { panByMouse } from "../../input/panning.js";
import { t } from "../../language/text.js";
import { LISTS_CELL } from "../../layout/layout.js";
import { INLINE, offsetOfPoint, scrollOffset, toThousandths } from "../../lib/axis.js";
import { h, setAttribute, setText } from "../../lib/dom.js";
import { BOARD } from "../../model/protocol.js";
import { CellView } from "../cells/cell-view.js";
import { logo } from "../widgets/icons.js";
import { Composer } from "./composer.js";
import { ListView } from "./list-view.js";

/**
 * @typedef {Pick<Page, "dropTargets" | "filter" | "layout" | "locator" | "store">
 *   & CellViewNeeds & ComposerNeeds & ListViewNeeds} BoardViewNeeds
 */

/** How far beside a list a card can be let go and still land in it. */
const LIST_REACH = 24;

/** The lists side by side. Each is a drop target from the top of the board to its foot. */
export class BoardView {
  element = h("main", { class: "board", "aria-label": t("board.label") });
  #services;
  #lists;
  /** In sight, or nearly, as the board scrolls sideways. @type {Set<string>} */
  #listsInView = new Set();
  #composer;
  #hint = h("p");
  #welcome = h("div", { class: "empty-board" }, logo(), h("h2", {}, t("board.blank")), this.#hint);

  /** @param {BoardViewNeeds} services */
  constructor(services) {
    this.#services = services;
    this.#lists = new CellView(services, {
      key: LISTS_CELL,
      shape: "lists",
      scroller: this.element,
      createRow: (id) => this.#createList(id),
    });
    this.#composer = new Composer(services, BOARD, "list");
    this.element.append(
      this.#lists.element,
      this.#composer.element,
      this.#welcome,
      // What every card and every list names in its `aria-describedby`.
      h("p", { id: "card-help", hidden: true }, t("board.cardHelp")),
      h("p", { id: "list-help", hidden: true }, t("board.listHelp")),
    );
    panByMouse(this.element, ".board, .lane-x");
    services.dropTargets.register(this.element, (payload, point) => this.#hitTest(payload, point));
    services.filter.changed.on(() => {
      for (const { key } of services.layout.cells.ofCards)
        services.locator.view(key)?.list.scroller.scrollTo(0, 0);
    });
  }

  draw() {
    const { store, layout } = this.#services;
    const lists = layout.cells.get(LISTS_CELL)?.items ?? [];
    const { offsets } = this.#lists.list;
    const scrolled = scrollOffset(INLINE, this.element);
    const first = offsets.indexAt(scrolled) - 1;
    const last = offsets.indexAt(scrolled + this.element.clientWidth) + 1;
    this.#listsInView = new Set(lists.slice(Math.max(first, 0), last + 1));
    setAttribute(this.#composer.element, "hidden", !store.canEdit);
    setAttribute(this.#welcome, "hidden", !store.isLoaded || lists.length > 0);
    setText(this.#hint, store.canEdit ? t("board.blankHint") : t("board.blankForViewer"));
  }

  /**
   * @param {string} id
   * @returns {ListView}
   */
  #createList(id) {
    const isInView = () => this.#listsInView.has(id);
    return new ListView(this.#services, id, { outer: this.#lists, isInView });
  }

  /**
   * @param {Payload} payload
   * @param {Point} point
   * @returns {Hit}
   */
  #hitTest(payload, point) {
    if (payload.isList) return this.#lists.hitTest(payload, point);
    const { layout, locator } = this.#services;
    const list = this.#lists.list.rowAt(point) ?? "";
    const box = this.#lists.list.boxOf(list);
    const cards = locator.view(layout.cells.headedBy(list)?.key);
    if (!box || !cards) return { aim: null };
    const isBeyond = offsetOfPoint(INLINE, box, point) > box.width + LIST_REACH;
    /** @type {Hit} */
    const hit = isBeyond ? { aim: null } : cards.hitTest(payload, point);
    return {
      ...hit,
      at: hit.at ?? [list, ...toThousandths(box, point)],
      scrollers: { ...hit.scrollers, x: this.element },
    };
  }
}
