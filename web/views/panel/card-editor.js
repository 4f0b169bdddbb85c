/** @import { Hit, Payload } from "../../drag/drop-targets.js" */
/** @import { Page } from "../../page.js" */
/** @import { AttachmentsNeeds } from "./attachments.js" */
/** @import { CardHeaderNeeds } from "./card-header.js" */
/** @import { CoverWellNeeds } from "./cover-well.js" */
/** @import { CustomFieldsNeeds } from "./custom-fields.js" */
/** @import { DescriptionNeeds } from "./description.js" */
/** @import { DiscussionNeeds } from "./discussion.js" */
/** @import { InlineImagesNeeds } from "./inline-images.js" */
/** @import { Section } from "./panel.js" */
/** @import { PropertiesNeeds } from "./properties.js" */
/** @import { SubcardsNeeds } from "./subcards.js" */
import { t } from "../../language/text.js";
import { arrange, h, setAttribute } from "../../lib/dom.js";
import { Attachments } from "./attachments.js";
import { CardHeader } from "./card-header.js";
import { CoverWell } from "./cover-well.js";
import { CustomFields } from "./custom-fields.js";
import { Description } from "./description.js";
import { Discussion } from "./discussion.js";
import { drawImages } from "./inline-images.js";
import { Properties } from "./properties.js";
import { Subcards } from "./subcards.js";

/**
 * @typedef {Pick<Page, "drags" | "dropTargets" | "store"> & AttachmentsNeeds & CardHeaderNeeds
 *   & CoverWellNeeds & CustomFieldsNeeds & DescriptionNeeds & DiscussionNeeds & PropertiesNeeds
 *   & InlineImagesNeeds & SubcardsNeeds} CardEditorNeeds
 */

/** One card in full. What is dropped on it goes into the card, unless a part has its own idea. */
export class CardEditor {
  #services;
  #id;
  #body = h("div", { class: "panel-body" });
  /** One row of small buttons for what the card does not have yet, in place of empty fields. */
  #adders = h("div", { class: "adders", role: "group", "aria-label": t("card.add") });
  /** @type {(Section & {adders?: HTMLElement[]})[]} */
  #sections;

  /**
   * @param {CardEditorNeeds} services
   * @param {string} id
   */
  constructor(services, id) {
    this.#services = services;
    this.#id = id;
    const header = new CardHeader(services, id);
    const cover = new CoverWell(services, id);
    const properties = new Properties(services, id);
    const fields = new CustomFields(services, id);
    const [description, discussion] = [new Description(services, id), new Discussion(services, id)];
    const subcards = new Subcards(services, id, this.#body);
    const files = new Attachments(services, id);
    this.#sections = [header, properties, subcards, files, cover, fields, description, discussion];
    this.#body.append(
      cover.element,
      h("div", { class: "properties" }, properties.element, fields.element, this.#adders),
      ...[description, discussion, subcards, files].map(({ element }) => element),
    );
    this.element = h("div", { class: "panel-view" }, header.element, this.#body);
    services.dropTargets.register(this.#body, (payload) => this.#hit(payload));
  }

  draw() {
    const { drags, store } = this.#services;
    setAttribute(
      this.#body,
      "data-target",
      drags.current?.aim?.zone === "panel" && drags.outcome.operation,
    );
    const focused = document.activeElement;
    const hadFocus = this.#body.contains(focused);
    for (const section of this.#sections) section.draw();
    arrange(this.#adders, store.canEdit ? this.#sections.flatMap(({ adders = [] }) => adders) : []);
    drawImages(this.#services, this.#id, this.#body);
    // A field that gets its first value, or loses its last, moves to another row.
    if (hadFocus && focused instanceof HTMLElement && document.activeElement === document.body)
      focused.focus({ preventScroll: true });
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
