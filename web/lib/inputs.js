/** Tells a view whether what it draws from is any different from last time. */
export class Inputs {
  /** @type {unknown[] | undefined} */
  #last;

  /** @param {unknown[]} values Compared by identity. */
  changed(...values) {
    const last = this.#last;
    this.#last = values;
    return last?.length !== values.length || values.some((value, index) => value !== last[index]);
  }
}
