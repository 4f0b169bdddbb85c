/** @import { Page } from "../../page.js" */
/** @import { CardActionsNeeds } from "../menus/card-actions.js" */
import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { h, setAttribute, setText } from "../../lib/dom.js";
import { cardActions } from "../menus/card-actions.js";
import { iconButton } from "../widgets/controls.js";

/** @typedef {Pick<Page, "drags" | "selection" | "store"> & CardActionsNeeds} SelectionBarNeeds */

const SHOWN = /** @type {const} */ ([
  "labels",
  "people",
  "due",
  "done",
  "move",
  "transfer",
  "archive",
]);

/** Says how many cards are selected, and offers what can be done to them all. */
export class SelectionBar {
  #services;
  #count = h("span", { class: "selection-count" });
  #buttons;
  #inputs = new ChangeDetector();

  /** @param {SelectionBarNeeds} services */
  constructor(services) {
    this.#services = services;
    const blank = cardActions(services, []);
    this.#buttons = SHOWN.map((name) =>
      iconButton(blank[name].icon, "", () => this.#actions()[name].run(this.element)),
    );
    this.element = h(
      "section",
      { class: "selection-bar", "aria-label": t("selection.label"), hidden: true },
      this.#count,
      ...this.#buttons,
      iconButton("close", t("selection.clear"), () => services.selection.clear()),
    );
  }

  draw() {
    const { selection, store, drags } = this.#services;
    setAttribute(this.element, "hidden", selection.size === 0 || Boolean(drags.current));
    if (!this.#inputs.changed(selection.size, store.tree, store.canEdit)) return;
    setText(this.#count, t("selection.count", { count: selection.size }));
    const actions = this.#actions();
    for (const [index, button] of this.#buttons.entries()) {
      button.hidden = !store.canEdit;
      for (const name of ["aria-label", "title"])
        setAttribute(button, name, actions[SHOWN[index]].label);
    }
  }

  #actions() {
    return cardActions(this.#services, this.#services.selection.cards);
  }
}
