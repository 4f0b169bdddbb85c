/** @import { Page } from "../page.js" */
import { ChangeDetector } from "../lib/change-detector.js";
import { Signal } from "../lib/signal.js";
import { readInbox } from "./account-api.js";

/** The count can wait until the board has what it needs. */
const FIRST_DELAY_MS = 1_000;
const POLL_MS = 60_000;

/** How many of the account's notices are unread, on all its boards. */
export class Unread {
  count = 0;
  changed = new Signal();
  /** The server said that the inbox has changed. */
  announced = new Signal();
  /** Counts updates, so that a slow answer never replaces a newer count. */
  #turn = 0;

  /** @param {Pick<Page, "connection" | "store">} services */
  constructor({ connection, store }) {
    const ask = async () => {
      if (!store.account) return this.set(0);
      const turn = this.#turn;
      const inbox = await readInbox({ limit: 1 }).catch(() => undefined);
      if (inbox && turn === this.#turn) this.set(inbox.unread);
    };
    // The socket tells only of changes, so each new connection has to ask.
    const inputs = new ChangeDetector();
    const follow = () =>
      inputs.changed(connection.state, store.account?.id) &&
      connection.reachesServer &&
      setTimeout(ask, FIRST_DELAY_MS);
    for (const { changed } of [connection, store]) changed.on(follow);
    setInterval(() => connection.state === "blocked" && ask(), POLL_MS);
    connection.received.on((message) => {
      if (message.type !== "inbox") return;
      this.set(message.unread);
      this.announced.emit();
    });
  }

  /** @param {number} count */
  set(count) {
    this.#turn++;
    this.count = count;
    this.changed.emit();
  }
}
