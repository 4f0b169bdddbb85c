/** @import { ImportReport, NewBoard } from "../../model/protocol.js" */
/** @import { Progress } from "../../sync/http.js" */

import { formatNumber, t } from "../../language/text.js";
import { fill, h, setText } from "../../lib/dom.js";
import { chooseFiles } from "../../lib/files.js";
import { importBoard } from "../../sync/admin.js";
import { BoardApi } from "../../sync/api.js";
import { explain } from "../../sync/http.js";
import { forgetBoard } from "../../sync/saved-keys.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { TransferProgress } from "../widgets/transfer-progress.js";
import { openNewBoard, rememberOwnedBoard } from "./board-list.js";

const FIGURES = /** @type {const} */ ([
  "lists",
  "cards",
  "subcards",
  "labels",
  "people",
  "comments",
  "archived",
  "files",
]);

/** Makes a board of a file, and says what came in and what could not. */
export class Importer {
  #adminKey;
  #onImported;
  #outcome = h("div", { class: "import-outcome", "aria-live": "polite" });
  #isBusy = false;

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
    if (this.#isBusy) return;
    if (files.length === 1) this.#import(files[0]);
    else this.#showProblem(t("import.oneAtATime"));
  }

  /**
   * @param {File} file
   * @param {{dates: string, replacing: NewBoard}} [again] The other reading of its dates.
   */
  async #import(file, again) {
    const progress = new TransferProgress(t("import.progress", { file: file.name }));
    const status = h("p");
    const abort = new AbortController();
    const cancel = button(t("common.cancel"), () => abort.abort());
    /** @param {Progress} sent */
    const onProgress = (sent) => {
      const isSent = sent.bytes === sent.total;
      progress.show(sent);
      setText(
        status,
        isSent
          ? t("import.reading", { file: file.name })
          : t("import.sending", { file: file.name }),
      );
      // Once the server has the whole file, it makes the board whatever this page does.
      cancel.hidden = isSent;
    };
    onProgress({ bytes: 0, total: file.size });
    fill(this.#outcome, status, progress.element, h("div", { class: "actions" }, cancel));
    this.#isBusy = true;
    try {
      const board = await importBoard(this.#adminKey, file, {
        dates: again?.dates,
        onProgress,
        signal: abort.signal,
      });
      if (this.#adminKey) rememberOwnedBoard({ ...board, title: board.report.title });
      if (again) await discard(again.replacing, this.#adminKey);
      this.#showReport(file, board);
    } catch (error) {
      if (abort.signal.aborted) fill(this.#outcome);
      else this.#showProblem(t("import.failed", { file: file.name, reason: explain(error) }));
    }
    this.#isBusy = false;
    this.#onImported();
  }

  /**
   * @param {File} file
   * @param {NewBoard & {report: ImportReport}} board
   */
  #showReport(file, board) {
    const { title, counts, notes, ambiguousDates } = board.report;
    const figures = FIGURES.filter((name) => counts[name] > 0 || name === "cards").map((name) =>
      h(
        "div",
        {},
        h("dt", {}, t(`import.figure.${name}`, { count: counts[name] })),
        h("dd", {}, formatNumber(counts[name])),
      ),
    );
    const open = () => openNewBoard(board, this.#adminKey);
    const reread =
      ambiguousDates &&
      button(t("import.dayFirst", { date: ambiguousDates.example }), () =>
        this.#import(file, { dates: "day-first", replacing: board }),
      );
    fill(
      this.#outcome,
      h("h2", {}, t("import.done", { title })),
      h("dl", { class: "figures" }, ...figures),
      notes.length > 0 && h("ul", { class: "notes" }, ...notes.map((note) => h("li", {}, note))),
      h("div", { class: "actions" }, button(t("import.open"), open, { look: "primary" }), reread),
    );
  }

  /** @param {string} text */
  #showProblem(text) {
    fill(this.#outcome, h("p", { class: "problem", role: "alert" }, icon("alert"), text));
  }
}

/**
 * If it cannot be deleted, it stays in the list of boards, where its owner can see to it.
 * @param {NewBoard} board
 * @param {string} adminKey
 */
function discard({ id, keys }, adminKey) {
  return new BoardApi(id, adminKey ? keys.owner : "").delete().then(
    () => forgetBoard(id),
    () => {},
  );
}
