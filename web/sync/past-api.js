/** @import { Snapshot } from "../model/protocol.js" */
/** @import { BoardApi } from "./api.js" */
import { wellFormedJson } from "../lib/text.js";
import { query } from "../lib/urls.js";
import { boardRoute } from "./api.js";
import { request } from "./http.js";

/**
 * How far back a board can be shown, and why no further.
 * @typedef {object} Extent
 * @property {number} first
 * @property {string} from
 * @property {"made" | "upgraded" | "erased"} because
 * @property {number} seq
 * @property {string} now By the server's clock.
 * @property {boolean} viewers
 */
/**
 * @typedef {object} Flow
 * @property {string} now
 * @property {string | null} start
 * @property {string | null} done
 * @property {string[]} days
 * @property {{id: string, counts: number[]}[]} lists
 * @property {number[]} throughput
 * @property {Record<string, number>} percentiles Cycle times in seconds, by their share of 100.
 * @property {{id: string, started: string, finished: string}[]} finished
 * @property {number} finishedCount
 * @property {{id: string, list: string, started: string, orEarlier: boolean}[]} inProgress
 * @property {number} inProgressCount
 */

/** The first request for a board's charts reads all of its log. */
const FLOW_SILENCE_MS = 120_000;

/** The HTTP routes for a board's past. */
export class PastApi {
  #board;

  /** @param {Pick<BoardApi, "id" | "key">} board */
  constructor(board) {
    this.#board = board;
  }

  /** @returns {Promise<Extent>} */
  async extent() {
    return (await this.#request("/past")).json();
  }

  /**
   * @param {number | string} at A `seq` or an instant.
   * @returns {Promise<{snapshot: Snapshot, time: string}>}
   */
  async snapshot(at) {
    const reply = await this.#request(`?${query({ at })}`);
    return { snapshot: reply.json(), time: reply.header("Liftboard-At") ?? "" };
  }

  /**
   * @param {{days: number, start?: string, done?: string}} choices
   * @returns {Promise<Flow>}
   */
  async flow(choices) {
    const offset = -new Date().getTimezoneOffset();
    const route = `/flow?${query({ ...choices, offset })}`;
    return (await this.#request(route, { silence: FLOW_SILENCE_MS })).json();
  }

  /** @param {boolean} viewers */
  async share(viewers) {
    await this.#request("/past", { method: "PUT", body: wellFormedJson({ viewers }) });
  }

  /** @param {string} before An instant. */
  async erase(before) {
    await this.#request(`/past?${query({ before })}`, { method: "DELETE" });
  }

  /**
   * @param {string} route
   * @param {Parameters<typeof request>[2]} [options]
   */
  #request(route, options) {
    return request(boardRoute(this.#board.id, route), this.#board.key, options);
  }
}
