/**
 * The time, as an object, so that a test can pass its own.
 * @typedef {object} Clock
 * @property {() => number} now In milliseconds.
 * @property {(delay: number, action: () => void) => () => void} after Returns a way to cancel.
 */

/** @type {Clock} */
export const systemClock = {
  now: () => Date.now(),
  after(delay, action) {
    const timer = setTimeout(action, delay);
    return () => clearTimeout(timer);
  },
};

/** Waits for one thing at a time. Starting it again replaces what it was waiting for. */
export class Timer {
  #clock;
  #cancel = () => {};

  /** @param {Clock} clock */
  constructor(clock) {
    this.#clock = clock;
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  start(delay, action) {
    this.#cancel();
    this.#cancel = this.#clock.after(delay, action);
  }

  stop() {
    this.#cancel();
  }
}
