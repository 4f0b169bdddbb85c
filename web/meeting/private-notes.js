/** @import { Records } from "../lib/records.js" */
/** @import { Page } from "../page.js" */
import { t } from "../language/text.js";
import { batches } from "../lib/batches.js";
import { ChangeDetector } from "../lib/change-detector.js";
import { randomId } from "../lib/ids.js";
import { Signal } from "../lib/signal.js";
import { STATUS_LIMITS } from "../model/status.js";

/**
 * `id` becomes the card's, so a note that two tabs reveal at once lands once.
 * @typedef {{id: string, list: string, title: string, order: number, account?: string}} Note
 */
/** @typedef {Pick<Page, "commands" | "id" | "messages" | "preferences" | "status" | "store">} PrivateNotesNeeds */

/** So many of the longest titles still fit in one message. */
const NOTES_PER_DROP = 15;

/** Cards that wait in this browser until their writer reveals them. Others learn only how many. */
export class PrivateNotes {
  /** Those of whoever is signed in, oldest first. A new array after each change. @type {Note[]} */
  all = [];
  changed = new Signal();
  #services;
  #records;
  /** What storage would not take. @type {Map<string, Note>} */
  #unstored = new Map();

  /**
   * @param {Records<Note>} records
   * @param {PrivateNotesNeeds} services
   */
  constructor(records, services) {
    this.#services = services;
    this.#records = records;
    const { store } = services;
    const inputs = new ChangeDetector();
    store.changed.on(() => inputs.changed(store.account?.id, store.canEdit) && this.refresh());
  }

  /** Whether this person's new cards become private notes. */
  get isOn() {
    const { id, preferences, store } = this.#services;
    return store.canEdit && preferences.writesInPrivate(id);
  }

  /** @param {boolean} isOn */
  turn(isOn) {
    this.#services.preferences.setWritesInPrivate(this.#services.id, isOn);
    this.changed.emit();
  }

  /** Whether closing the page now would lose nothing. */
  get isDurable() {
    return this.#unstored.size === 0;
  }

  /**
   * @param {string} list
   * @param {string[]} titles
   */
  add(list, titles) {
    const account = this.#services.store.account?.id;
    let order = this.all.at(-1)?.order ?? 0;
    for (const title of titles)
      this.#keep({ id: randomId(), list, title, order: ++order, account });
    this.refresh();
  }

  /** @param {Note} note */
  put(note) {
    this.#keep(note);
    this.refresh();
  }

  /** @param {Note} note */
  discard(note) {
    this.#forget(note);
    this.refresh();
    const actions = [{ label: t("common.undo"), run: () => this.put(note) }];
    this.#services.messages.show({ text: t("notes.discarded"), actions });
  }

  /**
   * Drops each note at the end of its list. From then on the outbox keeps its text, and a refusal
   * hands it back like any other.
   */
  reveal() {
    const { commands, messages } = this.#services;
    this.refresh();
    commands.together(() => {
      for (const [list, notes] of this.#byList()) {
        const items = notes
          .map(({ id, title }) => ({ new: id, fields: { kind: "card", title: title.trim() } }))
          .filter(({ fields }) => fields.title);
        for (const batch of batches(items, NOTES_PER_DROP)) commands.drop(batch, { in: list });
      }
    });
    for (const note of this.all) this.#forget(note);
    messages.announce(t("notes.revealed", { count: this.all.length }));
    this.turn(false);
    this.refresh();
  }

  /** Reads the notes again, since another tab may have changed them. */
  refresh() {
    const { store, status } = this.#services;
    this.all = [...new Map([...this.#records.entries(), ...this.#unstored]).values()]
      .filter(({ account }) => account === store.account?.id)
      .sort((a, b) => a.order - b.order);
    const counts = [...this.#byList()]
      .slice(0, STATUS_LIMITS.noteLists)
      .map(([list, { length }]) => [list, Math.min(length, STATUS_LIMITS.notes)]);
    status.set({ notes: counts.length > 0 ? Object.fromEntries(counts) : undefined });
    this.changed.emit();
  }

  #byList() {
    /** @type {Map<string, Note[]>} */
    const lists = new Map(this.all.map(({ list }) => [list, []]));
    for (const note of this.all) lists.get(note.list)?.push(note);
    return lists;
  }

  /** @param {Note} note */
  #keep(note) {
    if (this.#records.set(note.id, note)) return void this.#unstored.delete(note.id);
    this.#unstored.set(note.id, note);
    const text = t("storage.draftAtRisk");
    this.#services.messages.show({ text, isProblem: true, topic: "storage" });
  }

  /** @param {Note} note */
  #forget({ id }) {
    this.#records.delete(id);
    this.#unstored.delete(id);
  }
}
