/** @import { Clock } from "../lib/clock.js" */
/** @import { BoardApi } from "./api.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Outbox, OutboxEntry } from "./outbox.js" */
/** @import { Store } from "./store.js" */
import { systemClock, Timer } from "../lib/clock.js";

export const RETRY_MS = 2_000;

/**
 * @typedef {object} OpSenderServices
 * @property {Pick<BoardApi, "post">} api
 * @property {Connection} connection
 * @property {Outbox} outbox
 * @property {Store} store
 * @property {{name: string}} preferences
 */

/**
 * Sends the outbox to the server, in order, until each op has its result.
 *
 * This page's ops go over the socket. Ops left by an earlier page go first, over HTTP, because a
 * socket belongs to one client id. While WebSockets are blocked, all ops go over HTTP.
 */
export class OpSender {
  #services;
  #retry;
  /** What has been sent over the present socket. @type {WeakSet<OutboxEntry>} */
  #sent = new WeakSet();
  #isPosting = false;

  /**
   * @param {OpSenderServices} services
   * @param {Clock} [clock]
   */
  constructor(services, clock = systemClock) {
    this.#services = services;
    this.#retry = new Timer(clock);
  }

  start() {
    const { connection, store } = this.#services;
    connection.changed.on(() => {
      this.#sent = new WeakSet();
      if (connection.reachesServer) this.#resume();
    });
    store.reloaded.on(() => this.#resume());
    store.submitted.on(() => this.#sendWaiting());
  }

  #resume() {
    const { outbox, store } = this.#services;
    // A viewer's key would get an editor's ops refused, so they wait for an editor's link.
    if (store.canEdit) outbox.adopt();
    store.refresh();
    this.#sendWaiting();
  }

  #sendWaiting() {
    const { connection, outbox } = this.#services;
    if (this.#isPosting || !connection.reachesServer) return;
    for (const entry of outbox.entries) {
      if (!connection.isOnline || entry.client !== outbox.client) return void this.#post(entry);
      if (!this.#sent.has(entry)) connection.send(entry.op);
      this.#sent.add(entry);
    }
  }

  /** @param {OutboxEntry} entry */
  async #post({ client, op }) {
    const { api, preferences, store } = this.#services;
    this.#isPosting = true;
    const result = await api.post({ ...op, client, name: preferences.name }).catch(() => null);
    this.#isPosting = false;
    if (!result) return this.#retry.start(RETRY_MS, () => this.#sendWaiting());
    store.settle(result);
    this.#sendWaiting();
  }
}
