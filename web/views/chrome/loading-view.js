/** @import { BoardLoader } from "../../sync/board-loader.js" */
/** @import { Store } from "../../sync/store.js" */

import { t } from "../../language/text.js";
import { h, setAttribute, setText } from "../../lib/dom.js";
import { TransferProgress } from "../widgets/transfer-progress.js";

/** Stands in for a board that is slow to open, or that cannot be opened yet. */
export class LoadingView {
  #store;
  #loader;
  #status = h("p", { role: "status" });
  #progress = new TransferProgress(t("loading.progress"));
  element = h("div", { class: "loading", hidden: true }, this.#status, this.#progress.element);

  /**
   * @param {Store} store
   * @param {BoardLoader} loader
   */
  constructor(store, loader) {
    this.#store = store;
    this.#loader = loader;
  }

  draw() {
    const { progress, problem } = this.#loader;
    const isShown = !this.#store.isLoaded && Boolean(progress || problem);
    setAttribute(this.element, "hidden", !isShown);
    if (!isShown) return;
    setText(this.#status, problem ? t("loading.retrying", { problem }) : t("loading.opening"));
    this.#progress.element.hidden = Boolean(problem);
    if (progress) this.#progress.show(progress);
  }
}
