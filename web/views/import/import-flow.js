/** @import { Progress, RequestOptions } from "../../sync/http.js" */
/** @import { Choices, Preview, Target } from "../../sync/imports.js" */

import { t } from "../../language/text.js";
import { fill, h, setText } from "../../lib/dom.js";
import { explain } from "../../sync/http.js";
import { isArchive, previewImport } from "../../sync/imports.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { TransferProgress } from "../widgets/transfer-progress.js";
import { previewLists } from "./preview-lists.js";
import { ReadingForm } from "./reading-form.js";
import { reportParts } from "./report.js";

/**
 * @typedef {object} Steps
 * @property {Target} target
 * @property {string} action What the button that imports says.
 * @property {(choices: Choices, options: RequestOptions) => Promise<void>} commit
 * @property {() => void} onCancel
 */

/** One file's way in: it is previewed, again after each change of how it is read, and imported. */
export class ImportFlow {
  element = h("div", { class: "import-flow" });
  /** Whether the file is being imported, as opposed to previewed. */
  isCommitting = false;
  #file;
  #steps;
  #form = new ReadingForm(() => this.#refresh());
  #result = h("div", { class: "import-result" });
  #problem = h("p", { class: "problem", role: "alert" });
  #confirm;
  #abort = new AbortController();

  /**
   * @param {File} file
   * @param {Steps} steps
   */
  constructor(file, steps) {
    this.#file = file;
    this.#steps = steps;
    this.#confirm = button(steps.action, () => this.#commit(), { look: "primary" });
    this.#begin();
  }

  /** Ends the request that is under way. */
  stop() {
    this.#abort.abort();
  }

  async #begin() {
    try {
      if (await isArchive(this.#file)) return await this.#commit();
      this.#show(await this.#preview(this.#showProgress()));
      this.#showPreview();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** The old preview stays, dimmed, until the new one has come. */
  async #refresh() {
    this.#result.ariaBusy = "true";
    try {
      this.#show(await this.#preview({ signal: this.#restart() }));
    } catch (error) {
      if (!isAbort(error)) this.#showProblem(explain(error), false);
    }
  }

  async #commit() {
    const wasPreviewed = this.#confirm.isConnected;
    const options = this.#showProgress();
    this.isCommitting = true;
    try {
      await this.#steps.commit(this.#form.choices, options);
    } catch (error) {
      if (!wasPreviewed || isAbort(error)) return this.#fail(error);
      // The choices are kept for another try.
      this.#showPreview();
      this.#showProblem(this.#failure(error), true);
    } finally {
      this.isCommitting = false;
    }
  }

  /** @param {RequestOptions} options */
  #preview(options) {
    return previewImport(this.#steps.target, this.#file, this.#form.choices, options);
  }

  #restart() {
    this.stop();
    this.#abort = new AbortController();
    return this.#abort.signal;
  }

  #cancelButton() {
    return button(t("common.cancel"), () => {
      this.stop();
      this.#steps.onCancel();
    });
  }

  /** @returns {RequestOptions} */
  #showProgress() {
    const file = this.#file.name;
    const progress = new TransferProgress(t("import.progress", { file }));
    const status = h("p", { role: "status" });
    const cancel = this.#cancelButton();
    /** @param {Progress} sent */
    const onProgress = (sent) => {
      const isSent = sent.bytes === sent.total;
      progress.show(sent);
      setText(status, isSent ? t("import.reading", { file }) : t("import.sending", { file }));
      // Once the server has the whole file, it imports it whatever this page does.
      cancel.hidden = isSent && this.isCommitting;
    };
    onProgress({ bytes: 0, total: this.#file.size });
    fill(this.element, status, progress.element, h("div", { class: "actions" }, cancel));
    return { onProgress, signal: this.#restart() };
  }

  #showPreview() {
    const heading = h("h2", { tabindex: -1 }, t("import.preview", { file: this.#file.name }));
    const actions = h("div", { class: "actions" }, this.#confirm, this.#cancelButton());
    fill(this.element, heading, this.#result, this.#problem, this.#form.element, actions);
    heading.focus();
  }

  /** @param {Preview} preview */
  #show({ lists, report, reading, problem }) {
    fill(this.#result, lists && previewLists(lists), ...(report ? reportParts(report) : []));
    this.#form.show(reading, Boolean(problem));
    this.#showProblem(problem ?? "", !problem);
  }

  /**
   * @param {string} text
   * @param {boolean} canImport
   */
  #showProblem(text, canImport) {
    this.#result.ariaBusy = null;
    this.#confirm.disabled = !canImport;
    fill(this.#problem, ...(text ? [icon("alert"), text] : []));
  }

  /** @param {unknown} error */
  #fail(error) {
    if (isAbort(error)) return;
    this.#showProblem(this.#failure(error), false);
    fill(this.element, this.#problem);
  }

  /** @param {unknown} error */
  #failure(error) {
    return t("import.failed", { file: this.#file.name, reason: explain(error) });
  }
}

/** @param {unknown} error */
function isAbort(error) {
  return error instanceof DOMException && error.name === "AbortError";
}
