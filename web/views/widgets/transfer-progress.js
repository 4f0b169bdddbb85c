/** @import { Progress } from "../../sync/http.js" */

import { t } from "../../language/text.js";
import { h, setText } from "../../lib/dom.js";
import { fileSize } from "../../model/words.js";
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
  if (isWaiting) return t("transfer.busy");
  if (total) return t("transfer.progress", { done: fileSize(bytes), total: fileSize(total) });
  return bytes > 0 ? t("transfer.soFar", { done: fileSize(bytes) }) : t("transfer.waiting");
}
