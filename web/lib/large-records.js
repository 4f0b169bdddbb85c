/**
 * Values in IndexedDB, which has room for what `Records` has not. It may be full or turned off.
 * @template Value
 */
export class LargeRecords {
  #name;
  #store;
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;

  /**
   * @param {string} name Of the database.
   * @param {string} store Its one object store.
   */
  constructor(name, store) {
    this.#name = `liftboard:${name}`;
    this.#store = store;
  }

  /**
   * @param {string} key
   * @returns {Promise<Value | undefined>}
   */
  get(key) {
    return this.#transact((values) => values.get(key));
  }

  /**
   * @param {string} key
   * @param {Value} value
   * @returns {Promise<boolean>} Whether it was stored.
   */
  async set(key, value) {
    return (await this.#transact((values) => values.put(value, key))) !== undefined;
  }

  /** @param {string} key */
  delete(key) {
    return this.#transact((values) => values.delete(key));
  }

  /**
   * @template Answer
   * @param {(values: IDBObjectStore) => IDBRequest<Answer>} work
   * @returns {Promise<Answer | undefined>} Undefined if it failed.
   */
  async #transact(work) {
    try {
      this.#database ??= this.#open();
      const transaction = (await this.#database).transaction(this.#store, "readwrite");
      const request = work(transaction.objectStore(this.#store));
      // A page that is closing would not get to the automatic commit.
      transaction.commit();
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
      request.onupgradeneeded = () => request.result.createObjectStore(this.#store);
      request.onsuccess = () => resolve(request.result);
      request.onerror = reject;
    });
  }
}
