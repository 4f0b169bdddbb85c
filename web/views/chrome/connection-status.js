/** @import { Page } from "../../page.js" */

import { t } from "../../language/text.js";
import { systemClock, Timer } from "../../lib/clock.js";
import { h, setAttribute, setText } from "../../lib/dom.js";

/** A shorter break, as when another server takes the board over, is no cause for alarm. */
const BRIEF_MS = 3_000;

/** Whether the board is live, and what is waiting while it is not. */
export class ConnectionStatus {
  element = h("span", { class: "connection", role: "status" });
  #sync;
  #outbox;
  /** The connection was lost only just now. */
  #isResuming = false;

  /** @param {Pick<Page, "frames" | "messages" | "outbox" | "sync">} services */
  constructor({ frames, sync, outbox, messages }) {
    this.#sync = sync;
    this.#outbox = outbox;
    const { connection } = sync;
    const briefBreak = new Timer(systemClock);
    let wasOnline = false;
    connection.changed.on(() => {
      this.#isResuming = wasOnline && connection.state === "offline";
      wasOnline = connection.isOnline;
      briefBreak.start(BRIEF_MS, () => {
        this.#isResuming = false;
        frames.request();
      });
    });
    connection.changed.on(() => {
      if (connection.state !== "blocked") return messages.withdraw("blocked");
      const text = connection.hasTimedOut ? t("connection.timedOut") : t("connection.refused");
      messages.show({ text, isProblem: true, topic: "blocked" });
    });
  }

  draw() {
    const { connection } = this.#sync;
    const waiting = connection.isOnline || this.#isResuming ? 0 : this.#outbox.entries.length;
    setAttribute(this.element, "data-state", this.#isResuming ? "connecting" : connection.state);
    const state = this.#label();
    setText(this.element, waiting > 0 ? t("connection.waiting", { state, count: waiting }) : state);
  }

  #label() {
    const { connection, loader } = this.#sync;
    const { bytes = 0, total = 0, isWaiting = false } = loader.progress ?? {};
    if (this.#isResuming && bytes === 0) return t("connection.state.connecting");
    if (isWaiting) return t("connection.busy");
    if (connection.state === "connecting" || bytes === 0)
      return t(`connection.state.${connection.state}`);
    // In steps of ten, because a screen reader says each change.
    return total
      ? t("connection.catchingUpPercent", { percent: 10 * Math.floor((10 * bytes) / total) })
      : t("connection.catchingUp");
  }
}
