/** @import { Destination } from "../model/protocol.js" */
import { Records } from "../lib/records.js";

/** @typedef {{file: File, to: Destination, cover: boolean}} PromisedFile */

const STORE = "files";
/** A page that crashes cannot release its files, so another may take them after this long. */
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

/**
 * Files that wait to be uploaded, stored in IndexedDB so that the next page can finish the job.
 * Where storage fails, uploads still work for as long as the page is open.
 */
export class PendingFiles {
  #name;
  /** The time from which another page may take over each file. @type {Records<number>} */
  #freeAt;
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;

  /** @param {string} board */
  constructor(board) {
    this.#name = `liftboard:${board}`;
    this.#freeAt = new Records(`uploads:${board}`);
  }

  /**
   * @param {string} placeholder
   * @param {PromisedFile} promised
   * @returns {Promise<boolean>} Whether it was stored.
   */
  async put(placeholder, promised) {
    this.#hold(placeholder);
    return (await this.#transact((files) => files.put(promised, placeholder))) !== undefined;
  }

  /** @param {string} placeholder */
  delete(placeholder) {
    this.#freeAt.delete(placeholder);
    this.#transact((files) => files.delete(placeholder));
  }

  /**
   * Releases a file to the next page. It is synchronous, so it works while this one closes.
   * @param {string} placeholder
   */
  leave(placeholder) {
    this.#freeAt.set(placeholder, 0);
  }

  /** Takes over what earlier pages have left. */
  async adopt() {
    const left = this.#freeAt.entries().filter(([, time]) => time <= Date.now());
    for (const [placeholder] of left) this.#hold(placeholder);
    /** @type {Map<string, PromisedFile>} */
    const adopted = new Map();
    for (const [placeholder] of left) {
      const promised = await this.#transact((files) => files.get(placeholder));
      if (promised) adopted.set(placeholder, promised);
      else this.#freeAt.delete(placeholder);
    }
    return adopted;
  }

  /** @param {string} placeholder */
  #hold(placeholder) {
    this.#freeAt.set(placeholder, Date.now() + ABANDONED_AFTER_MS);
  }

  /**
   * @template Value
   * @param {(files: IDBObjectStore) => IDBRequest<Value>} work
   * @returns {Promise<Value | undefined>} Undefined if it failed.
   */
  async #transact(work) {
    try {
      this.#database ??= this.#open();
      const transaction = (await this.#database).transaction(STORE, "readwrite");
      const request = work(transaction.objectStore(STORE));
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = reject;
      });
    } catch {
      return undefined;
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      request.onsuccess = () => resolve(request.result);
      request.onerror = reject;
    });
  }
}
