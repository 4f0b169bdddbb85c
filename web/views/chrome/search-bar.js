/** @import { Page } from "../../page.js" */
/** @import { FilterMenuNeeds } from "../menus/filter-menu.js" */
/** @import { ChangesButtonNeeds } from "./changes-button.js" */

import { t } from "../../language/text.js";
import { h, isComposing, setAttribute, setText } from "../../lib/dom.js";
import { openFilterMenu } from "../menus/filter-menu.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { ChangesButton } from "./changes-button.js";

/** @typedef {Pick<Page, "filter" | "focus" | "layout"> & ChangesButtonNeeds & FilterMenuNeeds} SearchBarNeeds */

export class SearchBar {
  #services;
  #input = h("input", {
    type: "search",
    "aria-label": t("search.label"),
    placeholder: t("search.placeholder"),
  });
  #filter;
  #matches = h("span", { class: "matches", role: "status" });
  #clear;
  #changes;

  /** @param {SearchBarNeeds} services */
  constructor(services) {
    this.#services = services;
    this.#input.addEventListener("input", () => services.filter.search(this.#input.value));
    this.#input.addEventListener("keydown", (event) => {
      if (!["Enter", "ArrowDown"].includes(event.key) || isComposing(event)) return;
      event.preventDefault();
      event.stopPropagation();
      const [first] = services.layout.cells.cards;
      if (first) services.focus.moveTo(first);
    });
    this.#filter = button(t("search.filter"), (anchor) => openFilterMenu(services, anchor), {
      icon: "filter",
      look: "quiet filter-button",
    });
    this.#clear = button(t("search.clear"), () => services.filter.clear(), { look: "link" });
    this.#changes = new ChangesButton(services);
    const field = h("label", { class: "search" }, icon("search"), this.#input);
    this.element = h(
      "div",
      { class: "search-bar", role: "search" },
      this.#changes.element,
      this.#matches,
      this.#clear,
      field,
      this.#filter,
    );
  }

  draw() {
    const { filter, layout } = this.#services;
    this.#changes.draw();
    if (this.#input.value !== filter.text) this.#input.value = filter.text;
    setAttribute(this.#filter, "data-count", filter.choiceCount > 0 && filter.choiceCount);
    setAttribute(this.#clear, "hidden", !filter.isActive);
    setText(
      this.#matches,
      filter.isActive ? t("search.matches", { count: layout.cells.cards.length }) : "",
    );
  }
}
