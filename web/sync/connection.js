/** @import { ServerMessage } from "../model/protocol.js" */
import { Signal } from "../lib/signal.js";
import { wellFormedJson } from "../lib/text.js";

/**
 * `blocked` is a server that answers HTTP while no WebSocket gets through to it.
 * @typedef {"connecting" | "online" | "offline" | "blocked" | "denied"} ConnectionState
 */
/**
 * @typedef {object} Endpoint
 * @property {() => WebSocket} openSocket
 * @property {() => object} hello
 * @property {() => Promise<boolean>} isReachable
 */

const WRONG_KEY = 4401;
const COME_BACK_LATER = [1001, 1013];

const TIMING = {
  open: 10_000,
  welcome: 30_000,
  quiet: 15_000,
  pong: 5_000,
  firstRetry: 250,
  lastRetry: 5_000,
};

/** One WebSocket after another: it notices a dead one, reconnects, and tells why it cannot. */
export class Connection {
  /** @type {ConnectionState} */
  state = "connecting";
  changed = new Signal();
  /** @type {Signal<ServerMessage>} */
  received = new Signal();
  /** An attempt failed although HTTP works. */
  bypassable = new Signal();

  #endpoint;
  #timing;
  /** @type {WebSocket | null} */
  #socket = null;
  /** The one thing that is waited for: a retry, an answer, or the time to ping. */
  #timer = /** @type {ReturnType<typeof setTimeout> | undefined} */ (undefined);
  #failures = 0;
  #failuresWhileReachable = 0;

  /**
   * @param {Endpoint} endpoint
   * @param {typeof TIMING} [timing]
   */
  constructor(endpoint, timing = TIMING) {
    this.#endpoint = endpoint;
    this.#timing = timing;
  }

  get isOnline() {
    return this.state === "online";
  }

  /** Starts over with a new socket. */
  connect() {
    if (this.state === "denied") return;
    this.#abandonSocket();
    if (this.isOnline) this.#enter("offline");
    const socket = this.#endpoint.openSocket();
    this.#socket = socket;
    socket.onopen = () => {
      socket.send(wellFormedJson(this.#endpoint.hello()));
      this.#after(this.#timing.welcome, () => this.#lose());
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#lose(code);
    this.#after(this.#timing.open, () => this.#lose());
  }

  /** After sleep or a change of network, a socket can look open and be dead. */
  wake() {
    if (this.isOnline) this.#ping();
    else if (!this.#socket) this.connect();
  }

  /** Hangs up until the next `connect`. */
  pause() {
    this.#abandonSocket();
    this.#enter("connecting");
  }

  /** Stops for good, since the key opens nothing. */
  deny() {
    this.#abandonSocket();
    this.#enter("denied");
  }

  /**
   * Sends if online. What must arrive goes through the outbox.
   * @param {object} message
   */
  send(message) {
    if (this.isOnline) this.#socket?.send(wellFormedJson(message));
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    this.#after(this.#timing.quiet, () => this.#ping());
    if (message.type === "welcome") {
      this.#failures = 0;
      this.#failuresWhileReachable = 0;
    }
    this.received.emit(message);
    if (message.type === "welcome") this.#enter("online");
  }

  #ping() {
    this.send({ type: "ping" });
    this.#after(this.#timing.pong, () => this.#lose());
  }

  /** @param {number} [code] */
  async #lose(code = 0) {
    if (code === WRONG_KEY) return this.deny();
    const isUnexplained = !this.isOnline && !COME_BACK_LATER.includes(code);
    this.#abandonSocket();
    const backoff = Math.min(
      this.#timing.firstRetry * 2 ** this.#failures++,
      this.#timing.lastRetry,
    );
    const delay = backoff * (0.5 + Math.random() / 2);
    if (this.isOnline) this.#enter("offline");

    const isReachable = isUnexplained && (await this.#endpoint.isReachable());
    if (this.#socket || this.state === "denied") return;
    this.#failuresWhileReachable = isReachable ? this.#failuresWhileReachable + 1 : 0;
    this.#after(delay, () => this.connect());
    // Once may be a server that came back between the socket and the probe.
    if (this.#failuresWhileReachable >= 2) {
      this.#enter("blocked");
      this.bypassable.emit();
    } else if (!isReachable) {
      this.#enter("offline");
    }
  }

  #abandonSocket() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  /** @param {ConnectionState} state */
  #enter(state) {
    if (state === this.state) return;
    this.state = state;
    this.changed.emit();
  }
}
