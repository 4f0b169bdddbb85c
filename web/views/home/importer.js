/** @import { ImportReport, NewBoard } from "../../model/protocol.js" */
import { fill, h } from "../../lib/dom.js";
import { chooseFiles } from "../../lib/files.js";
import { fileSize } from "../../lib/text.js";
import { importBoard } from "../../sync/admin.js";
import { BoardApi, boardAddress, explain } from "../../sync/api.js";
import { forgetBoard } from "../../sync/saved-keys.js";
import { button, progressBar } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { rememberOwnedBoard } from "./board-list.js";

/** Makes a board of a file, and says what came in and what could not. */
export class Importer {
  #adminKey;
  #onImported;
  #outcome = h("div", { class: "import-outcome", "aria-live": "polite" });
  #isBusy = false;

  /**
   * @param {string} adminKey
   * @param {() => void} onImported
   */
  constructor(adminKey, onImported) {
    this.#adminKey = adminKey;
    this.#onImported = onImported;
    const choose = button("Choose a file", () => chooseFiles({}, (files) => this.receive(files)));
    const words = h(
      "div",
      { class: "row-text" },
      h("strong", {}, "Import a board"),
      h("small", {}, "Drop a Trello export, a CSV or a Markdown file on this page."),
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
    else this.#showProblem("Drop one file at a time: each becomes a board.");
  }

  /**
   * @param {File} file
   * @param {{dates: string, replacing: NewBoard}} [again] The other reading of its dates.
   */
  async #import(file, again) {
    const progress = progressBar(`Import of ${file.name}`);
    const status = h("p", {}, `Sending ${file.name} (${fileSize(file.size)})…`);
    /** @param {number} fraction */
    const onProgress = (fraction) => {
      progress.show(fraction);
      if (fraction === 1) status.textContent = `Reading ${file.name}…`;
    };
    fill(this.#outcome, status, progress.element);
    this.#isBusy = true;
    try {
      const board = await importBoard(this.#adminKey, file, { dates: again?.dates, onProgress });
      rememberOwnedBoard({ ...board, title: board.report.title });
      if (again) await discard(again.replacing);
      this.#showReport(file, board);
    } catch (error) {
      this.#showProblem(`${file.name} was not imported. ${explain(error)}`);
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
    const figures = Object.entries(counts)
      .filter(([name, count]) => count > 0 || name === "cards")
      .map(([name, count]) =>
        h(
          "div",
          {},
          h("dt", {}, count === 1 ? name.replace(/s$/, "").replace("people", "person") : name),
          h("dd", {}, count.toLocaleString("en")),
        ),
      );
    const open = () => location.assign(`${boardAddress(board.id)}#${board.keys.owner}`);
    const reread =
      ambiguousDates &&
      button(`Read ${ambiguousDates.example} day first instead`, () =>
        this.#import(file, { dates: "day-first", replacing: board }),
      );
    fill(
      this.#outcome,
      h("h2", {}, `Imported “${title}”`),
      h("dl", { class: "figures" }, ...figures),
      notes.length > 0 && h("ul", { class: "notes" }, ...notes.map((note) => h("li", {}, note))),
      h("div", { class: "actions" }, button("Open the board", open, { look: "primary" }), reread),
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
 */
function discard({ id, keys }) {
  return new BoardApi(id, keys.owner).delete().then(
    () => forgetBoard(id),
    () => {},
  );
}
