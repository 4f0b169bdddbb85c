/** @import { Draft } from "../../drafts/draft.js" */
/** @import { Origin } from "../../drafts/draft-store.js" */
/** @import { Store } from "../../sync/store.js" */
import { baseOf } from "../../drafts/draft.js";
import { closest, h } from "../../lib/dom.js";
import { DraftOffer } from "./draft-offer.js";
import { TextArea } from "./text-area.js";

/**
 * A line of the board's text, edited in place. It follows the board until someone types in it.
 * Then Enter or leaving it saves, and Escape keeps the text as a draft.
 */
export class LiveField {
  #area;
  #offer;
  #store;
  #draft;
  #onSave;
  /** Undefined until it is first shown. @type {string | undefined} */
  #boardText;
  /** Present while it is being edited. @type {Origin | undefined} */
  #origin;
  /** False for a draft that was put here unasked. Only Enter saves that. */
  #savesOnLeaving = false;

  /**
   * @param {Store} store
   * @param {Draft} draft
   * @param {object} options
   * @param {string} options.label
   * @param {string} [options.placeholder]
   * @param {string} [options.look]
   * @param {(text: string, base: number) => void} options.onSave
   * @param {() => void} [options.onDone] After Enter or Escape.
   */
  constructor(store, draft, { onSave, onDone, ...options }) {
    this.#store = store;
    this.#draft = draft;
    this.#onSave = onSave;
    this.#area = new TextArea({
      ...options,
      onSubmit: () => {
        this.#save();
        onDone?.();
      },
      onCancel: () => {
        this.#close();
        if (onDone) onDone();
        else closest(this.element, "[tabindex]")?.focus();
      },
    });
    this.input = this.#area.input;
    const resume = () => {
      this.restoreDraft();
      this.#beginEditing();
      this.input.focus();
    };
    this.#offer = new DraftOffer(draft, resume, () => {
      draft.clear();
      this.#close();
      this.input.focus();
    });
    this.element = h("div", { class: "live-field" }, this.#area.element, this.#offer.element);
    this.input.addEventListener("input", () => {
      this.#origin ??= this.#present;
      this.#beginEditing();
      draft.write(this.#area.value, this.#origin);
    });
    // A switch to another window is no reason to save half a sentence.
    this.input.addEventListener(
      "blur",
      () => document.activeElement !== this.input && this.#leave(),
    );
  }

  get isEditing() {
    return this.#origin !== undefined;
  }

  get #present() {
    return { text: this.#boardText ?? "", seq: this.#store.seq };
  }

  /**
   * @param {string | undefined} text
   * @param {boolean} isEditable
   */
  show(text, isEditable) {
    const isFirst = this.#boardText === undefined;
    this.#boardText = text ?? "";
    this.input.readOnly = !isEditable;
    if (isFirst && isEditable && this.#draft.wasInterrupted) this.restoreDraft();
    if (!this.isEditing) this.#area.value = this.#boardText;
    this.#offer.show(isEditable && !this.#savesOnLeaving);
  }

  /** Puts the stored draft, if there is one, into the field. */
  restoreDraft() {
    const stored = this.#draft.resume();
    if (!stored) return;
    this.#origin = stored.origin ?? this.#present;
    this.#area.value = stored.text;
  }

  dispose() {
    this.#leave();
    this.#offer.dispose();
  }

  #beginEditing() {
    this.#savesOnLeaving = true;
    this.#offer.show(false);
  }

  #leave() {
    if (this.#savesOnLeaving) this.#save();
    else if (this.isEditing) this.#close();
  }

  #save() {
    const [text, origin] = [this.#area.value.trim(), this.#origin];
    if (!origin) return;
    this.#draft.clear();
    this.#close();
    if (text === this.#boardText || text === origin.text) return;
    this.#draft.supersede();
    this.#onSave(text, baseOf(origin, this.#present));
  }

  #close() {
    this.#draft.close();
    this.#origin = undefined;
    this.#savesOnLeaving = false;
    this.show(this.#boardText, !this.input.readOnly);
  }
}
