/** @import { Action } from "../../actions/registry.js" */
import { t } from "../../language/text.js";
import { fill, h, isComposing, setAttribute, setText } from "../../lib/dom.js";
import { keycaps } from "../menus/keys-dialog.js";
import { icon } from "../widgets/icons.js";
import { showModal } from "../widgets/modal.js";

/** @typedef {Omit<Action, "run"> & {run: () => void}} Entry */
/** @typedef {{heading: string, entries: Entry[]}} Group */

/** A field over a list of what its text finds. Arrows choose a row, and Enter runs it. */
export class Palette {
  #input = h("input", {
    type: "text",
    role: "combobox",
    "aria-label": t("palette.find"),
    "aria-controls": "palette-rows",
    "aria-autocomplete": "list",
    placeholder: t("palette.find"),
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    dir: "auto",
  });
  #list = h("div", { id: "palette-rows", role: "listbox", "aria-label": t("palette.label") });
  #note = h("p", { class: "hint", role: "status" });
  /** @type {{entry: Entry, element: HTMLElement}[]} */
  #rows = [];
  #active = 0;
  /** @type {((text: string) => Group[]) | undefined} */
  #search;
  /** Enter was pressed before there was anything to search. */
  #isEnterWaiting = false;
  #dialog;

  constructor() {
    this.#dialog = h(
      "dialog",
      { class: "modal palette", "aria-label": t("palette.label") },
      h("label", { class: "palette-field" }, icon("search"), this.#input),
      this.#list,
      this.#note,
    );
    this.#input.addEventListener("input", () => this.#draw(0));
    this.#dialog.addEventListener("keydown", (event) => this.#press(event));
    // The focus stays in the field.
    this.#list.addEventListener("mousedown", (event) => event.preventDefault());
    this.#draw(0);
    showModal(this.#dialog);
  }

  /** @param {(text: string) => Group[]} search */
  offer(search) {
    this.#search = search;
    this.#draw(this.#active);
    if (this.#isEnterWaiting && this.#dialog.open) this.#run(this.#active);
  }

  fail() {
    setText(this.#note, t("request.unreachable"));
  }

  /** @param {number} active */
  #draw(active) {
    const groups = this.#search?.(this.#input.value.trim()) ?? [];
    this.#rows = [];
    const elements = groups
      .filter(({ entries }) => entries.length > 0)
      .map(({ heading, entries }) =>
        h(
          "div",
          { role: "group", "aria-label": heading },
          h("div", { class: "palette-heading", "aria-hidden": "true" }, heading),
          ...entries.map((entry) => this.#addRow(entry)),
        ),
      );
    fill(this.#list, ...elements);
    this.#list.hidden = elements.length === 0;
    setAttribute(this.#input, "aria-expanded", String(elements.length > 0));
    this.#activate(Math.max(Math.min(active, this.#rows.length - 1), 0));
    if (active === 0) this.#list.scrollTo(0, 0);
  }

  /** @param {Entry} entry */
  #addRow(entry) {
    const index = this.#rows.length;
    const element = h(
      "div",
      {
        id: `palette-row-${index}`,
        role: "option",
        on: { click: () => this.#run(index), pointermove: () => this.#activate(index) },
      },
      icon(entry.icon),
      h("span", { class: "palette-label" }, h("bdi", {}, entry.label)),
      entry.detail && h("bdi", { class: "palette-detail" }, entry.detail),
      entry.keys &&
        h("span", { class: "palette-keys", "aria-hidden": "true" }, ...keycaps(entry.keys)),
    );
    this.#rows.push({ entry, element });
    return element;
  }

  /** @param {number} active */
  #activate(active) {
    this.#active = active;
    for (const [index, { element }] of this.#rows.entries())
      setAttribute(element, "aria-selected", String(index === active));
    setAttribute(this.#input, "aria-activedescendant", this.#rows.at(active)?.element.id);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { length } = this.#rows;
    const step = { ArrowDown: 1, ArrowUp: length - 1 }[event.key];
    if (isComposing(event) || (event.key !== "Enter" && (step === undefined || length === 0)))
      return;
    event.preventDefault();
    if (step === undefined) return this.#run(this.#active);
    this.#activate((this.#active + step) % length);
    this.#rows[this.#active].element.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} index */
  #run(index) {
    this.#isEnterWaiting = !this.#search;
    const row = this.#rows.at(index);
    if (!row) return;
    this.#dialog.close();
    row.entry.run();
  }
}
