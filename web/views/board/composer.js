/** @import { DropEdit, Item } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
/** @import { TypingHintsNeeds } from "./typing-hints.js" */
import { Draft } from "../../drafts/draft.js";
import { t } from "../../language/text.js";
import { h, setAttribute, setText } from "../../lib/dom.js";
import { randomId } from "../../lib/ids.js";
import { ME } from "../../model/filter.js";
import { listedLines } from "../../model/lines.js";
import { without } from "../../model/places.js";
import { LIMITS } from "../../model/protocol.js";
import { cardFromText } from "../../transfer/representations.js";
import { button, iconButton } from "../widgets/controls.js";
import { TextArea } from "../widgets/text-area.js";
import { TypingHints } from "./typing-hints.js";

/**
 * @typedef {Pick<Page, "commands" | "drafts" | "frames" | "locator" | "privateNotes" | "store"
 *   | "unsavedTexts"> & TypingHintsNeeds} ComposerNeeds
 */

/** Adds to the end of a container, one item for each line, and stays open for the next. */
export class Composer {
  #services;
  #container;
  #place;
  #opener;
  #area;
  #editor;
  #kind;
  #add;
  #addOne;
  /** A list's title is taken as it is typed. */
  #hints;
  #draft;
  #stopWatching;
  #stopWording;

  /**
   * @param {ComposerNeeds} services
   * @param {string} container
   * @param {"list" | "card" | "subcard"} kind
   * @param {{edit?: DropEdit, onClose?: () => void}} [place] For a lane or a day, which has a popover.
   */
  constructor(services, container, kind, place = {}) {
    this.#place = place;
    this.#services = services;
    this.#container = container;
    this.#kind = kind;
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
    this.#hints = kind === "list" ? undefined : new TypingHints(services, this.#area);
    this.#add = button("", () => this.#submit(), { look: "primary" });
    this.#addOne = button(t("composer.asOne"), () => this.#submitAsOne());
    const actions = h(
      "div",
      { class: "actions" },
      this.#add,
      this.#addOne,
      iconButton("close", t("common.cancel"), () => this.#discard()),
    );
    this.#editor = h(
      "div",
      { class: "composer-editor", hidden: true },
      this.#area.element,
      this.#hints?.element,
      actions,
    );
    this.element = h("div", { class: "composer" }, this.#opener, this.#editor);
    this.#area.input.addEventListener("blur", ({ relatedTarget }) => {
      const isLeft =
        document.activeElement !== this.#area.input &&
        !this.#editor.contains(/** @type {Node} */ (relatedTarget));
      if (isLeft && !this.#area.value.trim()) this.#setOpen(false);
    });
    this.#area.input.addEventListener("input", () => this.#follow());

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
      this.#drawOffers();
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

  #follow() {
    this.#draft.write(this.#area.value);
    this.#drawOffers();
  }

  #drawOffers() {
    const count = Math.min(listedLines(this.#area.value).length, LIMITS.dropItems) || 1;
    const label = this.#isPrivate
      ? t("composer.note.submit")
      : t(`composer.${this.#kind}.submit`, { count });
    setText(this.#add.children[0], label);
    this.#addOne.hidden = count === 1 || this.#kind === "list" || this.#isPrivate;
    // A private note is only a title.
    this.#hints?.draw({ isOff: this.#isPrivate });
  }

  #submit() {
    const typed = this.#area.value.split("\n").filter((line) => line.trim());
    const lines = listedLines(typed.splice(0, LIMITS.dropItems).join("\n"));
    const cards = this.#hints?.read(lines).map((card) => ({ kind: "card", ...card }));
    this.#create(cards ?? lines.map(({ title }) => ({ kind: "list", title })), typed.join("\n"));
  }

  /** The first line is the title, and the others are the description. */
  #submitAsOne() {
    const card = cardFromText(this.#area.value);
    if (card)
      this.#create([{ ...card, ...this.#hints?.read([{ title: card.title ?? "" }])[0] }], "");
  }

  /**
   * @param {Item[]} made
   * @param {string} rest The text that stays in the field.
   */
  #create(made, rest) {
    const { commands, frames, identity, locator } = this.#services;
    const items = made.map(({ assignees = [], ...fields }) => {
      const people = without(assignees, [ME]);
      return {
        new: randomId(),
        fields: people.length > 0 ? { ...fields, assignees: people } : fields,
      };
    });
    this.#area.value = rest;
    this.#follow();
    this.#area.input.focus();
    if (items.length === 0) return;
    if (this.#isPrivate)
      return this.#services.privateNotes.add(
        this.#container,
        items.map(({ fields }) => fields.title ?? ""),
      );
    commands.drop(items, { in: this.#container }, this.#place.edit);
    // Someone who is not one of the board's people yet has to join them first.
    const own = items.filter((_, index) => made[index].assignees?.includes(ME));
    if (own.length > 0) identity.toggleAssignment(own.map((item) => item.new));
    frames.flush();
    locator.reveal(items[items.length - 1].new);
    this.#editor.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #discard() {
    this.#draft.clear();
    this.#close();
  }

  #close() {
    if (this.#place.onClose) return this.#place.onClose();
    this.#setOpen(false);
    this.#opener.focus();
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    if (!isOpen) this.#draft.close();
    else if (this.#editor.hidden) this.#area.value = this.#draft.resume()?.text ?? "";
    if (isOpen) this.#drawOffers();
    this.#editor.hidden = !isOpen;
    this.#opener.hidden = isOpen;
    if (!isOpen) this.#place.onClose?.();
  }
}
