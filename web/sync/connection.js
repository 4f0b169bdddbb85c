/** @import { Clock } from "../lib/clock.js" */
/** @import { ServerMessage } from "../model/protocol.js" */
import { systemClock, Timer } from "../lib/clock.js";
import { Signal } from "../lib/signal.js";
import { byteLength, wellFormedJson } from "../lib/text.js";
import { drainTime, HttpError, isWrongKey } from "./http.js";

/**
 * `blocked` means that HTTP reaches the server and WebSockets do not. `denied` means that the key
 * is wrong, and is final.
 * @typedef {"connecting" | "online" | "offline" | "blocked" | "denied"} ConnectionState
 */
/**
 * @typedef {object} Endpoint
 * @property {() => Promise<void>} catchUp Brings the board up to date over HTTP.
 * @property {() => WebSocket} openSocket
 * @property {() => object} hello
 */

const WRONG_KEY = 4401;
/** The server sends these itself, so they prove that WebSockets reach it. */
const SERVER_CLOSE_CODES = [1001, 1008, 1009, 1013, 4409];
/** A single failure may be a server that restarted between the socket and the next request. */
const FAILURES_UNTIL_BLOCKED = 2;

/** In milliseconds. */
export const TIMING = {
  open: 10_000,
  welcome: 30_000,
  quiet: 15_000,
  pong: 15_000,
  pongAfterWaking: 5_000,
  firstRetry: 250,
  /** The longest wait in a short outage, such as a restart or a failover. */
  earlyRetry: 1_500,
  shortOutage: 300_000,
  lastRetry: 5_000,
  retryWhileBlocked: 15_000,
  /** While a board moves to another server, HTTP may work and sockets fail for this long. */
  failover: 15_000,
};

/**
 * A WebSocket that notices when it is dead, and reconnects.
 *
 * Each attempt catches up over HTTP first. A page cannot see a WebSocket message arrive until it is
 * complete, so a large one on a slow line looks like silence. Over HTTP every chunk counts.
 */
export class Connection {
  /** @type {ConnectionState} */
  state = "connecting";
  /** Whether the last socket timed out. Unlike a refusal, that may only be a congested line. */
  hasTimedOut = false;
  changed = new Signal();
  /** @type {Signal<ServerMessage>} */
  received = new Signal();

  #endpoint;
  #clock;
  /** Waits for a retry, for an answer, or for the time to ping. */
  #timer;
  /** The attempt under way. It has no socket while it catches up. @type {{socket?: WebSocket} | null} */
  #attempt = null;
  #isPaused = false;
  #failures = 0;
  /** When the first of those was. */
  #failingSince = 0;
  #hasBeenOnline = false;
  /** How many sockets in a row failed although HTTP worked just before. */
  #socketFailures = 0;
  /** When all that was sent should have reached the server, even on a slow line. */
  #drainedAt = 0;

  /**
   * @param {Endpoint} endpoint
   * @param {Clock} [clock]
   */
  constructor(endpoint, clock = systemClock) {
    this.#endpoint = endpoint;
    this.#clock = clock;
    this.#timer = new Timer(clock);
  }

  get isOnline() {
    return this.state === "online";
  }

  /** Whether changes can reach the server, over the socket or over HTTP. */
  get reachesServer() {
    return this.isOnline || this.state === "blocked";
  }

