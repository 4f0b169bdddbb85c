/** @import { Draft } from "../../drafts/draft.js" */

import { t } from "../../language/text.js";
import { h, setText } from "../../lib/dom.js";
import { shorten } from "../../lib/text.js";
import { button } from "./controls.js";

const PREVIEW_LENGTH = 120;

/** A line under a closed editor, which says that it has a draft and offers to go on with it. */
export class DraftOffer {
  #draft;
  #preview = h("span", { class: "draft-preview", dir: "auto" });
  #isWanted = false;

  /**
   * @param {Draft} draft
   * @param {() => void} onResume
   * @param {() => void} onDiscarded The line has gone, so the focus needs a new place.
   */
  constructor(draft, onResume, onDiscarded) {
    this.#draft = draft;
    const discard = () => {
      draft.discardStored();
      onDiscarded();
    };
    this.element = h(
      "div",
      { class: "draft-offer", role: "group", "aria-label": t("drafts.offer"), hidden: true },
      h("span", { class: "pill" }, t("common.draft")),
      this.#preview,
      button(t("drafts.resume"), onResume, { look: "link" }),
      button(t("common.discard"), discard, { look: "link" }),
    );
    this.dispose = draft.changed.on(() => this.show(this.#isWanted));
  }

  /** @param {boolean} isWanted False while the editor is open, or cannot be. */
  show(isWanted) {
    this.#isWanted = isWanted;
    const stored = isWanted ? this.#draft.stored : undefined;
    this.element.hidden = !stored;
    setText(this.#preview, shorten(stored?.text ?? "", PREVIEW_LENGTH));
  }
}
