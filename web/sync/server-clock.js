/** @import { BoardApi } from "./api.js" */

/** The server's time, so that a timer reads the same on a computer whose clock is wrong. */
export class ServerClock {
  #api;
  #elapsed;
  /** The server's time when `elapsed` was 0. @type {number | undefined} */
  #origin;

  /**
   * @param {Pick<BoardApi, "serverTime">} api
   * @param {() => number} [elapsed] Milliseconds that setting the computer's clock does not change.
   */
  constructor(api, elapsed = () => performance.now()) {
    this.#api = api;
    this.#elapsed = elapsed;
  }

  get isSet() {
    return this.#origin !== undefined;
  }

  /** In milliseconds. If the server has never answered, this is the computer's own time. */
  now() {
    return this.#origin === undefined ? Date.now() : this.#origin + this.#elapsed();
  }

  /** Asks the server, and takes its answer to be from halfway through the request. */
  async set() {
    const asked = this.#elapsed();
    const time = await this.#api.serverTime().catch(() => 0);
    if (time > 0) this.#origin = time - (asked + this.#elapsed()) / 2;
  }
}
