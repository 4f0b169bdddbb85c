import { Signal } from "../lib/signal.js";

/** @typedef {Record<string, string | undefined>} Parameters */

/**
 * The query of the page's address, such as `?view=lanes&by=person&card=c7`. Each feature reads and
 * writes its own parameters, and leaves the others as they are.
 */
export class Address {
  /** The query is another, by a write or by Back or Forward. */
  changed = new Signal();
  #parameters = new URLSearchParams(location.search);

  constructor() {
    addEventListener("popstate", () => this.#take(location.search));
  }

  /** Without its question mark. */
  get query() {
    return this.#parameters.toString();
  }

  /** @param {string} name */
  get(name) {
    return this.#parameters.get(name) || undefined;
  }

  /**
   * @param {Parameters} parameters One that is empty or undefined is removed.
   * @param {{isStep?: boolean}} [options] A step is one that Back takes back.
   */
  set(parameters, options) {
    this.replace(withParameters(this.query, parameters), options);
  }

  /**
   * @param {string} query All of the new one.
   * @param {{isStep?: boolean}} [options]
   */
  replace(query, { isStep = false } = {}) {
    const search = new URLSearchParams(query).toString();
    if (search === this.query) return;
    const address = location.pathname + (search && `?${search}`) + location.hash;
    try {
      if (isStep) history.pushState(null, "", address);
      else history.replaceState(history.state, "", address);
    } catch {
      // Safari throws if a page writes its history too often. The next write catches up.
    }
    this.#take(search);
  }

  /** @param {string} query */
  #take(query) {
    const before = this.query;
    this.#parameters = new URLSearchParams(query);
    if (this.query !== before) this.changed.emit();
  }
}

/**
 * @param {string} query
 * @param {Parameters} parameters One that is empty or undefined is removed.
 */
export function withParameters(query, parameters) {
  const all = new URLSearchParams(query);
  for (const [name, value] of Object.entries(parameters)) {
    if (value) all.set(name, value);
    else all.delete(name);
  }
  return all.toString();
}
