/** @import { ServerMessage } from "../model/protocol.js" */
/** @import { BoardApi } from "./api.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Outbox, OutboxEntry } from "./outbox.js" */
/** @import { Presence } from "./presence.js" */
/** @import { Store } from "./store.js" */
import { refusedResult } from "../model/protocol.js";
import { HttpError } from "./api.js";

const RETRY_MS = 2_000;

/**
 * @typedef {object} Route
 * @property {BoardApi} api
 * @property {Connection} connection
 * @property {Outbox} outbox
 * @property {Presence} presence
 * @property {Store} store
 * @property {{name: string}} preferences
 */

/**
 * Carries ops to the server, and the server's messages to whom they concern.
 *
 * Our own ops go over the socket. Those of an earlier page go first, over HTTP, since a socket
 * speaks for one client only. So does everything while a proxy blocks WebSockets.
 */
export class OpSender {
  #route;
  /** What the present socket has carried. @type {WeakSet<OutboxEntry>} */
  #sent = new WeakSet();
  #isPosting = false;

  /** @param {Route} route */
  constructor(route) {
    this.#route = route;
  }

  start() {
    const { connection, store } = this.#route;
    connection.received.on((message) => this.#receive(message));
    connection.changed.on(() => this.#followConnection());
    connection.bypassable.on(() => this.#poll());
    store.submitted.on(() => this.#deliver());
    connection.connect();
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    const { connection, presence, store } = this.#route;
    if (message.type === "welcome") store.join(message);
    else if (message.type === "presence") presence.merge(message);
    else if (message.type === "result") store.settle(message);
    else if (message.type === "fileToken") store.fileToken = message.fileToken;
    else if (message.type === "events" && !store.apply(message.events)) connection.connect();
    else if (message.type === "error" && message.id) {
      store.settle(refusedResult(message.id, message.code, message.message));
    }
  }

  #followConnection() {
    this.#sent = new WeakSet();
    this.#route.presence.clear();
    if (this.#route.connection.isOnline) this.#resume();
  }

  async #poll() {
    const { api, connection, store } = this.#route;
    try {
      const snapshot = await api.snapshot();
      if (connection.state !== "blocked") return;
      if (!store.isLoaded || snapshot.seq !== store.seq) store.load(snapshot);
      this.#resume();
    } catch (error) {
      if (error instanceof HttpError && error.status === 401) connection.deny();
    }
  }

  #resume() {
    const { outbox, store } = this.#route;
    if (store.canEdit) outbox.adopt();
    store.refresh();
    this.#deliver();
  }

  #deliver() {
    const { connection, outbox } = this.#route;
    if (this.#isPosting || !(connection.isOnline || connection.state === "blocked")) return;
    for (const entry of outbox.entries) {
      if (!connection.isOnline || entry.client !== outbox.client) return void this.#post(entry);
      if (!this.#sent.has(entry)) connection.send(entry.op);
      this.#sent.add(entry);
    }
  }

  /** @param {OutboxEntry} entry */
  async #post({ client, op }) {
    const { api, preferences, store } = this.#route;
    this.#isPosting = true;
    const result = await api.post({ ...op, client, name: preferences.name }).catch(() => null);
    this.#isPosting = false;
    if (!result) return void setTimeout(() => this.#deliver(), RETRY_MS);
    store.settle(result);
    this.#deliver();
  }
}
