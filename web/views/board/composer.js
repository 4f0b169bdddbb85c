/** @import { Page } from "../../page.js" */
import { Draft } from "../../drafts/draft.js";
import { t } from "../../language/text.js";
import { h, setAttribute, setText } from "../../lib/dom.js";
import { randomId } from "../../lib/ids.js";
import { BOARD, LIMITS } from "../../model/protocol.js";
import { button, iconButton } from "../widgets/controls.js";
import { TextArea } from "../widgets/text-area.js";

/**
 * @typedef {Pick<Page, "commands" | "drafts" | "frames" | "locator" | "privateNotes" | "store"
 *   | "unsavedTexts">} ComposerNeeds
 */

/** Adds to the end of a container, one item for each line, and stays open for the next. */
export class Composer {
  #services;
  #container;
  #opener;
  #area;
  #editor;
  #draft;
  #stopWatching;
  #stopWording;

  /**
   * @param {ComposerNeeds} services
   * @param {string} container
   * @param {"list" | "card" | "subcard"} kind
   */
  constructor(services, container, kind) {
    this.#services = services;
    this.#container = container;
    this.#draft = new Draft(services.drafts, { kind: "new", item: container });
    this.#opener = button(t(`composer.${kind}.open`), () => this.open(), {
      icon: "plus",
      look: "quiet composer-opener",
    });
    this.#area = new TextArea({
      label: t(`composer.${kind}.label`),
      placeholder: t(`composer.${kind}.placeholder`),
      onSubmit: () => this.#submit(),
      onCancel: () => this.#close(),
    });
    const add = button(t(`composer.${kind}.submit`), () => this.#submit(), { look: "primary" });
    const actions = h(
      "div",
      { class: "actions" },
      add,
      iconButton("close", t("common.cancel"), () => this.#discard()),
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
    this.#area.input.addEventListener("input", () => this.#draft.write(this.#area.value));

    const mark = h("span", { class: "pill", "aria-hidden": "true" }, t("common.draft"));
    this.#opener.append(mark);
    const showMark = () => {
      mark.hidden = !this.#draft.stored;
      setAttribute(this.#opener, "aria-description", !mark.hidden && t("composer.hasDraft"));
    };
    showMark();
    this.#stopWatching = services.drafts.changed.on(showMark);
    const word = () => {
      const key = this.#isPrivate ? "note" : kind;
      setText(this.#opener.children[1], t(`composer.${key}.open`));
      setText(add.children[0], t(`composer.${key}.submit`));
    };
    word();
    this.#stopWording = services.privateNotes.changed.on(word);
    if (this.#draft.wasInterrupted) this.#setOpen(true);
  }

  open() {
    this.#setOpen(true);
    this.#area.input.focus();
  }

  dispose() {
    const { store, unsavedTexts } = this.#services;
    const text = this.#editor.hidden ? "" : this.#area.value.trim();
    const isGone = !store.tree.item(this.#container) || store.tree.isArchived(this.#container);
    this.#stopWatching();
    this.#stopWording();
    if (!text || !isGone) return this.#draft.close();
    this.#draft.clear();
    unsavedTexts.keep({ reason: t("composer.containerGone"), text });
  }

  get #isPrivate() {
    const { privateNotes, store } = this.#services;
    return privateNotes.isOn && store.tree.item(this.#container)?.kind === "list";
  }

  #submit() {
    const { commands, frames, locator } = this.#services;
    const kind = this.#container === BOARD ? "list" : "card";
    const titles = this.#area.value
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
    const items = titles
      .splice(0, LIMITS.dropItems)
      .map((title) => ({ new: randomId(), fields: { kind, title } }));
    this.#area.value = titles.join("\n");
    this.#draft.write(this.#area.value);
    this.#area.input.focus();
    if (items.length === 0) return;
    if (this.#isPrivate)
      return this.#services.privateNotes.add(
        this.#container,
        items.map(({ fields }) => fields.title),
      );
    commands.drop(items, { in: this.#container });
    frames.flush();
    locator.reveal(items[items.length - 1].new);
    this.#editor.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #discard() {
    this.#draft.clear();
    this.#close();
  }

  #close() {
    this.#setOpen(false);
    this.#opener.focus();
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    if (!isOpen) this.#draft.close();
    else if (this.#editor.hidden) this.#area.value = this.#draft.resume()?.text ?? "";
    this.#editor.hidden = !isOpen;
    this.#opener.hidden = isOpen;
  }
}
