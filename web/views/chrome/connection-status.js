/** @import { Messages } from "../../actions/messages.js" */
/** @import { BoardSync } from "../../sync/board-sync.js" */
/** @import { Outbox } from "../../sync/outbox.js" */
import { h, setAttribute, setText } from "../../lib/dom.js";
import { counted } from "../../lib/text.js";

const STATES = {
  connecting: "Connecting…",
  online: "Live",
  offline: "Offline",
  blocked: "Not live",
  denied: "No access",
};
const REFUSED =
  "The server answers, but WebSockets do not reach it. A proxy or a firewall may be blocking them. " +
  "Your changes are still saved, and other people’s show every few seconds, without their drags.";
const TIMED_OUT =
  "The server answers, but the live connection keeps timing out. " +
  "Your changes are still saved, and other people’s show every few seconds, without their drags.";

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
      const text = connection.hasTimedOut ? TIMED_OUT : REFUSED;
      messages.show({ text, isProblem: true, topic: "blocked" });
    });
  }

  draw() {
    const { connection } = this.#sync;
    const waiting = connection.isOnline ? 0 : this.#outbox.entries.length;
    setAttribute(this.element, "data-state", connection.state);
    setText(
      this.element,
      this.#label() + (waiting > 0 ? ` · ${counted(waiting, "change")} waiting` : ""),
    );
  }

  #label() {
    const { connection, loader } = this.#sync;
    const { bytes = 0, total = 0, isWaiting = false } = loader.progress ?? {};
    if (isWaiting) return "Server busy";
    if (connection.state === "connecting" || bytes === 0) return STATES[connection.state];
    // In steps of ten, because a screen reader says each change.
    return total ? `Catching up… ${10 * Math.floor((10 * bytes) / total)}%` : "Catching up…";
  }
}
