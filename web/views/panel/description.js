/** @import { Page } from "../../page.js" */
import { closest, fill, h } from "../../lib/dom.js";
import { Inputs } from "../../lib/inputs.js";
import { quotation } from "../chrome/notices.js";
import { button } from "../widgets/controls.js";
import { TextArea } from "../widgets/text-area.js";
import { Markdown } from "./markdown.js";
import { section } from "./parts.js";

/** A card's description: rendered, or being written. Closing the card saves it. */
export class Description {
  #page;
  #id;
  #markdown;
  #area;
  #editor;
  #edit;
  #invitation;
  #rival = h("div", { class: "rival", role: "status" });
  /** What the board held when the writing began. @type {{seq: number, text: string} | null} */
  #start = null;
  #inputs = new Inputs();

  /**
   * @param {Page} page
   * @param {string} id
   */
  constructor(page, id) {
    this.#page = page;
    this.#id = id;
    this.#markdown = new Markdown(page.api);
    this.#markdown.element.addEventListener("click", (event) => {
      if (!closest(event.target, "a") && getSelection()?.isCollapsed) this.#begin();
    });
    const save = () => {
      this.dispose();
      this.#end();
    };
    // Escape saves too: only the button that says so throws writing away.
    this.#area = new TextArea({
      label: "Description",
      placeholder: "Markdown works here.",
      look: "prose",
      isProse: true,
      onSubmit: save,
      onCancel: save,
    });
    const actions = h(
      "div",
      { class: "actions" },
      button("Save", save, { look: "primary" }),
      button("Discard", () => this.#end(), { look: "quiet" }),
    );
    this.#editor = h("div", { class: "stack" }, this.#area.element, this.#rival, actions);
    this.#edit = button("Edit", () => this.#begin(), { look: "quiet" });
    this.#invitation = button("Add a description", () => this.#begin(), {
      icon: "plus",
      look: "quiet",
    });
    this.element = section(
      "Description",
      this.#edit,
      this.#markdown.element,
      this.#invitation,
      this.#editor,
    );
  }

  get #text() {
    return this.#page.store.tree.item(this.#id)?.description ?? "";
  }

  draw() {
    const { canEdit } = this.#page.store;
    const [text, start] = [this.#text, this.#start];
    if (!this.#inputs.changed(text, start, canEdit)) return;
    this.#markdown.show(text);
    this.element.hidden = !text && !canEdit;
    this.#editor.hidden = !start;
    this.#markdown.element.hidden = Boolean(start) || !text;
    this.#edit.hidden = Boolean(start) || !text || !canEdit;
    this.#invitation.hidden = Boolean(start) || Boolean(text);
    fill(
      this.#rival,
      start &&
        text !== start.text &&
        quotation("Someone has changed it meanwhile, to:", text || "(nothing)"),
    );
  }

  dispose() {
    const [start, text] = [this.#start, this.#area.value.trimEnd()];
    this.#start = null;
    if (start && text !== start.text.trimEnd())
      this.#page.commands.edit(this.#id, { description: text || null }, start.seq);
  }

  #begin() {
    if (!this.#page.store.canEdit) return;
    this.#start = { seq: this.#page.store.seq, text: this.#text };
    this.#area.value = this.#text;
    this.draw();
    this.#area.input.focus();
  }

  #end() {
    this.#start = null;
    this.draw();
    (this.#text ? this.#edit : this.#invitation).focus();
  }
}
