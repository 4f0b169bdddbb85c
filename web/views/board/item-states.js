/** @import { Page } from "../../page.js" */
import { fill, h, setAttribute } from "../../lib/dom.js";
import { Inputs } from "../../lib/inputs.js";

const NAMES_SHOWN = 3;

/** Marks an item's element with what is happening to it, and with who has it in hand. */
export class ItemStates {
  #page;
  #id;
  #element;
  #names = h("div", { class: "holders" });
  #holders = new Inputs();

  /**
   * @param {Page} page
   * @param {string} id
   * @param {HTMLElement} element
   */
  constructor(page, id, element) {
    this.#page = page;
    this.#id = id;
    this.#element = element;
  }

  update() {
    const { store, drags, selection, scene, navigation } = this.#page;
    const [id, element, drag] = [this.#id, this.#element, drags.current];
    const isAimedAt = drag?.aim?.zone === "card" && drag.aim.to?.in === id;
    setAttribute(element, "data-pending", store.pending.has(id));
    setAttribute(element, "data-selected", selection.has(id));
    setAttribute(element, "data-open", navigation.card === id);
    setAttribute(element, "data-lifted", drag?.liftedAt.has(id));
    setAttribute(element, "data-arriving", scene.arriving.has(id));
    setAttribute(element, "data-target", isAimedAt && drags.verdict.operation);
    this.#showHolders();
  }

  #showHolders() {
    const { presence, store, drags } = this.#page;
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
      const name = peer === presence.peers.get(store.peer) ? "You" : peer?.name;
      return h("span", { class: "name-tag", "data-color": peer?.color }, name);
    });
    const more =
      holders.length > NAMES_SHOWN &&
      h("span", { class: "name-tag" }, `+${holders.length - NAMES_SHOWN}`);
    fill(this.#names, h("span", { class: "unseen" }, "Held by"), ...names, more);
    this.#element.append(this.#names);
  }
}
