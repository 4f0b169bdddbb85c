/** @import { Page } from "../../page.js" */
import { h, setAttribute, setText } from "../../lib/dom.js";
import { counted } from "../../lib/text.js";

const STATES = {
  connecting: "Connecting…",
  online: "Live",
  offline: "Offline",
  blocked: "Not live",
  denied: "No access",
};
const BLOCKED =
  "The server answers, but WebSockets do not reach it: a proxy or a firewall is blocking them. " +
  "Your changes are still saved, and others’ show every few seconds, without their drags.";

/** Whether the board is live, and what is waiting while it is not. */
export class ConnectionStatus {
  element = h("span", { class: "connection", role: "status" });
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    page.connection.changed.on(() => {
      if (page.connection.state === "blocked")
        page.messages.show({ text: BLOCKED, isProblem: true, topic: "blocked" });
      else page.messages.withdraw("blocked");
    });
  }

  draw() {
    const { connection, outbox } = this.#page;
    const waiting = connection.isOnline ? 0 : outbox.entries.length;
    setAttribute(this.element, "data-state", connection.state);
    setText(
      this.element,
      STATES[connection.state] + (waiting > 0 ? ` · ${counted(waiting, "change")} waiting` : ""),
    );
  }
}
