/** @import { Page } from "../../page.js" */
/** @import { HolderTagsNeeds } from "../board/holder-tags.js" */
/** @import { ItemStatesNeeds } from "../board/item-states.js" */
import { t } from "../../language/text.js";
import { momentOf } from "../../layout/calendar.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { fill, h, setAttribute } from "../../lib/dom.js";
import { shorten } from "../../lib/text.js";
import { tagsOf } from "../../model/cards.js";
import { dateFormat, formatDue, toDate, urgency } from "../../model/dates.js";
import { titleOf } from "../../model/words.js";
import { cardElement, markPosition } from "../board/card-element.js";
import { HolderTags } from "../board/holder-tags.js";
import { markItemStates } from "../board/item-states.js";
import { Readers } from "../presence/readers.js";
import { icon } from "../widgets/icons.js";
import { avatar, labelChip } from "../widgets/tags.js";

/** @typedef {Pick<Page, "now" | "roster" | "store"> & HolderTagsNeeds & ItemStatesNeeds} DayCardNeeds */

const LONGEST_TITLE = 120;
const LABELS_SHOWN = 3;

/** A card on one line, for a month's small days. */
export class DayCard {
  #services;
  #id;
  #holders;
  #readers;
  #content = h("div", { class: "card-content" });
  #boardInputs = new ChangeDetector();
  #cardInputs = new ChangeDetector();

  /**
   * @param {DayCardNeeds} services
   * @param {string} id
   */
  constructor(services, id) {
    this.#services = services;
    this.#id = id;
    this.element = cardElement(id, "card day-card", this.#content);
    this.#holders = new HolderTags(services, id, this.element);
    this.#readers = new Readers(services, id, this.element);
  }

  /**
   * @param {number} index
   * @param {number} count
   */
  update(index, count) {
    const { now, roster, store } = this.#services;
    if (this.#boardInputs.changed(store.tree, now, roster.members)) this.#redraw();
    markPosition(this.element, index, count);
    markItemStates(this.#services, this.#id, this.element);
    this.#holders.update();
    this.#readers.update();
    return false;
  }

  #redraw() {
    const { now, roster, store } = this.#services;
    const { tree } = store;
    const card = tree.item(this.#id);
    if (!card?.due) return;
    const labels = tagsOf(tree, card, "labels").slice(0, LABELS_SHOWN);
    const people = tagsOf(tree, card, "assignees").slice(0, 1);
    const state = urgency(card, now);
    if (
      !this.#cardInputs.changed(
        card,
        state,
        roster.members,
        ...[...labels, ...people].map((id) => tree.item(id)),
      )
    )
      return;
    const title = shorten(titleOf(tree, this.#id), LONGEST_TITLE);
    /** @type {(name: "alert" | "check", label: string) => HTMLElement} */
    const mark = (name, label) =>
      h(
        "span",
        { class: "day-mark", role: "img", "aria-label": label, "data-state": state },
        icon(name),
      );
    setAttribute(this.element, "data-done", card.done);
    fill(
      this.#content,
      state === "done" && mark("check", t("place.done")),
      state === "overdue" && mark("alert", t("face.overdue", { due: formatDue(card.due, now) })),
      ...labels.map((id) => labelChip(roster.tag(id))),
      momentOf(card).time &&
        h("time", {}, dateFormat({ timeStyle: "short" }).format(toDate(card.due))),
      h("span", { class: "card-title", dir: "auto", title }, title),
      ...people.map((id) => avatar(roster.tag(id))),
    );
  }
}
