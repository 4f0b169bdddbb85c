/** @import { Child } from "../../lib/dom.js" */
/** @import { IconName } from "../widgets/icons.js" */
/** @import { TagSet } from "../../model/cards.js" */
/** @import { Item } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
/** @import { DuePickerNeeds } from "../menus/due-picker.js" */
/** @import { TagPickerNeeds } from "../menus/tag-picker.js" */
import { Draft } from "../../drafts/draft.js";
import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { arrange, fill, h, setAttribute, setText } from "../../lib/dom.js";
import { safeLink } from "../../lib/urls.js";
import { tagsOf } from "../../model/cards.js";
import { formatDue, urgency } from "../../model/dates.js";
import { repeatAction } from "../automation/offers.js";
import { describeRepeat } from "../automation/repeat-summary.js";
import { openDuePicker } from "../menus/due-picker.js";
import { openTagPicker } from "../menus/tag-picker.js";
import { icon } from "../widgets/icons.js";
import { LiveField } from "../widgets/live-field.js";
import { tagChip } from "../widgets/tags.js";

/**
 * @typedef {Pick<Page, "commands" | "drafts" | "now" | "roster" | "store"> & DuePickerNeeds
 *   & TagPickerNeeds} PropertiesNeeds
 */

/** A card's labels, people, due date and link. */
export class Properties {
  element = h("div");
  /** The rows that have no value. @type {HTMLElement[]} */
  adders = [];
  #services;
  #id;
  #values;
  #url;
  #rows;
  #repeatRow;
  #visit = h(
    "a",
    {
      class: "icon-button",
      target: "_blank",
      rel: "noopener noreferrer",
      "aria-label": t("properties.openLink"),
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
      repeat: valueButton(repeatAction(services, id).run),
    };
    this.#repeatRow = property(t("repeat.property"), this.#values.repeat);
    this.#url = new LiveField(
      services.store,
      new Draft(services.drafts, { kind: "url", item: id }),
      {
        label: t("properties.link"),
        placeholder: t("properties.linkExample"),
        look: "plain",
        onSave: (url, base) => services.commands.edit(id, { url: withScheme(url) || null }, base),
      },
    );
    this.#rows = {
      labels: optionalProperty("label", t("tags.labels.heading"), this.#values.labels),
      assignees: optionalProperty("person", t("tags.assignees.heading"), this.#values.assignees),
      due: optionalProperty("calendar", t("properties.due"), this.#values.due),
      url: optionalProperty("link", t("properties.link"), this.#url.element, this.#visit),
    };
  }

  draw() {
    const { store, now, roster } = this.#services;
    const card = store.tree.item(this.#id);
    if (!card) return;
    const tags = [...tagsOf(store.tree, card, "labels"), ...tagsOf(store.tree, card, "assignees")];
    const items = tags.map((tag) => store.tree.item(tag));
    const repeat = describeRepeat(this.#services, this.#id);
    if (!this.#inputs.changed(card, repeat, now, store.canEdit, roster.members, ...items)) return;
    for (const value of Object.values(this.#values)) value.disabled = !store.canEdit;
    this.#drawTags(card, "labels");
    this.#drawTags(card, "assignees");
    this.#drawDue(card);
    showValue(this.#values.repeat, t("repeat.property"), [repeat]);
    this.#url.show(card.url, store.canEdit);
    setAttribute(this.#visit, "href", safeLink(card.url)?.href);
    this.#visit.hidden = !this.#visit.href;

    const { labels, assignees, due, url } = this.#rows;
    const filled = [
      tagsOf(store.tree, card, "labels").length > 0 && labels,
      tagsOf(store.tree, card, "assignees").length > 0 && assignees,
      card.due && due,
      repeat && this.#repeatRow,
      card.url && url,
    ].filter((row) => row instanceof HTMLElement);
    this.adders = Object.values(this.#rows).filter((row) => !filled.includes(row));
    arrange(this.element, filled);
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
      t(`tags.${set}.heading`),
      tagsOf(tree, card, set).map((tag) => tagChip(this.#services.roster.tag(tag))),
    );
  }

  /** @param {Item} card */
  #drawDue(card) {
    const { now } = this.#services;
    const state = urgency(card, now);
    const mark = h("span", { class: "fact", "data-state": state });
    if (state === "overdue" || state === "today" || state === "done")
      setText(mark, t(`properties.urgency.${state}`));
    showValue(
      this.#values.due,
      t("properties.due"),
      card.due ? [formatDue(card.due, now), mark] : [],
    );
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

/**
 * A row that the style sheet makes a small button of, with this icon, while it has no value.
 * @param {IconName} name
 * @param {string} label
 * @param {Child[]} value
 */
function optionalProperty(name, label, ...value) {
  const row = property(label, ...value);
  row.prepend(icon(name));
  return row;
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
    h("span", { class: "unseen" }, t("properties.name", { name })),
    ...(parts.length > 0 ? parts : [h("span", { class: "hint" }, t("common.none"))]),
  );
}

/** @param {string} address As people type it, such as `example.org/page`. */
function withScheme(address) {
  return /^[\w-]+(\.[\w-]+)+(\/\S*)?$/.test(address) ? `https://${address}` : address;
}
