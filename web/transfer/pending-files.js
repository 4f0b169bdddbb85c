/** @import { Destination } from "../model/protocol.js" */
import { LargeRecords } from "../lib/large-records.js";
import { Records } from "../lib/records.js";

/** @typedef {{file: File, to: Destination, cover: boolean}} PromisedFile */

/** A page that crashes cannot release its files, so another may take them after this long. */
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

/**
 * Files that wait to be uploaded, stored in IndexedDB so that the next page can finish the job.
 * Where storage fails, uploads still work for as long as the page is open.
 */
export class PendingFiles {
  /** @type {LargeRecords<PromisedFile>} */
  #files;
  /** The time from which another page may take over each file. @type {Records<number>} */
  #freeAt;

  /** @param {string} board */
  constructor(board) {
    this.#files = new LargeRecords(board, "files");
    this.#freeAt = new Records(`uploads:${board}`);
  }

  /**
   * @param {string} placeholder
   * @param {PromisedFile} promised
   * @returns {Promise<boolean>} Whether it was stored.
   */
  put(placeholder, promised) {
    this.#hold(placeholder);
    return this.#files.set(placeholder, promised);
  }

  /** @param {string} placeholder */
  delete(placeholder) {
    this.#freeAt.delete(placeholder);
    this.#files.delete(placeholder);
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
      const promised = await this.#files.get(placeholder);
      if (promised) adopted.set(placeholder, promised);
      else this.#freeAt.delete(placeholder);
    }
    return adopted;
  }

  /** @param {string} placeholder */
  #hold(placeholder) {
    this.#freeAt.set(placeholder, Date.now() + ABANDONED_AFTER_MS);
  }
}
