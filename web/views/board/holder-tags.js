/** @import { Page } from "../../page.js" */

import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { fill, h, setAttribute } from "../../lib/dom.js";

/** @typedef {Pick<Page, "store" | "presence" | "drags" | "roster">} HolderTagsNeeds */

const NAMES_SHOWN = 3;

/** Tags an item's element with the names of the other people who have lifted it. */
export class HolderTags {
  #services;
  #id;
  #element;
  #names = h("div", { class: "holders" });
  #holders = new ChangeDetector();

  /**
   * @param {HolderTagsNeeds} services
   * @param {string} id
   * @param {HTMLElement} element
   */
  constructor(services, id, element) {
    this.#services = services;
    this.#id = id;
    this.#element = element;
  }

  update() {
    const { presence, store, drags, roster } = this.#services;
    const others = presence.holders(this.#id).filter((peer) => peer !== store.peer);
    const isOursToo = others.length > 0 && drags.current?.liftedAt.has(this.#id);
    const holders = [...others, ...(isOursToo ? [store.peer] : [])].map((peer) =>
      presence.peers.get(peer),
    );
    if (!this.#holders.changed(...holders)) return;
    setAttribute(this.#element, "data-held", holders.length > 0);
    setAttribute(this.#element, "data-color", holders[0]?.color);
    if (holders.length === 0) return this.#names.remove();
    const names = holders.slice(0, NAMES_SHOWN).map((peer) => {
      const name =
        peer === presence.peers.get(store.peer) ? t("holders.you") : peer && roster.nameOf(peer);
      return h("span", { class: "name-tag", "data-color": peer?.color }, name);
    });
    const more =
      holders.length > NAMES_SHOWN &&
      h("span", { class: "name-tag" }, t("holders.more", { count: holders.length - NAMES_SHOWN }));
    fill(this.#names, h("span", { class: "unseen" }, t("holders.heldBy")), ...names, more);
    this.#element.append(this.#names);
  }
}
