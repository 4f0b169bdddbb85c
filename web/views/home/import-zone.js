/** @import { NewBoard } from "../../model/protocol.js" */
/** @import { ImportReport } from "../../sync/imports.js" */
/** @import { ImportFlow } from "../import/import-flow.js" */

import { t } from "../../language/text.js";
import { fill, h } from "../../lib/dom.js";
import { chooseFiles } from "../../lib/files.js";
import { explain } from "../../sync/http.js";
import { importBoard } from "../../sync/imports.js";
import { reportParts } from "../import/report.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { openNewBoard, rememberOwnedBoard } from "./board-list.js";

/** Takes a file, shows what it would become, and makes a board of it. */
export class ImportZone {
  #adminKey;
  #onImported;
  #outcome = h("div", { class: "import-outcome" });
  /** @type {ImportFlow | undefined} */
  #flow;

  /**
   * @param {string} adminKey Empty to import as whoever is signed in.
   * @param {() => void} onImported
   */
  constructor(adminKey, onImported) {
    this.#adminKey = adminKey;
    this.#onImported = onImported;
    const choose = button(t("import.choose"), () =>
      chooseFiles({}, (files) => this.receive(files)),
    );
    const words = h(
      "div",
      { class: "row-text" },
      h("strong", {}, t("import.heading")),
      h("small", {}, t("import.hint")),
    );
    this.element = h(
      "div",
      { class: "stack" },
      h("div", { class: "import-zone" }, icon("upload"), words, choose),
      this.#outcome,
    );
  }

  /** @param {File[]} files */
  receive(files) {
    if (this.#flow?.isCommitting) return;
    if (files.length !== 1) this.#showProblem(t("import.oneAtATime"));
    else this.#begin(files[0]).catch((error) => this.#showProblem(explain(error)));
  }

  /** @param {File} file */
  async #begin(file) {
    const { ImportFlow } = await import("../import/import-flow.js");
    this.#flow?.stop();
    this.#flow = new ImportFlow(file, {
      target: { key: this.#adminKey },
      action: t("import.make"),
      onCancel: () => fill(this.#outcome),
      commit: async (choices, options) => {
        const board = await importBoard(this.#adminKey, file, choices, options);
        if (this.#adminKey) rememberOwnedBoard({ ...board, title: board.report.title });
        this.#showReport(board);
        this.#onImported();
      },
    });
    fill(this.#outcome, this.#flow.element);
  }

  /** @param {NewBoard & {report: ImportReport}} board */
  #showReport(board) {
    const open = button(t("import.open"), () => openNewBoard(board, this.#adminKey), {
      look: "primary",
    });
    fill(
      this.#outcome,
      h("h2", {}, t("import.done", { title: board.report.title })),
      ...reportParts(board.report),
      h("div", { class: "actions" }, open),
    );
    open.focus();
  }

  /** @param {string} text */
  #showProblem(text) {
    this.#flow?.stop();
    fill(this.#outcome, h("p", { class: "problem", role: "alert" }, icon("alert"), text));
  }
}
