/**
 * An event and its listeners.
 * @template [Value=void]
 */
export class Signal {
  /** @type {Set<(value: Value) => void>} */
  #listeners = new Set();

  /**
   * @param {(value: Value) => void} listener
   * @returns {() => void} Stops listening.
   */
  on(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** @param {Value} value */
  emit(value) {
    for (const listener of [...this.#listeners]) listener(value);
  }
}
