/**
 * JSON values under a prefix of a browser's storage, which may be full or turned off.
 * @template Value
 */
export class Records {
  #prefix;
  #storage;

  /**
   * @param {string} prefix
   * @param {() => Storage} [storage] A function, since merely naming blocked storage throws.
   */
  constructor(prefix, storage = () => localStorage) {
    this.#prefix = `liftboard:${prefix}:`;
    this.#storage = storage;
  }

  /**
   * @param {string} key
   * @returns {Value | undefined}
   */
  get(key) {
    try {
      return JSON.parse(this.#storage().getItem(this.#prefix + key) ?? "");
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} key
   * @param {Value} value
   * @returns {boolean} Whether it was stored.
   */
  set(key, value) {
    try {
      this.#storage().setItem(this.#prefix + key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} key */
  delete(key) {
    if (this.get(key) !== undefined) this.#storage().removeItem(this.#prefix + key);
  }

  /** @returns {[string, Value][]} */
  entries() {
    return this.#keys().flatMap((key) => {
      const value = this.get(key);
      return value === undefined ? [] : [/** @type {[string, Value]} */ ([key, value])];
    });
  }

  #keys() {
    try {
      const storage = this.#storage();
      return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "")
        .filter((key) => key.startsWith(this.#prefix))
        .map((key) => key.slice(this.#prefix.length));
    } catch {
      return [];
    }
  }
}
