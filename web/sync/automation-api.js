/** @import { BoardApi } from "./api.js" */
import { wellFormedJson } from "../lib/text.js";
import { path } from "../lib/urls.js";
import { BASE, boardRoute } from "./api.js";
import { request } from "./http.js";

/** @typedef {{at: string, seq: number | null, error: string | null}} Delivery `seq` is null for a test. */
/** @typedef {{format: "event" | "chat", kinds: string[] | null}} WebhookSettings */
/**
 * @typedef {WebhookSettings & {
 *   id: string, url: string, madeBy: string, after: number, waiting: number, deliveries: Delivery[],
 * }} Webhook
 */
/** @typedef {{id: string, madeBy: string, created: string}} Feed */

/** The HTTP routes for webhooks and calendar feeds. */
export class AutomationApi {
  #board;

  /** @param {Pick<BoardApi, "id" | "key">} [board] Without it, feeds are of one's own cards. */
  constructor(board) {
    this.#board = board;
  }

  /** @returns {Promise<Webhook[]>} */
  async webhooks() {
    return (await this.#send("GET", "/webhooks")).webhooks;
  }

  /**
   * @param {{url: string, format: string, kinds: string[] | null}} webhook
   * @returns {Promise<{id: string, secret: string}>}
   */
  addWebhook(webhook) {
    return this.#send("POST", "/webhooks", webhook);
  }

  /**
   * @param {string} id
   * @param {{kinds?: string[] | null, after?: number}} change
   */
  changeWebhook(id, change) {
    return this.#send("PATCH", path`/webhooks/${id}`, change);
  }

  /**
   * @param {string} id
   * @returns {Promise<Delivery>}
   */
  testWebhook(id) {
    return this.#send("POST", path`/webhooks/${id}/test`);
  }

  /** @param {string} id */
  removeWebhook(id) {
    return this.#send("DELETE", path`/webhooks/${id}`);
  }

  /** @returns {Promise<Feed[]>} */
  async feeds() {
    return (await this.#send("GET", "/feeds")).feeds;
  }

  /** @returns {Promise<{id: string, url: string}>} */
  makeFeed() {
    return this.#send("POST", "/feeds");
  }

  /** @param {string} id */
  revokeFeed(id) {
    return this.#send("DELETE", path`/feeds/${id}`);
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {object} [body]
   */
  async #send(method, route, body) {
    const url = this.#board ? boardRoute(this.#board.id, route) : new URL(`api/me${route}`, BASE);
    const options = { method, body: body && wellFormedJson(body) };
    return (await request(url, this.#board?.key ?? "", options)).json();
  }
}
