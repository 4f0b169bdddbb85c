/** @import { Page } from "../../page.js" */
/** @import { SignatureNeeds } from "./signature.js" */
/** @import { StackViewNeeds } from "./stack-view.js" */
import { ChangeDetector } from "../../lib/change-detector.js";
import { arrange, h } from "../../lib/dom.js";
import { showsStack } from "../../model/stacks.js";
import { Signature } from "./signature.js";
import { StackView } from "./stack-view.js";

/** @typedef {Pick<Page, "store"> & SignatureNeeds & StackViewNeeds} CardFootNeeds */

/** What a meeting adds under a card's face: its dots, its author and its stack. */
export class CardFoot {
  element = h("div", { class: "card-foot" });
  #services;
  #id;
  #signature;
  /** @type {StackView | undefined} */
  #stack;
  #trees = new ChangeDetector();
  #notes = new ChangeDetector();

  /**
   * @param {CardFootNeeds} services
   * @param {string} id
   */
  constructor(services, id) {
    this.#services = services;
    this.#id = id;
    this.#signature = new Signature(services, id);
  }

  /** @returns {boolean} Whether its size may have changed. */
  update() {
    const isChanged = this.#trees.changed(this.#services.store.tree) && this.#redraw();
    return this.#stack?.update() || isChanged;
  }

  #redraw() {
    const { tree } = this.#services.store;
    const notes = showsStack(tree, this.#id)
      ? tree.children(this.#id).filter((id) => tree.item(id)?.kind === "card")
      : [];
    const isSigned = this.#signature.update(notes.length > 0);
    if (!this.#notes.changed(notes.join())) return isSigned;
    this.#stack =
      notes.length > 0 ? (this.#stack ?? new StackView(this.#services, this.#id)) : undefined;
    this.#stack?.show(notes);
    arrange(this.element, [this.#signature.element, ...(this.#stack ? [this.#stack.element] : [])]);
    return true;
  }
}
