/** @import { Page } from "../../page.js" */
/** @import { HolderTagsNeeds } from "../board/holder-tags.js" */
/** @import { ItemStatesNeeds } from "../board/item-states.js" */
/** @import { SignatureNeeds } from "./signature.js" */
import { ChangeDetector } from "../../lib/change-detector.js";
import { h, setAttribute, setText } from "../../lib/dom.js";
import { shorten } from "../../lib/text.js";
import { titleOf } from "../../model/words.js";
import { HolderTags } from "../board/holder-tags.js";
import { markItemStates } from "../board/item-states.js";
import { Signature } from "./signature.js";

/** @typedef {Pick<Page, "store"> & HolderTagsNeeds & ItemStatesNeeds & SignatureNeeds} NoteViewNeeds */

const LONGEST_TITLE = 200;

/** A subcard in a stack. */
export class NoteView {
  #services;
  #id;
  #title = h("div", { class: "note-title", dir: "auto" });
  #signature;
  #holders;
  #trees = new ChangeDetector();
  #items = new ChangeDetector();

  /**
   * @param {NoteViewNeeds} services
   * @param {string} id
   */
  constructor(services, id) {
    this.#services = services;
    this.#id = id;
    this.#signature = new Signature(services, id);
    this.element = h(
      "div",
      {
        class: "card note",
        role: "listitem",
        tabindex: -1,
        "data-item": id,
        "data-handle": true,
        "aria-describedby": "card-help",
      },
      this.#title,
      this.#signature.element,
    );
    this.#holders = new HolderTags(services, id, this.element);
  }

  /** @returns {boolean} Whether its size may have changed. */
  update() {
    const { tree } = this.#services.store;
    markItemStates(this.#services, this.#id, this.element);
    this.#holders.update();
    if (!this.#trees.changed(tree)) return false;
    const isSigned = this.#signature.update();
    const item = tree.item(this.#id);
    if (!this.#items.changed(item)) return isSigned;
    setText(this.#title, shorten(titleOf(tree, this.#id), LONGEST_TITLE));
    setAttribute(this.element, "data-done", item?.done);
    return true;
  }
}
