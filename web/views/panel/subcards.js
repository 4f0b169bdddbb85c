/** @import { Page } from "../../page.js" */
/** @import { CardViewNeeds } from "../board/card-view.js" */
/** @import { ComposerNeeds } from "../board/composer.js" */
/** @import { CellViewNeeds } from "../cells/cell-view.js" */

import { t } from "../../language/text.js";
import { subcardsKey } from "../../layout/layout.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { h, setAttribute, setText } from "../../lib/dom.js";
import { subcardProgress } from "../../model/cards.js";
import { CardView } from "../board/card-view.js";
import { Composer } from "../board/composer.js";
import { CellView } from "../cells/cell-view.js";
import { progressBar } from "../widgets/controls.js";
import { adder, section } from "./parts.js";

/**
 * @typedef {Pick<Page, "dropTargets" | "store"> & CardViewNeeds & CellViewNeeds & ComposerNeeds}
 *   SubcardsNeeds
 */

/** A card's checklist. It is a cell like any list's, so subcards drag within it, into it and out. */
export class Subcards {
  /** @type {HTMLElement[]} */
  adders = [];
  #services;
  #adder;
  #id;
  #cell;
  #composer;
  #count = h("span", { class: "hint" });
  #progress = progressBar(t("subcards.progress"));
  #inputs = new ChangeDetector();

  /**
   * @param {SubcardsNeeds} services
   * @param {string} id
   * @param {HTMLElement} scroller
   */
  constructor(services, id, scroller) {
    this.#services = services;
    this.#id = id;
    this.#cell = new CellView(services, {
      key: subcardsKey(id),
      shape: "cards",
      scroller,
      createRow: (card) => new CardView(services, card),
    });
    this.#cell.element.setAttribute("aria-label", t("subcards.heading"));
    this.#composer = new Composer(services, id, "subcard");
    const summary = h(
      "div",
      { class: "inline subcard-progress" },
      this.#progress.element,
      this.#count,
    );
    this.element = section(
      t("subcards.heading"),
      summary,
      this.#cell.element,
      this.#composer.element,
    );
    this.#adder = adder("checklist", t("subcards.short"), t("composer.subcard.open"), () =>
      this.#composer.open(),
    );
    this.#composer.element.addEventListener("focusout", () => {
      // With no subcards, the composer's own button is not shown, and cannot take the focus back.
      requestAnimationFrame(() => {
        if (!this.element.offsetParent && document.activeElement === document.body)
          this.#adder.focus({ preventScroll: true });
      });
    });
    services.dropTargets.register(this.element, (payload, point) =>
      payload.isList ? { aim: null } : this.#cell.hitTest(payload, point),
    );
  }

  draw() {
    const { tree, canEdit } = this.#services.store;
    if (!this.#inputs.changed(tree)) return;
    const { done, total } = subcardProgress(tree, this.#id);
    setText(this.#count, total > 0 ? t("subcards.count", { done, total }) : "");
    this.#progress.show(done / (total || 1));
    this.#progress.element.hidden = total === 0;
    this.#composer.element.hidden = !canEdit;
    // A file that is on its way into the card shows here too.
    const isEmpty = tree.children(this.#id).length === 0;
    setAttribute(this.element, "data-empty", isEmpty);
    this.adders = isEmpty ? [this.#adder] : [];
  }

  dispose() {
    this.#cell.dispose();
    this.#composer.dispose();
  }
}
