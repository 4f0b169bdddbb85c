/** @import { Hit, Payload } from "../../drag/drop-targets.js" */
/** @import { Point } from "../../lib/geometry.js" */
/** @import { Page } from "../../page.js" */
/** @import { NoteViewNeeds } from "./note-view.js" */
import { t } from "../../language/text.js";
import { arrange, h, setAttribute, setText } from "../../lib/dom.js";
import { centre } from "../../lib/geometry.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { destinationAt, gapIndex } from "../../model/places.js";
import { NoteView } from "./note-view.js";

/** @typedef {Pick<Page, "drags" | "dropTargets" | "store"> & NoteViewNeeds} StackViewNeeds */

/** The open card has the rest. */
const NOTES_SHOWN = 12;

/** A card's subcards on its face. They are lifted like cards, and a drop among them joins them. */
export class StackView {
  #services;
  #id;
  /** @type {readonly string[]} */
  #shown = [];
  /** @type {KeyedList<string, NoteView>} */
  #notes = new KeyedList({ create: (id) => new NoteView(this.#services, id) });
  #list = h("div", { role: "list", "aria-label": t("stack.label") });
  #more = h("div", { class: "hint" });
  element = h("div", { class: "card-stack" }, this.#list, this.#more);

  /**
   * @param {StackViewNeeds} services
   * @param {string} id
   */
  constructor(services, id) {
    this.#services = services;
    this.#id = id;
    services.dropTargets.register(this.element, (payload, point, hitOuter) =>
      this.#hitTest(payload, point, hitOuter()),
    );
  }

  /** @param {readonly string[]} notes */
  show(notes) {
    const count = notes.length - NOTES_SHOWN;
    this.#shown = notes.slice(0, NOTES_SHOWN);
    arrange(
      this.#list,
      this.#notes.update(this.#shown).map(({ element }) => element),
    );
    setText(this.#more, count > 0 ? t("stack.more", { count }) : "");
  }

  /** @returns {boolean} Whether its size may have changed. */
  update() {
    const { drags } = this.#services;
    const to = drags.current?.aim?.to;
    const gap = to?.in === this.#id && !drags.isInPlace ? gapIndex(this.#shown, to) : -1;
    let isChanged = false;
    this.#notes.update(this.#shown).forEach((note, index) => {
      const isLast = index === this.#shown.length - 1;
      const side = gap === index ? "above" : isLast && gap > index && "below";
      setAttribute(note.element, "data-gap", side);
      isChanged = note.update() || isChanged;
    });
    return isChanged;
  }

  /**
   * @param {Payload} payload
   * @param {Point} point
   * @param {Hit} outer What the card's cell makes of the point.
   * @returns {Hit}
   */
  #hitTest({ isList, items }, point, outer) {
    const { store, drags } = this.#services;
    if (isList || items.includes(this.#id)) return outer;
    const above = [...this.#list.children].filter(
      (note) => centre(note.getBoundingClientRect()).y < point.y,
    );
    const to = destinationAt(store.tree, this.#id, this.#shown, above.length, drags.moving);
    const isReordering = items.length > 0 && items.every((id) => this.#shown.includes(id));
    return { ...outer, aim: { zone: "card", to, isReordering }, middleOf: undefined };
  }
}
