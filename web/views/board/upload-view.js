/** @import { Page } from "../../page.js" */

import { t } from "../../language/text.js";
import { h, setAttribute, setText } from "../../lib/dom.js";
import { fileSize, titleOf } from "../../model/words.js";
import { button, iconButton, progressBar } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";

/** @typedef {Pick<Page, "presence" | "store" | "uploads">} UploadViewNeeds */

/** A placeholder's name and progress, with the means to cancel it or try again. */
export class UploadView {
  #services;
  #id;
  #status = h("span");
  #progress;
  #retry;
  #cancel;

  /**
   * @param {UploadViewNeeds} services
   * @param {string} id
   */
  constructor(services, id) {
    this.#services = services;
    this.#id = id;
    const name = titleOf(services.store.tree, id);
    const isImage = services.store.tree.item(id)?.mediaType?.startsWith("image/");
    this.#progress = progressBar(t("upload.label", { name }));
    this.#retry = button(t("upload.retry"), () => services.uploads.retry(id), { look: "link" });
    this.#cancel = iconButton("close", t("upload.cancel", { name }), () =>
      services.uploads.cancel(id),
    );
    this.#cancel.classList.add("upload-cancel");
    this.element = h(
      "div",
      { class: "upload" },
      h(
        "div",
        { class: "upload-name" },
        icon(isImage ? "image" : "file"),
        h("span", {}, name),
        this.#cancel,
      ),
      this.#progress.element,
      h("div", { class: "upload-status" }, this.#status, this.#retry),
    );
  }

  update() {
    const { store, presence, uploads } = this.#services;
    const size = store.tree.item(this.#id)?.size ?? 0;
    const received = presence.progress.get(this.#id) ?? 0;
    const hasFailed = uploads.stateOf(this.#id) === "failed";
    const progress =
      received > 0
        ? t("transfer.progress", { done: fileSize(received), total: fileSize(size) })
        : t("upload.waiting", { size: fileSize(size) });
    this.#progress.show(received / (size || 1));
    const failure = uploads.problemOf(this.#id) ?? t("upload.failed");
    setText(this.#status, hasFailed ? failure : progress);
    setAttribute(this.element, "data-failed", hasFailed);
    setAttribute(this.#retry, "hidden", !hasFailed);
    setAttribute(this.#cancel, "hidden", !store.canEdit);
  }
}
