/** @import { Page } from "../../page.js" */

import { subcardsKey } from "../../layout/layout.js";
import { h, setText } from "../../lib/dom.js";
import { Inputs } from "../../lib/inputs.js";
import { subcardProgress } from "../../model/cards.js";
import { CardView } from "../board/card-view.js";
import { Composer } from "../board/composer.js";
import { CellView } from "../cells/cell-view.js";
import { progressBar } from "../widgets/controls.js";
import { section } from "./parts.js";

/** A card's checklist. It is a cell like any list's, so subcards drag within it, into it and out. */
export class Subcards {
  #page;
  #id;
  #cell;
  #composer;
  #count = h("span", { class: "hint" });
  #progress = progressBar("Subcards done");
  #inputs = new Inputs();

  /**
   * @param {Page} page
   * @param {string} id
   * @param {HTMLElement} scroller
   */
  constructor(page, id, scroller) {
    this.#page = page;
    this.#id = id;
    this.#cell = new CellView(page, {
      key: subcardsKey(id),
      shape: "cards",
      scroller,
      createRow: (card) => new CardView(page, card),
    });
    this.#cell.element.setAttribute("aria-label", "Subcards");
    this.#composer = new Composer(page, id, "subcard");
    const summary = h(
      "div",
      { class: "inline subcard-progress" },
      this.#progress.element,
      this.#count,
    );
    this.element = section("Subcards", summary, this.#cell.element, this.#composer.element);
    page.dropTargets.register(this.element, (payload, point) =>
      payload.isList ? { aim: null } : this.#cell.hitTest(payload, point),
    );
  }

  draw() {
    const { tree, canEdit } = this.#page.store;
    if (!this.#inputs.changed(tree)) return;
    const { done, total } = subcardProgress(tree, this.#id);
    setText(this.#count, total > 0 ? `${done} of ${total}` : "");
    this.#progress.show(done / (total || 1));
    this.#progress.element.hidden = total === 0;
    this.#composer.element.hidden = !canEdit;
    this.element.hidden = !canEdit && tree.children(this.#id).length === 0;
  }

  dispose() {
    this.#cell.dispose();
    this.#composer.dispose();
  }
}
