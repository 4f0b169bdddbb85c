import { randomId } from "../lib/ids.js";
import { Records } from "../lib/records.js";
import { Signal } from "../lib/signal.js";

/**
 * Where text is typed. `item` is the card, list or board, and `name` tells apart fields of one kind.
 * @typedef {"new" | "title" | "description" | "url" | "comment" | "custom" | "customName"
 *   | "customValue" | "editedComment" | "newTag" | "ownName" | "newBoard"} FieldKind
 * @typedef {{kind: FieldKind, item?: string, name?: string}} Field
 */
/**
 * What a field held when the typing began, and the board's `seq` then.
 * @typedef {{text: string, seq: number}} Origin
 */
/**
 * @typedef {object} DraftRecord
 * @property {string} id
 * @property {Field} field
 * @property {string} text
 * @property {Origin} [origin]
 * @property {string} tab The tab that it was typed in.
 * @property {boolean} isOpen Whether its editor was open, as opposed to closed with Escape.
 * @property {number} at When it was last changed.
 */

/**
 * All the text that has been typed for one board and not saved, from every tab of this browser.
 *
 * Each draft has a storage key of its own, which only the page that made it writes. So two tabs
 * that type in the same field have two drafts.
 */
export class DraftStore {
  changed = new Signal();
  /** The same after a reload, and after the browser has discarded and restored the tab. */
  tab;

  /** @type {Records<DraftRecord>} */
  #records;
  /** Earlier releases stored only comments, as plain text by card. @type {Records<string>} */
  #oldComments;
  /** @type {Map<string, DraftRecord>} */
  #drafts = new Map();
  /** The ids of the drafts that this page made. @type {Set<string>} */
  #own = new Set();
  /** What each draft replaces, until it is stored itself. @type {Map<string, DraftRecord>} */
  #sources = new Map();
  /** The ids of the drafts whose latest text is only in memory. @type {Set<string>} */
  #unstored = new Set();

  /**
   * @param {string} scope A board's id, or a name for a page that has no board.
   * @param {{local?: () => Storage, session?: () => Storage}} [storage]
   */
  constructor(scope, { local, session = () => sessionStorage } = {}) {
    this.#records = new Records(`drafts:${scope}`, local);
    this.#oldComments = new Records(`comment-drafts:${scope}`, local);
    /** @type {Records<string>} */
    const tabs = new Records("drafts-tab", session);
    this.tab = tabs.get("id") ?? randomId();
    tabs.set("id", this.tab);
    this.refresh();
  }

  /** Whether closing the page now would lose nothing. */
  get isDurable() {
    return this.#unstored.size === 0;
  }

  /** Newest first. */
  get all() {
    const replaced = new Set(Array.from(this.#sources.values(), ({ id }) => id));
    return [...this.#drafts.values()]
      .filter(({ id }) => !replaced.has(id))
      .sort((a, b) => b.at - a.at);
  }

  /**
   * The draft that a field should offer: this tab's newest, or else any tab's.
   * @param {Field} field
   */
  find({ kind, item, name }) {
    const drafts = this.all.filter(
      ({ field }) => field.kind === kind && field.item === item && field.name === name,
    );
    return drafts.find(({ tab }) => tab === this.tab) ?? drafts.at(0);
  }

  /** @param {DraftRecord} draft */
  isFromThisPage({ id }) {
    return this.#own.has(id);
  }

  /**
   * @param {DraftRecord} draft
   * @param {DraftRecord} [source] Another page's draft that it continues, and replaces.
   */
  put(draft, source) {
    if (source) this.#sources.set(draft.id, source);
    this.#own.add(draft.id);
    this.#drafts.set(draft.id, draft);
    this.#write(draft);
    this.changed.emit();
  }

  /** @param {DraftRecord} draft */
  remove(draft) {
    this.#removeSource(draft.id);
    this.#erase(draft);
    this.changed.emit();
  }

  /** Reads what other tabs have written, and stores again what this page must not lose. */
  refresh() {
    const ours = this.all.filter(
      ({ id, isOpen }) => (isOpen && this.#own.has(id)) || this.#unstored.has(id),
    );
    this.#drafts = new Map([...this.#readOldComments(), ...this.#records.entries()]);
    for (const draft of ours) {
      // Another tab may have taken it over or discarded it, but here it is still being written.
      if (!this.#drafts.has(draft.id) || this.#unstored.has(draft.id)) this.#write(draft);
      this.#drafts.set(draft.id, draft);
    }
    this.changed.emit();
  }

  /** @param {DraftRecord} draft */
  #write(draft) {
    // With storage full, whatever was stored before stays: older text is better than none.
    if (!this.#records.set(draft.id, draft)) return void this.#unstored.add(draft.id);
    this.#unstored.delete(draft.id);
    this.#removeSource(draft.id);
  }

  /** @param {string} id */
  #removeSource(id) {
    const source = this.#sources.get(id);
    if (source) this.#erase(source);
    this.#sources.delete(id);
  }

  /** @param {DraftRecord} draft */
  #erase({ id, text }) {
    // Another tab has typed more since this page showed the text.
    if (!this.#own.has(id) && (this.#records.get(id)?.text ?? text) !== text) return;
    this.#records.delete(id);
    this.#oldComments.delete(id);
    for (const collection of [this.#drafts, this.#own, this.#unstored]) collection.delete(id);
  }

  /** @returns {[string, DraftRecord][]} */
  #readOldComments() {
    return this.#oldComments
      .entries()
      .map(([item, text]) => [
        item,
        { id: item, field: { kind: "comment", item }, text, tab: "", isOpen: false, at: 0 },
      ]);
  }
}

/**
 * Keeps a store in step with the browser's other tabs, and warns before unstored text is lost.
 * @param {DraftStore} drafts
 */
export function watchStorage(drafts) {
  addEventListener("storage", ({ key }) => (key?.includes("drafts:") ?? true) && drafts.refresh());
  // A frozen page misses storage events.
  document.addEventListener("visibilitychange", () => drafts.refresh());
  addEventListener("pagehide", () => drafts.refresh());
  addEventListener("beforeunload", (event) => drafts.isDurable || event.preventDefault());
}
