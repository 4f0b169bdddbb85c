/** @import { Action } from "../../actions/registry.js" */
/** @import { Page } from "../../page.js" */
import { formatNumber, t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { h, setAttribute, setText } from "../../lib/dom.js";
import { Popover } from "../widgets/popover.js";

/** @typedef {Pick<Page, "filter" | "marks" | "navigation" | "store">} ChangesButtonNeeds */

/** Counts the cards that changed while this person was away. It is there only while some did. */
export class ChangesButton {
  #services;
  #text = h("span");
  #inputs = new ChangeDetector();

  /** @param {ChangesButtonNeeds} services */
  constructor(services) {
    this.#services = services;
    this.element = h(
      "button",
      { type: "button", class: "changes-button", hidden: true },
      this.#text,
    );
    this.element.addEventListener("click", () => {
      const menu = new Popover(this.element, t("changes.heading"));
      menu.show(
        h("h2", {}, t("changes.heading")),
        ...menu.rows(changeActions(services)),
        menu.item("activity", t("boardMenu.activity"), () =>
          services.navigation.go({ view: "activity" }),
        ),
      );
    });
  }

  draw() {
    const { marks, store } = this.#services;
    const { tree } = store;
    if (!this.#inputs.changed(marks.cards, marks.cards.size > 0 && tree)) return;
    const isInList = (/** @type {string} */ id) =>
      tree.item(tree.parent(id) ?? "")?.kind === "list" && !tree.isArchived(id);
    const count = [...marks.cards].filter(isInList).length;
    setAttribute(this.element, "hidden", count === 0);
    setAttribute(this.element, "data-count", formatNumber(count));
    setText(this.#text, t("changes.count", { count }));
  }
}

/**
 * @param {Pick<Page, "filter" | "marks">} services
 * @returns {Action[]}
 */
export function changeActions({ filter, marks }) {
  if (marks.cards.size === 0) return [];
  return [
    {
      icon: "filter",
      label: filter.choices.changed.has("yes") ? t("changes.showAll") : t("changes.showOnly"),
      run: () => filter.toggle("changed", "yes"),
    },
    { icon: "check", label: t("changes.clear"), run: () => marks.clear() },
  ];
}
