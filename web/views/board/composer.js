/** @import { Page } from "../../page.js" */
import { h } from "../../lib/dom.js";
import { randomId } from "../../lib/ids.js";
import { BOARD, LIMITS } from "../../model/protocol.js";
import { button, iconButton } from "../widgets/controls.js";
import { TextArea } from "../widgets/text-area.js";

/** Adds to the end of a container, one item for each line, and stays open for the next. */
export class Composer {
  #page;
  #container;
  #opener;
  #area;
  #editor;

  /**
   * @param {Page} page
   * @param {string} container
   * @param {"list" | "card" | "subcard"} noun
   */
  constructor(page, container, noun) {
    this.#page = page;
    this.#container = container;
    this.#opener = button(`Add a ${noun}`, () => this.open(), {
      icon: "plus",
      look: "quiet composer-opener",
    });
    this.#area = new TextArea({
      label: `Title of the new ${noun}`,
      placeholder: `Name the ${noun}…`,
      onSubmit: () => this.#submit(),
      onCancel: () => this.#cancel(),
    });
    const add = button(`Add ${noun}`, () => this.#submit(), { look: "primary" });
    const actions = h(
      "div",
      { class: "actions" },
      add,
      iconButton("close", "Cancel", () => this.#cancel()),
    );
    this.#editor = h(
      "div",
      { class: "composer-editor", hidden: true },
      this.#area.element,
      actions,
    );
    this.element = h("div", { class: "composer" }, this.#opener, this.#editor);
    this.#area.input.addEventListener("blur", ({ relatedTarget }) => {
      const isLeft =
        document.activeElement !== this.#area.input &&
        !this.#editor.contains(/** @type {Node} */ (relatedTarget));
      if (isLeft && !this.#area.value.trim()) this.#setOpen(false);
    });
  }

  open() {
    this.#setOpen(true);
    this.#area.input.focus();
  }

  /** Its container is no longer shown, so a draft needs another home. */
  dispose() {
    const text = this.#area.value.trim();
    if (text)
      this.#page.unsavedTexts.keep({
        reason: "What you were adding to is no longer in view.",
        text,
      });
  }

  #submit() {
    const { commands, frames, scene } = this.#page;
    const kind = this.#container === BOARD ? "list" : "card";
    const titles = this.#area.value
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
    const items = titles
      .splice(0, LIMITS.dropItems)
      .map((title) => ({ new: randomId(), fields: { kind, title } }));
    this.#area.value = titles.join("\n");
    this.#area.input.focus();
    if (items.length === 0) return;
    commands.drop(items, { in: this.#container });
    frames.flush();
    scene.reveal(items[items.length - 1].new);
    this.#editor.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #cancel() {
    this.#area.value = "";
    this.#setOpen(false);
    this.#opener.focus();
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    this.#editor.hidden = !isOpen;
    this.#opener.hidden = isOpen;
  }
}
