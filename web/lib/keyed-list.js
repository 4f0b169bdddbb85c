/**
 * Keeps one row for each value of a list that changes. A row lasts for as long as its key does, so
 * its element keeps the focus, a half-typed text or an animation.
 * @template Value, Row
 */
export class KeyedList {
  #options;
  /** @type {Map<unknown, Row>} */
  #rows = new Map();

  /**
   * @param {object} options
   * @param {(value: Value) => Row} options.create
   * @param {(value: Value) => unknown} [options.key] By default, a value is its own key.
   * @param {(row: Row) => void} [options.dispose] Called when a row's key has left the list.
   */
  constructor({ create, key = (value) => value, dispose = () => {} }) {
    this.#options = { create, key, dispose };
  }

  /**
   * Disposes of the rows that are no longer wanted, and then creates those that are missing.
   * @param {readonly Value[]} values
   * @returns {Row[]} In the order of the values.
   */
  update(values) {
    const { create, key, dispose } = this.#options;
    const keys = values.map((value) => key(value));
    const wanted = new Set(keys);
    for (const [old, row] of this.#rows) {
      if (wanted.has(old)) continue;
      this.#rows.delete(old);
      dispose(row);
    }
    return values.map((value, index) => {
      const row = this.#rows.get(keys[index]) ?? create(value);
      this.#rows.set(keys[index], row);
      return row;
    });
  }

  /** @param {unknown} key */
  get(key) {
    return this.#rows.get(key);
  }

  /** The rows, oldest first. */
  [Symbol.iterator]() {
    return this.#rows.values();
  }
}
