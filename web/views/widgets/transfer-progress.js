/** @import { Progress } from "../../sync/http.js" */
import { h, setText } from "../../lib/dom.js";
import { fileSize } from "../../lib/text.js";
import { progressBar } from "./controls.js";

/** How far a download or an upload has come: a bar if its size is known, and the bytes so far. */
export class TransferProgress {
  #bar;
  /** It changes too often to be read out, and the bar has the same value. */
  #detail = h("small", { class: "hint", "aria-live": "off" });

  /** @param {string} label */
  constructor(label) {
    this.#bar = progressBar(label);
    this.element = h("div", { class: "transfer-progress" }, this.#bar.element, this.#detail);
  }

  /** @param {Progress} progress */
  show(progress) {
    const { bytes, total } = progress;
    this.#bar.element.hidden = !total;
    if (total) this.#bar.show(Math.min(bytes / total, 1));
    setText(this.#detail, describe(progress));
  }
}

/** @param {Progress} progress */
function describe({ bytes, total, isWaiting }) {
  if (isWaiting) return "The server is busy. This will start when it has room.";
  if (total) return `${fileSize(bytes)} of ${fileSize(total)}`;
  return bytes > 0 ? `${fileSize(bytes)} so far` : "Waiting for the server…";
}
