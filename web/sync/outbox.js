/** @import { Records } from "../lib/records.js" */
/** @import { Op } from "../model/protocol.js" */

/** @typedef {{client: string, order: number, op: Op, account?: string}} OutboxEntry */

/**
 * The ops that have no result yet, in the order that they were made.
 *
 * Each op has its own storage key, so tabs never overwrite each other. It is stored with its
 * `client`, which makes sending it idempotent from any page. So taking over the ops of a tab that
 * is still open is harmless, and needs no lock.
 *
 * An op is sent only in the name of whoever made it. Those of another account wait in storage.
 */
export class Outbox {
  /** @type {OutboxEntry[]} */
  entries = [];
  #records;
  /** @type {Set<OutboxEntry>} */
  #unstored = new Set();
  #lastOrder = 0;
  /** Absent for a guest. @type {string | undefined} */
  #account;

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
    const entry = { client: this.client, order: this.#lastOrder, op, account: this.#account };
    this.entries.push(entry);
    if (!this.#records.set(op.id, entry)) this.#unstored.add(entry);
  }

  /** Takes over the ops that other pages have stored, and puts them before this page's own. */
  adopt() {
    const known = new Set(this.entries.map(({ op }) => op.id));
    const left = this.#kept().filter(
      ({ op, account }) => account === this.#account && !known.has(op.id),
    );
    this.entries.unshift(...left.sort((a, b) => a.order - b.order));
  }

  /**
   * @param {string | undefined} account Whoever this page now acts as.
   * @returns {boolean} Whether that is someone else than before.
   */
  belongTo(account) {
    if (account === this.#account) return false;
    this.#account = account;
    this.entries = [];
    return true;
  }

  /** The ops that wait for someone else. */
  ofOthers() {
    return this.#kept().filter(({ account }) => account !== this.#account);
  }

  /** Makes a guest's ops the account's, for the next `adopt`. */
  takeOverFromGuest() {
    for (const entry of this.ofOthers().filter(({ account }) => !account)) {
      entry.account = this.#account;
      this.#records.set(entry.op.id, entry);
    }
  }

  #kept() {
    return [...this.#records.entries().map(([, entry]) => entry), ...this.#unstored];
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
