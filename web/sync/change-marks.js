/** @import { Page } from "../page.js" */
import { Records } from "../lib/records.js";
import { Signal } from "../lib/signal.js";
import { myBoards } from "./account-api.js";

/**
 * The cards that changed while this person was away: since their last visit, or while the tab was
 * hidden or offline. A mark lasts until its card is opened or the tab is closed.
 */
export class ChangeMarks {
  changed = new Signal();
  /** A new object after every change. @type {ReadonlySet<string>} */
  cards = new Set();
  #services;
  /** The last `seq` that any tab has shown, by board. @type {Records<number>} */
  #seen = new Records("seen");
  /** @type {Records<string[]>} */
  #saved = new Records("changed", () => sessionStorage);
  /** Those that have been opened too, which would otherwise leave the filter as they are read. @type {ReadonlySet<string>} */
  #everMarked = new Set();
  #isAway = true;
  #isFirstLook = true;
  /** Where an absence began that the server could not be asked about. @type {number | undefined} */
  #unasked;

  /** @param {Pick<Page, "api" | "connection" | "filter" | "id" | "navigation" | "store">} services */
  constructor(services) {
    this.#services = services;
    const { connection, id, navigation, store } = services;
    this.#mark(this.#saved.get(id) ?? []);
    for (const { changed } of [store, connection]) changed.on(() => this.#look());
    document.addEventListener("visibilitychange", () => this.#look());
    navigation.changed.on(() => {
      const { card } = navigation;
      if (card && this.cards.has(card))
        this.#show([...this.cards].filter((other) => other !== card));
    });
  }

  clear() {
    const { filter } = this.#services;
    this.#everMarked = new Set();
    this.#show([]);
    filter.learnChanges(this.#everMarked);
    if (filter.choices.changed.has("yes")) filter.toggle("changed", "yes");
  }

  #look() {
    const { connection, id, store } = this.#services;
    const wasAway = this.#isAway;
    this.#isAway = document.hidden || !store.isLoaded || !connection.reachesServer;
    if (this.#isAway) return;
    const seen = this.#seen.get(id);
    if (seen !== store.seq) this.#seen.set(id, store.seq);
    if (wasAway) this.#catchUp(this.#unasked ?? seen, store.seq);
  }

  /**
   * @param {number | undefined} seenHere
   * @param {number} seq
   */
  async #catchUp(seenHere, seq) {
    const { api, navigation, store } = this.#services;
    const seen = Math.max(seenHere ?? -1, await this.#seenElsewhere(seq));
    this.#unasked = undefined;
    if (seen < 0 || seen >= seq) return;
    const own = store.pending;
    try {
      const changed = await api.cardsChangedSince(seen);
      // The board shows a subcard only through the card that holds it.
      const cards = changed.filter((id) => !own.has(id)).flatMap((id) => store.tree.lineage(id));
      this.#mark(
        cards.filter((id) => store.tree.item(id)?.kind === "card" && id !== navigation.card),
      );
    } catch {
      this.#unasked = seen;
    }
  }

  /**
   * How far an account had read on its other devices when this page opened, or -1.
   * @param {number} seq
   */
  async #seenElsewhere(seq) {
    const { id, store } = this.#services;
    if (!this.#isFirstLook || !store.account) return -1;
    this.#isFirstLook = false;
    const changes = (await myBoards().catch(() => [])).find((board) => board.id === id)?.changes;
    return typeof changes === "number" ? seq - changes : -1;
  }

  /** @param {string[]} ids */
  #mark(ids) {
    if (ids.length === 0) return;
    this.#everMarked = new Set([...this.#everMarked, ...ids]);
    this.#services.filter.learnChanges(this.#everMarked);
    this.#show([...this.cards, ...ids]);
  }

  /** @param {string[]} ids */
  #show(ids) {
    this.cards = new Set(ids);
    this.#saved.set(this.#services.id, [...this.cards]);
    this.changed.emit();
  }
}
