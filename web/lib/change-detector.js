/** Tells whether some values differ from those of the last call, so that work can be skipped. */
export class ChangeDetector {
  /** @type {unknown[] | undefined} */
  #last;

  /** @param {unknown[]} values Compared by identity. */
  changed(...values) {
    const last = this.#last;
    this.#last = values;
    return last?.length !== values.length || values.some((value, index) => value !== last[index]);
  }
}
