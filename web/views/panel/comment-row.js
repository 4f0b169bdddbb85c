/** @import { Comment } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
/** @import { MarkdownNeeds } from "./markdown.js" */

import { Draft } from "../../drafts/draft.js";
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { formatMoment } from "../../model/dates.js";
import { Mentions } from "../people/mentions.js";
import { button, iconButton } from "../widgets/controls.js";
import { confirmFirst } from "../widgets/modal.js";
import { avatar } from "../widgets/tags.js";
import { TextArea } from "../widgets/text-area.js";
import { takePastedImages } from "./inline-images.js";
import { Markdown } from "./markdown.js";

/**
 * @typedef {Pick<Page, "drafts" | "identity" | "receiver" | "roster" | "store"> & MarkdownNeeds}
 *   CommentRowNeeds
 */

/** Text with none of these reads the same unrendered, which saves a request for each comment. */
const MARKDOWN_SIGNS = /[*_`[#>|~\\<&@]|:\/\/|www\.|^\s*([-+=]|\d+[.)])/m;

/** One comment, which its author can edit in place. */
export class CommentRow {
  #services;
  #card;
  #comment;
  #markdown;
  #edit;
  #mark = h("small", { class: "hint" }, t("comments.edited"));
  /** @type {{element: HTMLElement, draft: Draft} | undefined} */
  #editor;

  /**
   * @param {CommentRowNeeds} services
   * @param {string} card
   * @param {Partial<Comment> & {name: string, text: string}} comment With no id, it is unconfirmed.
   * @param {HTMLElement} time
   */
  constructor(services, card, comment, time) {
    const { roster, store } = services;
    const { id, name, account } = comment;
    this.#services = services;
    this.#card = card;
    this.#comment = { ...comment };
    this.#markdown = new Markdown(services, (text) => this.#save(text));
    this.#edit = this.#isOwn && iconButton("edit", t("comments.edit"), () => this.#begin().focus());
    const remove =
      id !== undefined &&
      store.canEdit &&
      iconButton("trash", t("comments.delete", { name }), () => this.#delete(id));
    // An imported comment has a negative id, and was no guest's.
    const shownName = id !== undefined && id < 0 ? name : roster.nameOf({ name, account });
    const tools = h("span", { class: "comment-tools" }, this.#edit, remove);
    const byline = h(
      "div",
      { class: "byline" },
      h("strong", {}, shownName),
      time,
      this.#mark,
      tools,
    );
    const picture = avatar({ kind: "person", title: name, color: roster.colorOf(account) });
    picture.setAttribute("aria-hidden", "true");
    this.element = h(
      "li",
      { class: "comment" },
      picture,
      h("div", { class: "row-text" }, byline, this.#markdown.element),
    );
    this.draw();
    if (this.#isOwn && this.#newDraft().wasInterrupted) this.#begin();
  }

  get #isOwn() {
    const { store, identity } = this.#services;
    const { id = 0, name, account } = this.#comment;
    if (id <= 0 || !store.canEdit || account !== store.account?.id) return false;
    return account !== undefined || name === identity.name;
  }

  /** With an edit that is on its way to the server. */
  get #text() {
    const texts = this.#services.store.unconfirmed.flatMap((op) =>
      op.kind === "editComment" && op.comment === this.#comment.id ? op.text : [],
    );
    return texts.at(-1) ?? this.#comment.text;
  }

  /** @param {{text: string, edited?: string}} [change] What the server has settled since. */
  draw(change) {
    Object.assign(this.#comment, change);
    const [text, { edited }] = [this.#text, this.#comment];
    this.#mark.hidden = !edited;
    if (edited) this.#mark.title = formatMoment(edited, new Date());
    const isPlain = this.#comment.id === undefined || !MARKDOWN_SIGNS.test(text);
    this.#markdown.show(text, { isPlain, isTickable: this.#isOwn });
  }

  dispose() {
    this.#editor?.draft.close();
  }

  #newDraft() {
    const name = String(this.#comment.id);
    return new Draft(this.#services.drafts, { kind: "editedComment", item: this.#card, name });
  }

  #begin() {
    const draft = this.#newDraft();
    const origin = { text: this.#text, seq: this.#services.store.seq };
    const discard = () => {
      draft.clear();
      this.#end();
    };
    const save = () => {
      const text = area.value.trim();
      discard();
      if (text) this.#save(text);
      else this.#delete(Number(this.#comment.id));
    };
    const area = new TextArea({
      label: t("comments.editing"),
      isProse: true,
      onSubmit: save,
      onCancel: () => this.#end(),
    });
    area.value = draft.resume()?.text ?? origin.text;
    area.input.addEventListener("input", () => draft.write(area.value, origin));
    new Mentions(this.#services, area.input);
    takePastedImages(this.#services, this.#card, area.input);
    const actions = h(
      "div",
      { class: "actions" },
      button(t("common.save"), save, { look: "primary" }),
      button(t("common.discard"), discard, { look: "quiet" }),
    );
    this.#editor = { element: h("div", { class: "stack" }, area.element, actions), draft };
    this.#markdown.element.after(this.#editor.element);
    this.#showEditor(true);
    return area.input;
  }

  #end() {
    this.dispose();
    this.#editor?.element.remove();
    this.#editor = undefined;
    this.#showEditor(false);
    if (this.#edit) this.#edit.focus();
  }

  /** @param {boolean} isEditing */
  #showEditor(isEditing) {
    this.#markdown.element.hidden = isEditing;
    if (this.#edit) this.#edit.hidden = isEditing;
  }

  /** @param {string} text */
  #save(text) {
    if (text === this.#text) return;
    const comment = Number(this.#comment.id);
    this.#services.store.submit({ kind: "editComment", item: this.#card, comment, text });
  }

  /** @param {number} comment */
  #delete(comment) {
    const question = {
      title: t("comments.delete.title"),
      text: t("comments.delete.text"),
      action: t("common.delete"),
    };
    confirmFirst(question, () =>
      this.#services.store.submit({ kind: "uncomment", item: this.#card, comment }),
    );
  }
}
