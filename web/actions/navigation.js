/** @import { Address } from "./address.js" */
import { Signal } from "../lib/signal.js";
import { PanelHistory } from "./panel-history.js";

/** @typedef {{view: "card", card: string} | {view: "archive" | "activity"}} Place */

/** What the side panel shows. An open card is in the address, which makes that a link to it. */
export class Navigation {
  changed = new Signal();
  /** @type {Place | null} */
  place = null;
  #address;
  #history;

  /** @param {Address} address */
  constructor(address) {
    this.#address = address;
    this.#history = new PanelHistory(address, () => this.#show(null));
    const follow = () => {
      const card = address.get("card");
      if (card !== this.card) this.#show(card ? { view: "card", card } : null);
    };
    address.changed.on(follow);
    follow();
  }

  get card() {
    return this.place?.view === "card" ? this.place.card : undefined;
  }

  /** @param {string} card */
  openCard(card) {
    if (card !== this.card) this.go({ view: "card", card });
  }

  /** @param {Place | null} place */
  go(place) {
    if (place && !this.place) this.#history.open();
    else if (!place && this.place) this.#history.close();
    this.#show(place);
  }

  /** @param {Place | null} place */
  #show(place) {
    this.place = place;
    this.#address.set({ card: this.card });
    this.changed.emit();
  }
}
