/** @import { Choices, Column, Reading } from "../../sync/imports.js" */

import { t } from "../../language/text.js";
import { fill, h } from "../../lib/dom.js";
import { labelled, select } from "../widgets/controls.js";

const USES = /** @type {const} */ ([
  "title",
  "list",
  "description",
  "due",
  "done",
  "labels",
  "assignees",
  "assignee",
  "link",
  "archived",
  "parent",
  "subcard",
  "comment",
  "attachment",
  "boardTitle",
  "custom",
  "skip",
]);
const DATE_ORDERS = /** @type {const} */ (["day-first", "month-first", "year-first"]);
const LAYOUTS = /** @type {const} */ (["rows", "lists"]);
const ENCODINGS = [
  "UTF-8",
  "Windows-1250",
  "Windows-1251",
  "Windows-1252",
  "Windows-1253",
  "Windows-1254",
  "Windows-1255",
  "Windows-1256",
  "Windows-1257",
  "Windows-1258",
  "Windows-874",
  "ISO-8859-2",
  "KOI8-R",
  "MACINTOSH",
  "Shift_JIS",
  "EUC-JP",
  "GB18030",
  "BIG5",
  "UHC",
];
/** Uses that several columns can share. Any other is taken from the column that had it. */
const SHARED_USES = [
  "labels",
  "assignees",
  "assignee",
  "subcard",
  "comment",
  "attachment",
  "custom",
  "skip",
];
/** A sheet with more columns than this shows them only when asked. */
const OPEN_COLUMNS = 12;

/** How a file was read, as controls that change it. */
export class ReadingForm {
  element = h("div", { class: "import-reading" });
  /** @type {Choices} */
  choices = {};
  #onChange;
  /** @type {boolean | undefined} */
  #areColumnsOpen;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * @param {Reading} reading
   * @param {boolean} hasProblem
   */
  show({ sheets, sheet, layout, dates, encoding, columns }, hasProblem) {
    const focused = this.element.querySelector(":focus")?.getAttribute("name");
    // Text that is valid Unicode is hardly ever anything else.
    const mayRecode = encoding && (!encoding.startsWith("UTF") || this.choices.encoding);
    const settings = [
      sheets.length > 1 &&
        this.#setting(
          "sheet",
          sheets.map((name) => [name, name]),
          sheet,
        ),
      layout &&
        this.#setting(
          "layout",
          LAYOUTS.map((name) => [name, t(`import.layout.${name}`)]),
          layout,
        ),
      dates &&
        this.#setting(
          "dates",
          DATE_ORDERS.map((name) => [name, t(`import.dates.${name}`)]),
          dates,
        ),
      mayRecode &&
        this.#setting(
          "encoding",
          [...new Set([...ENCODINGS, encoding])].map((name) => [name, name]),
          encoding,
        ),
    ];
    fill(
      this.element,
      settings.some(Boolean) && h("div", { class: "import-settings" }, ...settings),
      columns.length > 0 && this.#columns(columns, hasProblem),
    );
    if (focused)
      this.element.querySelector(/** @type {"select"} */ (`[name="${focused}"]`))?.focus();
  }

  /**
   * @param {"sheet" | "layout" | "dates" | "encoding"} name
   * @param {[string, string][]} options
   * @param {string | undefined} chosen
   */
  #setting(name, options, chosen) {
    const control = select(options, chosen, (value) => {
      // Another sheet has other columns.
      this.choices = { ...(name !== "sheet" && this.choices), [name]: value };
      this.#onChange();
    });
    control.name = name;
    return labelled(t(`import.${name}`), control);
  }

  /**
   * @param {Column[]} columns
   * @param {boolean} hasProblem
   */
  #columns(columns, hasProblem) {
    const details = h(
      "details",
      { open: hasProblem || (this.#areColumnsOpen ?? columns.length <= OPEN_COLUMNS) },
      h("summary", {}, t("import.columns")),
      h("div", { class: "import-columns" }, ...columns.map((column) => this.#column(column))),
    );
    details.addEventListener("toggle", () => {
      this.#areColumnsOpen = details.open;
    });
    return details;
  }

  /** @param {Column} column */
  #column({ number, heading, use, example }) {
    /** @type {[string, string][]} */
    const options = USES.map((name) => [name, t(`import.use.${name}`)]);
    if (!options.some(([name]) => name === use)) options.push([use, t("import.use.other")]);
    const name = heading || t("import.columnNumber", { number });
    const control = select(options, use, (chosen) => this.#choose(number, chosen));
    control.name = `column-${number}`;
    control.ariaLabel = name;
    return h(
      "label",
      { "data-use": use },
      h("strong", { dir: "auto" }, name),
      h("small", { dir: "auto" }, example),
      control,
    );
  }

  /**
   * @param {number} column
   * @param {string} use
   */
  #choose(column, use) {
    const kept = Object.entries(this.choices.columns ?? {}).filter(
      ([, other]) => other !== use || SHARED_USES.includes(use),
    );
    this.choices = {
      ...this.choices,
      columns: { ...Object.fromEntries(kept), [`#${column}`]: use },
    };
    this.#onChange();
  }
}
