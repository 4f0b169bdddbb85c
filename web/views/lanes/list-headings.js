/** @import { Page } from "../../page.js" */
import { ChangeDetector } from "../../lib/change-detector.js";
import { fill, h } from "../../lib/dom.js";
import { titleOf } from "../../model/words.js";
import { wordCount } from "../board/list-view.js";

/** The lists' titles, which stay above the lanes as those scroll. */
export class ListHeadings {
  // Each cell's own name says its list.
  element = h("div", { class: "lanes-head", "aria-hidden": "true" });
  #services;
  #inputs = new ChangeDetector();

  /** @param {Pick<Page, "store">} services */
  constructor(services) {
    this.#services = services;
  }

  /** From one list's start to the next. */
  get pitch() {
    return this.element.firstElementChild?.getBoundingClientRect().width || 1;
  }

  /** @param {string[]} lists */
  draw(lists) {
    const { tree } = this.#services.store;
    if (!this.#inputs.changed(...lists.flatMap((id) => [tree.item(id), tree.children(id).length])))
      return;
    const headings = lists.map((id) => {
      const [total, limit] = [tree.children(id).length, tree.item(id)?.limit];
      const count = h(
        "span",
        { class: "list-count", "data-full": total >= (limit ?? Infinity) },
        wordCount(total, total, limit),
      );
      return h("div", {}, h("strong", { dir: "auto" }, titleOf(tree, id)), count);
    });
    fill(this.element, ...headings);
  }
}
