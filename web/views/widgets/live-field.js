/** @import { Store } from "../../sync/store.js" */
import { closest } from "../../lib/dom.js";
import { TextArea } from "./text-area.js";

/**
 * A line of the board's text, edited in place. It follows the board until its person types, and is
 * then theirs until Enter or leaving it saves, or Escape reverts.
 */
export class LiveField {
  #area;
  #store;
  #onSave;
  #boardText = "";
  /** Whether the board's text has changed under the typing. */
  #isContested = false;
  /** The `seq` that was showing when the typing began. @type {number | undefined} */
  #base;

  /**
   * @param {Store} store
   * @param {object} options
   * @param {string} options.label
   * @param {string} [options.placeholder]
   * @param {string} [options.look]
   * @param {(text: string, base: number) => void} options.onSave
   * @param {() => void} [options.onDone] After Enter or Escape.
   */
  constructor(store, { onSave, onDone, ...options }) {
    this.#store = store;
    this.#onSave = onSave;
    this.#area = new TextArea({
      ...options,
      onSubmit: () => {
        this.save();
        onDone?.();
      },
      onCancel: () => {
        this.#revert();
        if (onDone) onDone();
        else closest(this.element, "[tabindex]")?.focus();
      },
    });
    this.element = this.#area.element;
    this.input = this.#area.input;
    this.input.addEventListener("input", () => {
      this.#base ??= store.seq;
    });
    // A switch to another window is no reason to save half a sentence.
    this.input.addEventListener("blur", () => document.activeElement !== this.input && this.save());
  }

  /**
   * @param {string | undefined} text
   * @param {boolean} isEditable
   */
  show(text, isEditable) {
    const isUnchanged = this.#boardText === (text ?? "");
    // Custom fields are one field to the server, so a change to another must not count as a conflict.
    this.#isContested ||= this.#base !== undefined && !isUnchanged;
    if (this.#base !== undefined && !this.#isContested) this.#base = this.#store.seq;
    this.#boardText = text ?? "";
    this.input.readOnly = !isEditable;
    if (this.#base === undefined) this.#area.value = this.#boardText;
  }

  save() {
    const [text, base] = [this.#area.value.trim(), this.#base];
    if (base === undefined) return;
    this.#revert();
    if (text !== this.#boardText) this.#onSave(text, base);
  }

  #revert() {
    this.#base = undefined;
    this.#isContested = false;
    this.#area.value = this.#boardText;
  }
}
