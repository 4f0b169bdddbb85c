/** @import { Clock } from "../lib/clock.js" */
/** @import { ServerMessage } from "../model/protocol.js" */
/** @import { BoardApi } from "./api.js" */
/** @import { OpenCopy } from "./board-loader.js" */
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
 * @property {{recall: () => Promise<void>}} [guest] May find a key and a name that storage has lost.
 * @property {() => number | undefined} [color] The one to ask for in `hello`.
 * @property {() => object} [describeAttention] For `hello`.
 * @property {OpenCopy} [openCopy]
 */

/** Keeps a store in step with the server. It wires up the loader, the connection and the sender. */
export class BoardSync {
  #services;
  #clock;

  /**
   * @param {SyncServices} services
   * @param {Clock} [clock]
   */
  constructor(services, clock = systemClock) {
    const { api, outbox, presence, store, preferences, guest, color, describeAttention } = services;
    this.#services = { api, outbox, presence, store, preferences, guest, color, describeAttention };
    this.#clock = clock;
    this.loader = new BoardLoader(services, clock);
    this.connection = new Connection(
      {
        catchUp: () => this.#catchUp(),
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
    const api = { post: this.#post.bind(this) };
    new OpSender({ ...this.#services, api, connection }, this.#clock).start();
    pollWhileBlocked({ connection, loader, store }, this.#clock);
    connection.connect();
  }

  /** The cookie is read beside the board and not before it, which would cost a round trip. */
  async #catchUp() {
    const { api, store, guest } = this.#services;
    const { key } = api;
    if (store.hasAccounts) this.loader.doubtAccess();
    const [board] = await Promise.allSettled([this.loader.catchUp(), guest?.recall()]);
    if (api.key !== key) return this.loader.catchUp();
    if (board.status === "rejected") throw board.reason;
  }

  /**
   * A socket is closed when its session ends, but a request just takes the cookie of the moment.
   * @type {BoardApi["post"]}
   */
  async #post(op) {
    const { api, store } = this.#services;
    const maker = store.account?.id;
    if (store.hasAccounts) await this.loader.checkAccess();
    if (store.account?.id === maker) return api.post(op);
    this.connection.connect();
    throw new Error("Someone else is signed in now.");
  }

  /** @returns {object} */
  #hello() {
    const { api, outbox, preferences, store, color } = this.#services;
    return {
      type: "hello",
      protocol: 1,
      key: api.key || undefined,
      client: outbox.client,
      name: preferences.name,
      color: color?.(),
      since: store.since,
      attention: this.#services.describeAttention?.(),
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
