/** @import { Page } from "../../page.js" */
import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { fill, h, setText } from "../../lib/dom.js";
import { dragDots } from "../../meeting/dot-drag.js";

/** @typedef {Pick<Page, "messages" | "store" | "votes">} DotTrayNeeds */

const DOTS_SHOWN = 10;

/** The dots that this person has yet to place. */
export class DotTray {
  #votes;
  #dots = h("span", { class: "dots" });
  #count = h("span", { class: "hint" });
  #inputs = new ChangeDetector();

  /** @param {DotTrayNeeds} services */
  constructor(services) {
    this.#votes = services.votes;
    this.element = h(
      "div",
      { class: "meeting-part dot-tray", title: t("votes.hint") },
      this.#dots,
      this.#count,
      h("span", { class: "unseen" }, t("votes.hint")),
    );
    dragDots(services);
  }

  draw() {
    const { isOpen } = this.#votes;
    const count = isOpen ? this.#votes.dotsLeft : 0;
    if (!this.#inputs.changed(isOpen, count)) return;
    this.element.hidden = !isOpen;
    document.body.toggleAttribute("data-voting", isOpen);
    const dot = () => h("span", { class: "dot", "data-own": true });
    fill(this.#dots, ...Array.from({ length: Math.min(count, DOTS_SHOWN) }, dot));
    setText(this.#count, t("votes.left", { count }));
  }
}
