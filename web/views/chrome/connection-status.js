/** @import { Messages } from "../../actions/messages.js" */
/** @import { BoardSync } from "../../sync/board-sync.js" */
/** @import { Outbox } from "../../sync/outbox.js" */

import { t } from "../../language/text.js";
import { h, setAttribute, setText } from "../../lib/dom.js";

/** Whether the board is live, and what is waiting while it is not. */
export class ConnectionStatus {
  element = h("span", { class: "connection", role: "status" });
  #sync;
  #outbox;

  /** @param {{sync: BoardSync, outbox: Outbox, messages: Messages}} services */
  constructor({ sync, outbox, messages }) {
    this.#sync = sync;
    this.#outbox = outbox;
    const { connection } = sync;
    connection.changed.on(() => {
      if (connection.state !== "blocked") return messages.withdraw("blocked");
      const text = connection.hasTimedOut ? t("connection.timedOut") : t("connection.refused");
      messages.show({ text, isProblem: true, topic: "blocked" });
    });
  }

  draw() {
    const { connection } = this.#sync;
    const waiting = connection.isOnline ? 0 : this.#outbox.entries.length;
    setAttribute(this.element, "data-state", connection.state);
    const state = this.#label();
    setText(this.element, waiting > 0 ? t("connection.waiting", { state, count: waiting }) : state);
  }

  #label() {
    const { connection, loader } = this.#sync;
    const { bytes = 0, total = 0, isWaiting = false } = loader.progress ?? {};
    if (isWaiting) return t("connection.busy");
    if (connection.state === "connecting" || bytes === 0)
      return t(`connection.state.${connection.state}`);
    // In steps of ten, because a screen reader says each change.
    return total
      ? t("connection.catchingUpPercent", { percent: 10 * Math.floor((10 * bytes) / total) })
      : t("connection.catchingUp");
  }
}
