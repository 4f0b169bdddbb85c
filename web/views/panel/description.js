/** @import { Origin } from "../../drafts/draft-store.js" */
/** @import { Page } from "../../page.js" */
/** @import { MarkdownNeeds } from "./markdown.js" */

import { Draft } from "../../drafts/draft.js";
import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { closest, fill, h, setAttribute } from "../../lib/dom.js";
import { mergeLines } from "../../model/merge.js";
import { quotation } from "../chrome/notices.js";
import { Mentions } from "../people/mentions.js";
import { button } from "../widgets/controls.js";
import { DraftOffer } from "../widgets/draft-offer.js";
import { TextArea } from "../widgets/text-area.js";
import { takePastedImages } from "./inline-images.js";
import { Markdown } from "./markdown.js";
import { section } from "./parts.js";

/**
 * @typedef {Pick<Page, "descriptions" | "drafts" | "receiver" | "roster" | "store">
 *   & MarkdownNeeds} DescriptionNeeds
 */

/** A card's description: rendered, or being written. Closing the card saves what is being written. */
export class Description {
  #services;
  #id;
  #markdown;
  #area;
  #editor;
  #edit;
  #invitation;
  #draft;
  #offer;
  #theirs = h("div", { class: "rival", role: "status" });
  /** What the board held when the writing began. @type {Origin | null} */
  #start = null;
  #rivalInputs = new ChangeDetector();
  #inputs = new ChangeDetector();

  /**
   * @param {DescriptionNeeds} services
   * @param {string} id
   */
  constructor(services, id) {
    this.#services = services;
    this.#id = id;
    this.#markdown = new Markdown(services, (text) => services.descriptions.save(id, text));
    this.#markdown.element.addEventListener("click", (event) => {
      if (!closest(event.target, "a, button, input") && getSelection()?.isCollapsed) this.#begin();
    });
    const save = () => {
      this.#save();
      this.#end();
    };
    const discard = () => {
      this.#draft.clear();
      this.#end();
    };
    this.#draft = new Draft(services.drafts, { kind: "description", item: id });
    this.#offer = new DraftOffer(
      this.#draft,
      () => this.#begin(),
      () => this.#end(),
    );
    this.#area = new TextArea({
      label: t("description.heading"),
      placeholder: t("description.placeholder"),
      look: "prose",
      isProse: true,
      onSubmit: save,
      onCancel: () => this.#end(),
    });
    this.#area.input.addEventListener("input", () => {
      if (this.#start) this.#draft.write(this.#area.value, this.#start);
      this.#showRival();
    });
    const actions = h(
      "div",
      { class: "actions" },
      button(t("common.save"), save, { look: "primary" }),
      button(t("common.discard"), discard, { look: "quiet" }),
    );
    new Mentions(services, this.#area.input);
    takePastedImages(services, id, this.#area.input);
    this.#editor = h("div", { class: "stack" }, this.#area.element, this.#theirs, actions);
    this.#edit = button(t("common.edit"), () => this.#begin(), { look: "quiet" });
    this.#invitation = button(t("description.add"), () => this.#begin(), {
      icon: "plus",
      look: "quiet",
    });
    this.element = section(
      t("description.heading"),
      this.#edit,
      this.#markdown.element,
      this.#invitation,
      this.#editor,
      this.#offer.element,
    );
    if (services.store.canEdit && this.#draft.wasInterrupted) this.#open();
  }

  get #text() {
    return this.#services.store.tree.item(this.#id)?.description ?? "";
  }

  get #present() {
    return this.#services.descriptions.present(this.#id);
  }

  draw() {
    const { canEdit } = this.#services.store;
    const [text, start] = [this.#text, this.#start];
    if (!this.#inputs.changed(text, start, canEdit)) return;
    this.#markdown.show(text, { isTickable: canEdit });
    this.element.hidden = !text && !canEdit;
    setAttribute(this.element, "data-bare", !text && !start);
    this.#editor.hidden = !start;
    this.#offer.show(canEdit && !start);
    this.#markdown.element.hidden = Boolean(start) || !text;
    this.#edit.hidden = Boolean(start) || !text || !canEdit;
    this.#invitation.hidden = Boolean(start) || Boolean(text);
    this.#showRival();
  }

  /** Says whether what someone else has saved meanwhile can be merged with what is being written. */
  #showRival() {
    const [start, text] = [this.#start, this.#text];
    const hasChanged = start !== null && text !== start.text;
    const clashes = hasChanged && mergeLines(start.text, this.#area.value.trimEnd(), text) === null;
    if (!this.#rivalInputs.changed(hasChanged, clashes && text)) return;
    const note = clashes
      ? quotation(t("description.changedMeanwhile"), text || t("description.nothing"))
      : h("p", { class: "hint" }, t("description.willMerge"));
    fill(this.#theirs, hasChanged && note);
  }

  dispose() {
    this.#save();
    this.#offer.dispose();
  }

  #save() {
    const [start, text] = [this.#start, this.#area.value.trimEnd()];
    if (!start) return;
    this.#start = null;
    this.#draft.clear();
    if (text === start.text.trimEnd()) return;
    this.#services.descriptions.save(this.#id, text, start);
  }

  #open() {
    const stored = this.#draft.resume();
    this.#start = stored?.origin ?? this.#present;
    this.#area.value = stored?.text ?? this.#text;
  }

  #begin() {
    if (!this.#services.store.canEdit) return;
    this.#open();
    this.draw();
    this.#area.input.focus();
  }

  #end() {
    this.#draft.close();
    this.#start = null;
    this.draw();
    (this.#text ? this.#edit : this.#invitation).focus();
  }
}
