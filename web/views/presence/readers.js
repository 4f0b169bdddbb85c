/** @import { Peer } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { fill, h, setAttribute } from "../../lib/dom.js";
import { initials } from "../../lib/text.js";

/** @typedef {Pick<Page, "presence" | "roster" | "store">} ReadersNeeds */

const NAMES_SHOWN = 3;

/** Shows on an element who else has its card open, and who is typing in its card or list. */
export class Readers {
  #services;
  #id;
  #host;
  /** Made when it is first needed, since few cards ever have one. @type {HTMLElement | undefined} */
  #element;
  #inputs = new ChangeDetector();

  /**
   * @param {ReadersNeeds} services
   * @param {string} id
   * @param {HTMLElement} host
   */
  constructor(services, id, host) {
    this.#services = services;
    this.#id = id;
    this.#host = host;
  }

  update() {
    const { presence, store } = this.#services;
    const others = presence.readers(this.#id).filter((peer) => peer !== store.peer);
    if (others.length === 0 && !this.#element) return;
    const typing = others.filter((peer) => presence.statuses.get(peer)?.typing === this.#id);
    const isTyping = typing.length > 0;
    const peers = (isTyping ? typing : others).flatMap((peer) => presence.peers.get(peer) ?? []);
    if (!this.#inputs.changed(isTyping, ...peers)) return;
    if (peers.length === 0) return this.#element?.remove();

    const label = this.#sentence(peers, isTyping);
    this.#element ??= h("div", {
      class: "readers",
      role: this.#host.role === "row" ? "gridcell" : "img",
    });
    setAttribute(this.#element, "aria-label", label);
    setAttribute(this.#element, "title", label);
    const tags = isTyping
      ? [tag(label, peers[0].color)]
      : peers.slice(0, NAMES_SHOWN).map(({ name, color }) => tag(initials(name), color));
    const rest = isTyping ? 0 : peers.length - tags.length;
    fill(this.#element, ...tags, rest > 0 && tag(t("holders.more", { count: rest })));
    this.#host.append(this.#element);
  }

  /**
   * @param {Peer[]} peers
   * @param {boolean} isTyping
   */
  #sentence(peers, isTyping) {
    const count = peers.length;
    if (count > NAMES_SHOWN)
      return t(isTyping ? "presence.manyTyping" : "presence.manyReading", { count });
    const names = peers.map((peer) => this.#services.roster.nameOf(peer));
    return t(isTyping ? "presence.typing" : "presence.reading", { count, names });
  }
}

/**
 * The words are in an attribute, so that they are no part of the card's text when it is copied.
 * @param {string} text
 * @param {number} [color]
 */
function tag(text, color) {
  return h("span", { class: "reader", "data-text": text, "data-color": color });
}
