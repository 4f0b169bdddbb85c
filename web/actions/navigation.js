import { Signal } from "../lib/signal.js";

/** @typedef {{view: "card", card: string} | {view: "archive" | "activity"}} Place */

/** What the side panel shows. An open card is in the address, which makes that a link to it. */
export class Navigation {
  changed = new Signal();
  /** @type {Place | null} */
  place = null;

  constructor() {
    const card = new URLSearchParams(location.search).get("card");
    if (card) this.place = { view: "card", card };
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
    this.place = place;
    const search = this.card ? `?${new URLSearchParams({ card: this.card })}` : "";
    history.replaceState(null, "", location.pathname + search + location.hash);
    this.changed.emit();
  }
}
