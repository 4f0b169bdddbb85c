/** @import { Child } from "../../lib/dom.js" */
/** @import { TagSet } from "../../model/cards.js" */
/** @import { Item } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
/** @import { DuePickerNeeds } from "../menus/due-picker.js" */
/** @import { TagPickerNeeds } from "../menus/tag-picker.js" */
import { Draft } from "../../drafts/draft.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { fill, h, setAttribute, setText } from "../../lib/dom.js";
import { safeLink } from "../../lib/text.js";
import { TAG_SETS, tagsOf } from "../../model/cards.js";
import { formatDue, urgency } from "../../model/dates.js";
import { openDuePicker } from "../menus/due-picker.js";
import { openTagPicker } from "../menus/tag-picker.js";
import { icon } from "../widgets/icons.js";
import { LiveField } from "../widgets/live-field.js";
import { tagChip } from "../widgets/tags.js";

/**
 * @typedef {Pick<Page, "commands" | "drafts" | "now" | "store"> & DuePickerNeeds
 *   & TagPickerNeeds} PropertiesNeeds
 */

/** A card's labels, people, due date and link. */
export class Properties {
  #services;
  #id;
  #values;
  #url;
  #visit = h(
    "a",
    {
      class: "icon-button",
      target: "_blank",
      rel: "noopener noreferrer",
      "aria-label": "Open the link",
    },
    icon("link"),
  );
  #inputs = new ChangeDetector();

  /**
   * @param {PropertiesNeeds} services
   * @param {string} id
   */
  constructor(services, id) {
    this.#services = services;
    this.#id = id;
    this.#values = {
      labels: valueButton((anchor) => openTagPicker(services, id, "labels", anchor)),
      assignees: valueButton((anchor) => openTagPicker(services, id, "assignees", anchor)),
      due: valueButton((anchor) => openDuePicker(services, id, anchor)),
    };
    this.#url = new LiveField(
      services.store,
      new Draft(services.drafts, { kind: "url", item: id }),
      {
        label: "Link",
        placeholder: "None",
        look: "plain",
        onSave: (url, base) => services.commands.edit(id, { url: withScheme(url) || null }, base),
      },
    );
    this.element = h(
      "div",
      { class: "properties" },
      property("Labels", this.#values.labels),
      property("People", this.#values.assignees),
      property("Due", this.#values.due),
      property("Link", this.#url.element, this.#visit),
    );
  }

  draw() {
    const { store, now } = this.#services;
    const card = store.tree.item(this.#id);
    if (!card) return;
    const tags = [...tagsOf(store.tree, card, "labels"), ...tagsOf(store.tree, card, "assignees")];
    if (!this.#inputs.changed(card, now, store.canEdit, ...tags.map((tag) => store.tree.item(tag))))
      return;
    for (const value of Object.values(this.#values)) value.disabled = !store.canEdit;
    this.#drawTags(card, "labels");
    this.#drawTags(card, "assignees");
    this.#drawDue(card);
    this.#url.show(card.url, store.canEdit);
    setAttribute(this.#visit, "href", safeLink(card.url)?.href);
    this.#visit.hidden = !this.#visit.href;
  }

  dispose() {
    this.#url.dispose();
  }

  /**
   * @param {Item} card
   * @param {TagSet} set
   */
  #drawTags(card, set) {
    const { tree } = this.#services.store;
    showValue(
      this.#values[set],
      TAG_SETS[set].heading,
      tagsOf(tree, card, set).map((tag) => tagChip(tree.item(tag))),
    );
  }

  /** @param {Item} card */
  #drawDue(card) {
    const { now } = this.#services;
    const state = urgency(card, now);
    const mark = h("span", { class: "fact", "data-state": state });
    setText(
      mark,
      { overdue: "Overdue", today: "Today", done: "Done", week: "", later: "" }[state ?? "later"],
    );
    showValue(this.#values.due, "Due", card.due ? [formatDue(card.due, now), mark] : []);
  }
}

/**
 * @param {string} name
 * @param {Child[]} value
 */
export function property(name, ...value) {
  return h(
    "div",
    { class: "property" },
    h("span", { class: "property-name", title: name }, name),
    ...value,
  );
}

/** @param {(anchor: HTMLElement) => void} onPress */
function valueButton(onPress) {
  const element = h("button", {
    type: "button",
    class: "property-value",
    on: { click: () => onPress(element) },
  });
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {Child[]} parts
 */
function showValue(element, name, parts) {
  fill(
    element,
    h("span", { class: "unseen" }, `${name}:`),
    ...(parts.length > 0 ? parts : [h("span", { class: "hint" }, "None")]),
  );
}

/** @param {string} address As people type it, such as `example.org/page`. */
function withScheme(address) {
  return /^[\w-]+(\.[\w-]+)+(\/\S*)?$/.test(address) ? `https://${address}` : address;
}