  /** Gives up the present socket, and starts a new attempt. */
  async connect() {
    if (this.state === "denied") return;
    this.#endAttempt();
    this.#isPaused = false;
    const attempt = {};
    this.#attempt = attempt;
    if (this.isOnline) this.#enter("offline");
    const error = await this.#endpoint.catchUp().catch((failure) => failure);
    if (this.#attempt !== attempt) return;
    if (isWrongKey(error)) return this.deny();
    if (error) this.#socketFailures = 0;
    // An error status may come from a proxy that still lets WebSockets through.
    if (error && !(error instanceof HttpError)) return this.#retry("offline");
    if (this.#seemsBlocked) this.#enter("blocked");
    this.#openSocket(attempt, !error);
  }

  /** After sleep or a change of network, a socket can look open and be dead. */
  wake() {
    if (this.isOnline) this.#ping(TIMING.pongAfterWaking);
    else if (!this.#attempt && !this.#isPaused) this.connect();
  }

  /** Disconnects until the next `connect`. */
  pause() {
    this.#endAttempt();
    this.#isPaused = true;
    this.#enter("connecting");
  }

  /** Disconnects for good, because the key is wrong. */
  deny() {
    this.#endAttempt();
    this.#enter("denied");
  }

  /**
   * Sends if online. What must arrive goes through the outbox.
   * @param {object} message
   */
  send(message) {
    if (!this.isOnline) return;
    const text = wellFormedJson(message);
    this.#attempt?.socket?.send(text);
    this.#drainedAt = Math.max(this.#drainedAt, this.#clock.now()) + drainTime(byteLength(text));
  }

  get #seemsBlocked() {
    const mayBeFailover = this.#hasBeenOnline && this.#outage < TIMING.failover;
    return this.#socketFailures >= FAILURES_UNTIL_BLOCKED && !mayBeFailover;
  }

  get #outage() {
    return this.#clock.now() - this.#failingSince;
  }

  /**
   * @param {{socket?: WebSocket}} attempt
   * @param {boolean} httpWorks
   */
  #openSocket(attempt, httpWorks) {
    /** @param {number} [code] Absent for a timeout. */
    const fail = (code) => this.#handleClose(code, httpWorks);
    const socket = this.#endpoint.openSocket();
    attempt.socket = socket;
    socket.onopen = () => {
      socket.send(wellFormedJson(this.#endpoint.hello()));
      this.#timer.start(TIMING.welcome, fail);
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => fail(code);
    this.#timer.start(TIMING.open, fail);
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    this.#timer.start(TIMING.quiet, () => this.#ping(TIMING.pong));
    this.received.emit(message);
    if (message.type !== "welcome") return;
    this.#failures = 0;
    this.#socketFailures = 0;
    this.#drainedAt = 0;
    this.#hasBeenOnline = true;
    this.#enter("online");
  }

  /** @param {number} patience */
  #ping(patience) {
    // The ping queues behind whatever is still on its way out.
    const backlog = Math.min(Math.max(this.#drainedAt - this.#clock.now(), 0), drainTime(Infinity));
    this.send({ type: "ping" });
    this.#timer.start(patience + backlog, () => this.#retry("offline"));
  }

  /**
   * @param {number | undefined} code
   * @param {boolean} httpWorks
   */
  #handleClose(code, httpWorks) {
    if (code === WRONG_KEY) return this.deny();
    const isUnexplained = httpWorks && !this.isOnline && !SERVER_CLOSE_CODES.includes(code ?? 0);
    this.#socketFailures = isUnexplained ? this.#socketFailures + 1 : 0;
    this.hasTimedOut = code === undefined;
    this.#retry(isUnexplained ? this.state : "offline");
  }

  /** @param {ConnectionState} state The state until then. */
  #retry(state) {
    this.#endAttempt();
    if (this.#failures === 0) this.#failingSince = this.#clock.now();
    const whileOffline = this.#outage < TIMING.shortOutage ? TIMING.earlyRetry : TIMING.lastRetry;
    const longest = state === "blocked" ? TIMING.retryWhileBlocked : whileOffline;
    const delay = Math.min(TIMING.firstRetry * 2 ** this.#failures++, longest);
    this.#timer.start(delay * (0.5 + Math.random() / 2), () => this.connect());
    this.#enter(state);
  }

  #endAttempt() {
    this.#timer.stop();
    const socket = this.#attempt?.socket;
    this.#attempt = null;
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  /** @param {ConnectionState} state */
  #enter(state) {
    if (state === this.state) return;
    this.state = state;
    this.changed.emit();
  }
}
