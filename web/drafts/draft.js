/** @import { DraftRecord, DraftStore, Field, Origin } from "./draft-store.js" */
import { randomId } from "../lib/ids.js";

/**
 * One editor's draft. The editor calls `resume` when it opens, `write` on every input, and then
 * either `close`, which keeps the text, or `clear`, once the text is saved or unwanted.
 */
export class Draft {
  #store;
  #field;
  /** The stored draft that the editor took its text from. @type {DraftRecord | undefined} */
  #resumed;
  /** What the editor has written since. @type {DraftRecord | undefined} */
  #written;

  /**
   * @param {DraftStore} store
   * @param {Field} field
   */
  constructor(store, field) {
    this.#store = store;
    this.#field = field;
    this.changed = store.changed;
  }

  /** The draft that `resume` would return. */
  get stored() {
    return this.#store.find(this.#field);
  }

  /** Whether this tab was reloaded or discarded while the editor was open. */
  get wasInterrupted() {
    const { stored } = this;
    return stored?.isOpen === true && stored.tab === this.#store.tab;
  }

  /** Returns the stored draft, if any. What is written next replaces it. */
  resume() {
    const { stored } = this;
    // Another page's draft is copied when it is first changed, so only one page writes each key.
    const isOurs = stored !== undefined && this.#store.isFromThisPage(stored);
    this.#resumed = isOurs ? undefined : stored;
    this.#written = isOurs ? stored : undefined;
    if (stored?.tab === this.#store.tab) this.write(stored.text, stored.origin);
    return stored;
  }

  /**
   * @param {string} text
   * @param {Origin} [origin] For a field that edits existing text.
   */
  write(text, origin) {
    if (text.trim() === (origin?.text.trim() ?? "")) return this.clear();
    const id = this.#written?.id ?? randomId();
    const { tab } = this.#store;
    this.#written = { id, field: this.#field, text, origin, tab, isOpen: true, at: Date.now() };
    this.#store.put(this.#written, this.#resumed);
    this.#resumed = undefined;
  }

  close() {
    if (this.#written) this.#store.put({ ...this.#written, isOpen: false });
    this.#resumed = this.#written = undefined;
  }

  clear() {
    for (const draft of [this.#resumed, this.#written]) if (draft) this.#store.remove(draft);
    this.#resumed = this.#written = undefined;
  }

  /** Removes the draft that is on offer while the editor is closed. */
  discardStored() {
    const { stored } = this;
    if (stored) this.#store.remove(stored);
  }

  /** Removes this tab's earlier draft for the field, because newer text has been saved there. */
  supersede() {
    if (this.stored?.tab === this.#store.tab) this.discardStored();
  }
}

/**
 * The `base` for saving an edit. It makes the server refuse only if the text has changed since the
 * typing began. The `seq` alone would also refuse it for a change that has been taken back.
 * @param {Origin} origin
 * @param {Origin} present
 */
export function baseOf(origin, present) {
  return origin.text === present.text ? present.seq : origin.seq;
}
