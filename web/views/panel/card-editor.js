/** @import { Hit, Payload } from "../../drag/drop-targets.js" */
/** @import { Page } from "../../page.js" */
/** @import { Section } from "./panel.js" */
import { h, setAttribute } from "../../lib/dom.js";
import { Attachments } from "./attachments.js";
import { CardHeader } from "./card-header.js";
import { CoverWell } from "./cover-well.js";
import { CustomFields } from "./custom-fields.js";
import { Description } from "./description.js";
import { Discussion } from "./discussion.js";
import { Properties } from "./properties.js";
import { Subcards } from "./subcards.js";

/** One card in full. What is dropped on it goes into the card, unless a part has its own idea. */
export class CardEditor {
  #page;
  #id;
  #body = h("div", { class: "panel-body" });
  /** @type {Section[]} */
  #sections;

  /**
   * @param {Page} page
   * @param {string} id
   */
  constructor(page, id) {
    this.#page = page;
    this.#id = id;
    const header = new CardHeader(page, id);
    const parts = [
      new CoverWell(page, id),
      new Properties(page, id),
      new CustomFields(page, id),
      new Description(page, id),
      new Subcards(page, id, this.#body),
      new Attachments(page, id),
      new Discussion(page, id),
    ];
    this.#sections = [header, ...parts];
    this.#body.append(...parts.map(({ element }) => element));
    this.element = h("div", { class: "panel-view" }, header.element, this.#body);
    page.dropTargets.register(this.#body, (payload) => this.#hit(payload));
  }

  draw() {
    const { drags } = this.#page;
    setAttribute(
      this.#body,
      "data-target",
      drags.current?.aim?.zone === "panel" && drags.outcome.operation,
    );
    for (const section of this.#sections) section.draw();
  }

  dispose() {
    for (const section of this.#sections) section.dispose?.();
  }

  /**
   * @param {Payload} payload
   * @returns {Hit}
   */
  #hit({ isList, items }) {
    const isWanted =
      !isList &&
      !items.some((id) => id === this.#id || this.#page.store.tree.parent(id) === this.#id);
    return {
      aim: isWanted ? { zone: "panel", to: { in: this.#id } } : null,
      scrollers: { y: this.#body },
    };
  }
}
