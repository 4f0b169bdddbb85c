/** @import { Clock } from "../lib/clock.js" */
/** @import { ServerMessage } from "../model/protocol.js" */
/** @import { BoardApi } from "./api.js" */
/** @import { Outbox } from "./outbox.js" */
/** @import { Presence } from "./presence.js" */
/** @import { Store } from "./store.js" */
import { systemClock } from "../lib/clock.js";
import { refusedResult } from "../model/protocol.js";
import { BoardLoader } from "./board-loader.js";
import { Connection } from "./connection.js";
import { OpSender } from "./op-sender.js";
import { pollWhileBlocked } from "./poller.js";

/**
 * @typedef {object} SyncServices
 * @property {BoardApi} api
 * @property {Outbox} outbox
 * @property {Presence} presence
 * @property {Store} store
 * @property {{name: string}} preferences
 */

/** Keeps a store in step with the server. It wires up the loader, the connection and the sender. */
export class BoardSync {
  #services;
  #clock;

  /**
   * @param {SyncServices} services
   * @param {Clock} [clock]
   */
  constructor({ api, outbox, presence, store, preferences }, clock = systemClock) {
    this.#services = { api, outbox, presence, store, preferences };
    this.#clock = clock;
    this.loader = new BoardLoader(api, store, clock);
    this.connection = new Connection(
      {
        catchUp: () => this.loader.catchUp(),
        openSocket: () => api.openSocket(),
        hello: () => this.#hello(),
      },
      clock,
    );
  }

  start() {
    const { connection, loader } = this;
    const { presence, store } = this.#services;
    connection.received.on((message) => this.#route(message));
    connection.changed.on(() => {
      presence.clear();
      // A late answer could undo what the socket has brought, or be for a key that was replaced.
      if (connection.state !== "offline" && connection.state !== "blocked") loader.cancel();
    });
    new OpSender({ ...this.#services, connection }, this.#clock).start();
    pollWhileBlocked({ connection, loader, store }, this.#clock);
    connection.connect();
  }

  /** @returns {object} */
  #hello() {
    const { api, outbox, preferences, store } = this.#services;
    return {
      type: "hello",
      protocol: 1,
      key: api.key,
      client: outbox.client,
      name: preferences.name,
      since: store.since,
    };
  }

  /** @param {ServerMessage} message */
  #route(message) {
    const { presence, store } = this.#services;
    if (message.type === "welcome") store.join(message);
    else if (message.type === "presence") presence.merge(message);
    else if (message.type === "result") store.settle(message);
    else if (message.type === "fileToken") store.fileToken = message.fileToken;
    else if (message.type === "events" && !store.apply(message.events)) this.connection.connect();
    else if (message.type === "error" && message.id) {
      store.settle(refusedResult(message.id, message.code, message.message));
    }
  }
}
