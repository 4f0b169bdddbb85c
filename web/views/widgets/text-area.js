import { h, isComposing } from "../../lib/dom.js";
import { LIMITS } from "../../model/protocol.js";

/**
 * @typedef {object} TextAreaOptions
 * @property {string} label
 * @property {string} [placeholder]
 * @property {string} [look]
 * @property {boolean} [isProse] Enter makes a new line, and Ctrl or Cmd with Enter submits.
 * @property {() => void} onSubmit
 * @property {() => void} [onCancel]
 */

/** A text area that grows with its text. */
export class TextArea {
  /** @param {TextAreaOptions} options */
  constructor({ label, placeholder, look = "", isProse = false, onSubmit, onCancel }) {
    const maxlength = isProse ? undefined : LIMITS.titleLength;
    this.input = h("textarea", {
      rows: 1,
      "aria-label": label,
      placeholder,
      maxlength,
      dir: "auto",
    });
    this.element = h("div", { class: `text-area ${look}` }, this.input);
    this.input.addEventListener("input", () => this.#mirror());
    this.input.addEventListener("keydown", (event) => {
      if (isComposing(event)) return event.stopPropagation();
      const isSubmit =
        event.key === "Enter" && (isProse ? event.ctrlKey || event.metaKey : !event.shiftKey);
      const action = isSubmit ? onSubmit : event.key === "Escape" && onCancel;
      if (!action) return;
      event.preventDefault();
      event.stopPropagation();
      action();
    });
  }

  get value() {
    return this.input.value;
  }

  set value(text) {
    if (this.input.value !== text) this.input.value = text;
    this.#mirror();
  }

  /** The style sheet sizes the area by an unseen copy of its text. */
  #mirror() {
    this.element.dataset.text = this.input.value;
  }
}
