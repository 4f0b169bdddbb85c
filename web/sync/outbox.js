/** @import { Records } from "../lib/records.js" */
/** @import { Op } from "../model/protocol.js" */

/** @typedef {{client: string, order: number, op: Op}} OutboxEntry */

/**
 * The ops that have no result yet, in the order that they were made.
 *
 * Each op has its own storage key, so tabs never overwrite each other. It is stored with its
 * `client`, which makes sending it idempotent from any page. So taking over the ops of a tab that
 * is still open is harmless, and needs no lock.
 */
export class Outbox {
  /** @type {OutboxEntry[]} */
  entries = [];
  #records;
  /** @type {Set<OutboxEntry>} */
  #unstored = new Set();
  #lastOrder = 0;

  /**
   * @param {string} client
   * @param {Records<OutboxEntry>} records
   */
  constructor(client, records) {
    this.client = client;
    this.#records = records;
  }

  /** Whether closing the page now would lose nothing. */
  get isDurable() {
    return this.#unstored.size === 0;
  }

  /** @param {Op} op */
  add(op) {
    this.#lastOrder = Math.max(this.#lastOrder + 1, Date.now());
    const entry = { client: this.client, order: this.#lastOrder, op };
    this.entries.push(entry);
    if (!this.#records.set(op.id, entry)) this.#unstored.add(entry);
  }

  /** Takes over the ops that other pages have stored, and puts them before this page's own. */
  adopt() {
    const known = new Set(this.entries.map(({ op }) => op.id));
    const left = this.#records.entries().filter(([id]) => !known.has(id));
    this.entries.unshift(...left.map(([, entry]) => entry).sort((a, b) => a.order - b.order));
  }

  /**
   * @param {string} id
   * @returns {Op | undefined} The op, unless it was answered before.
   */
  remove(id) {
    const entry = this.entries.find(({ op }) => op.id === id);
    if (!entry) return undefined;
    this.entries = this.entries.filter((other) => other !== entry);
    this.#unstored.delete(entry);
    this.#records.delete(id);
    return entry.op;
  }
}
