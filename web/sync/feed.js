import { Signal } from "../lib/signal.js";

const PAGE_SIZE = 30;
/** A busy board is asked again no more often than this. */
const REFRESH_GAP_MS = 250;

/**
 * A paged list from the server, newest first. A refresh updates all the pages loaded so far.
 * @template Entry
 */
export class Feed {
  /** @type {readonly Entry[]} */
  entries = [];
  hasMore = false;
  /** @type {"loading" | "loaded" | "failed"} */
  state = "loading";
  changed = new Signal();

  #source;
  #pages = 1;
  #isStale = false;
  #isBusy = false;

  /**
   * @param {object} source
   * @param {(paging: {before?: number, limit: number}) => Promise<{entries: Entry[], more: boolean}>} source.load
   * @param {(entry: Entry) => number} source.positionOf
   */
  constructor(source) {
    this.#source = source;
  }

  showMore() {
    this.#pages += 1;
    return this.refresh();
  }

  /** Reads every shown page again, because old entries can be deleted. */
  async refresh() {
    this.#isStale = true;
    if (this.#isBusy) return;
    this.#isBusy = true;
    while (this.#isStale) {
      this.#isStale = false;
      this.state = await this.#read().then(
        () => "loaded",
        () => "failed",
      );
      this.changed.emit();
      if (this.#isStale) await new Promise((resolve) => setTimeout(resolve, REFRESH_GAP_MS));
    }
    this.#isBusy = false;
  }

  async #read() {
    /** @type {Entry[]} */
    const entries = [];
    let hasMore = true;
    for (let page = 0; hasMore && page < this.#pages; page++) {
      const last = entries.at(-1);
      const answer = await this.#source.load({
        before: last && this.#source.positionOf(last),
        limit: PAGE_SIZE,
      });
      entries.push(...answer.entries);
      hasMore = answer.more;
    }
    Object.assign(this, { entries, hasMore });
  }
}
