/** @import { Hit, Payload } from "../../drag/drop-targets.js" */
/** @import { Page } from "../../page.js" */
/** @import { AttachmentsNeeds } from "./attachments.js" */
/** @import { CardHeaderNeeds } from "./card-header.js" */
/** @import { CoverWellNeeds } from "./cover-well.js" */
/** @import { CustomFieldsNeeds } from "./custom-fields.js" */
/** @import { DescriptionNeeds } from "./description.js" */
/** @import { DiscussionNeeds } from "./discussion.js" */
/** @import { Section } from "./panel.js" */
/** @import { PropertiesNeeds } from "./properties.js" */
/** @import { SubcardsNeeds } from "./subcards.js" */
import { h, setAttribute } from "../../lib/dom.js";
import { Attachments } from "./attachments.js";
import { CardHeader } from "./card-header.js";
import { CoverWell } from "./cover-well.js";
import { CustomFields } from "./custom-fields.js";
import { Description } from "./description.js";
import { Discussion } from "./discussion.js";
import { Properties } from "./properties.js";
import { Subcards } from "./subcards.js";

/**
 * @typedef {Pick<Page, "drags" | "dropTargets" | "store"> & AttachmentsNeeds & CardHeaderNeeds
 *   & CoverWellNeeds & CustomFieldsNeeds & DescriptionNeeds & DiscussionNeeds & PropertiesNeeds
 *   & SubcardsNeeds} CardEditorNeeds
 */

/** One card in full. What is dropped on it goes into the card, unless a part has its own idea. */
export class CardEditor {
  #services;
  #id;
  #body = h("div", { class: "panel-body" });
  /** @type {Section[]} */
  #sections;

  /**
   * @param {CardEditorNeeds} services
   * @param {string} id
   */
  constructor(services, id) {
    this.#services = services;
    this.#id = id;
    const header = new CardHeader(services, id);
    const parts = [
      new CoverWell(services, id),
      new Properties(services, id),
      new CustomFields(services, id),
      new Description(services, id),
      new Subcards(services, id, this.#body),
      new Attachments(services, id),
      new Discussion(services, id),
    ];
    this.#sections = [header, ...parts];
    this.#body.append(...parts.map(({ element }) => element));
    this.element = h("div", { class: "panel-view" }, header.element, this.#body);
    services.dropTargets.register(this.#body, (payload) => this.#hit(payload));
  }

  draw() {
    const { drags } = this.#services;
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
      !items.some((id) => id === this.#id || this.#services.store.tree.parent(id) === this.#id);
    return {
      aim: isWanted ? { zone: "panel", to: { in: this.#id } } : null,
      scrollers: { y: this.#body },
    };
  }
}
