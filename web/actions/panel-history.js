/** @import { Address } from "./address.js" */
import { withParameters } from "./address.js";

/**
 * What an entry of the browser's history is to the panel: the one `below` it, the one in which it
 * is `open`, or that one once it has been `closed` by other means than Back.
 * @typedef {"below" | "open" | "closed"} Mark
 */

/**
 * Makes Back close the panel. Opening it adds one entry to the history, however many cards are then
 * opened. A page cannot remove an entry, so one that is left over is used again, or stepped over.
 */
export class PanelHistory {
  #address;
  /** Of the entry that was current before the latest Back or Forward. @type {Mark | undefined} */
  #mark = history.state?.panel;

  /**
   * @param {Address} address
   * @param {() => void} onBack Closes the panel.
   */
  constructor(address, onBack) {
    this.#address = address;
    // Another feature may have added an entry.
    address.changed.on(() => {
      this.#mark = history.state?.panel;
    });
    // Capturing, to come before the address has followed.
    addEventListener("popstate", () => this.#arrive(onBack), { capture: true });
  }

  open() {
    if (this.#mark === "closed") return this.#write("replaceState", "open");
    this.#write("replaceState", "below");
    this.#write("pushState", "open");
  }

  close() {
    if (this.#mark === "open") this.#write("replaceState", "closed");
  }

  /** @param {() => void} onBack */
  #arrive(onBack) {
    const left = this.#mark;
    this.#mark = history.state?.panel;
    if (this.#mark !== "below" || (left !== "open" && left !== "closed")) return;
    // A filter that was chosen beside the open card stays.
    const kept = withParameters(this.#address.query, { card: undefined });
    history.replaceState(
      history.state,
      "",
      location.pathname + (kept && `?${kept}`) + location.hash,
    );
    if (left === "closed") history.back();
    else onBack();
  }

  /**
   * @param {"pushState" | "replaceState"} method
   * @param {Mark} mark
   */
  #write(method, mark) {
    try {
      history[method]({ panel: mark }, "");
      this.#mark = mark;
    } catch {
      // Safari throws if a page writes its history too often. The panel works without the entry.
    }
  }
}
