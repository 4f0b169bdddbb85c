/** @import { BoardEvent, Intent, Op, Result, Role, Snapshot, Welcome } from "../model/protocol.js" */
/** @import { Profile } from "./account-api.js" */
/** @import { Access } from "./api.js" */
/** @import { Outbox } from "./outbox.js" */

import { t } from "../language/text.js";
import { randomId } from "../lib/ids.js";
import { Signal } from "../lib/signal.js";
import { byteLength, wellFormedJson } from "../lib/text.js";
import { predict } from "../model/predict.js";
import { LIMITS, refusedResult } from "../model/protocol.js";
import { Tree } from "../model/tree.js";

/** The board as this page shows it: a replica of the server's, plus our unconfirmed ops. */
export class Store {
  /** A new object after every change. */
  tree = new Tree();
  /** Items that wait for the server. @type {Set<string>} */
  pending = new Set();
  /** The ops that the replica does not hold yet. @type {Op[]} */
  unconfirmed = [];
  seq = 0;
  peer = "";
  /** Nothing can be edited until the server has said what the key allows. @type {Role} */
  role = "viewer";
  fileToken = "";
  /** Whoever is signed in. @type {Profile | undefined} */
  account;
  /** Whether the server has any. */
  hasAccounts = false;
  isLoaded = false;

  changed = new Signal();
  /** A snapshot replaced the replica, so there are no events for what changed. */
  reloaded = new Signal();
  /** @type {Signal<BoardEvent>} */
  happened = new Signal();
  /** @type {Signal<Op>} */
  submitted = new Signal();
  /** @type {Signal<{op: Op, result: Result}>} */
  answered = new Signal();

  #outbox;
  #replica = new Tree();
  /** @type {string | undefined} */
  #history;
  /** Ops whose event arrived before their result. @type {Set<string>} */
  #landed = new Set();
  /** Ops whose result arrived, over HTTP, before their event. @type {{op: Op, seq: number}[]} */
  #awaitingEvent = [];
  /** The ids of all the ops that this page has made. @type {Set<string>} */
  #ownOps = new Set();

  /** @param {Outbox} outbox */
  constructor(outbox) {
    this.#outbox = outbox;
  }

  get canEdit() {
    return this.isLoaded && this.role !== "viewer";
  }

  /** Where to resume from. */
  get since() {
    return this.#history === undefined ? undefined : { history: this.#history, seq: this.seq };
  }

  /**
   * Whether this page caused an event. Without a socket it has no `peer` to tell by.
   * @param {BoardEvent} event
   */
  isOwn({ op, by }) {
    return by?.peer === this.peer || this.#ownOps.has(op ?? "");
  }

  /** The board as the server has it, without our unconfirmed ops. @returns {Snapshot} */
  snapshot() {
    return { seq: this.seq, ...this.#replica.contents() };
  }

  /** @param {Access} access */
  setAccess({ role, fileToken, account, hasAccounts = false }) {
    Object.assign(this, { role, fileToken, account, hasAccounts });
    if (this.#outbox.belongTo(account?.id)) this.refresh();
    else this.changed.emit();
  }

  /** @param {Welcome} welcome */
  join({ peer, role, history, fileToken, board }) {
    Object.assign(this, { peer, role, fileToken });
    if (board) this.load(board, history);
    else this.#history = history;
  }

  /**
   * @param {Snapshot} snapshot
   * @param {string} [history] Without it, the next connection needs a new snapshot.
   */
  load(snapshot, history) {
    this.#replica = Tree.from(snapshot);
    this.#history = history;
    this.#landed.clear();
    this.seq = snapshot.seq;
    this.isLoaded = true;
    this.refresh();
    this.reloaded.emit();
  }

  /**
   * Applies events, except those that the replica has. A poll and a new socket can overlap.
   * @param {BoardEvent[]} received
   * @param {string} [history] The history that they belong to.
   * @returns {boolean} False if there is a gap, in which case none is applied.
   */
  apply(received, history = this.#history) {
    const events = received.filter((event) => event.seq > this.seq);
    if (events.some((event, offset) => event.seq !== this.seq + 1 + offset)) return false;
    this.#history = history;
    if (events.length === 0) return true;
    for (const event of events) {
      for (const change of event.changes) this.#replica.apply(change);
      this.seq = event.seq;
      if (this.#outbox.entries.some(({ op }) => op.id === event.op))
        this.#landed.add(event.op ?? "");
    }
    this.refresh();
    for (const event of events) this.happened.emit(event);
    return true;
  }

  /**
   * Shows an op at once and queues it for the server.
   * @param {Intent} intent
   * @returns {Op}
   */
  submit(intent) {
    const base = intent.base ?? this.seq;
    /** @type {Op} */
    const op = { ...intent, type: "op", id: randomId(), history: this.#history, base };
    // The server would close the socket on this op, and again after every reconnect.
    if (byteLength(wellFormedJson(op)) > LIMITS.messageBytes) {
      const result = refusedResult(op.id, "tooLarge", t("refused.tooLarge"));
      queueMicrotask(() => this.answered.emit({ op, result }));
      return op;
    }
    this.#ownOps.add(op.id);
    this.#outbox.add(op);
    this.refresh();
    this.submitted.emit(op);
    return op;
  }

  /** @param {Result} result */
  settle(result) {
    const op = this.#outbox.remove(result.id);
    if (!op) return;
    this.#landed.delete(op.id);
    if (result.status !== "refused") this.#awaitingEvent.push({ op, seq: result.seq });
    this.refresh();
    this.answered.emit({ op, result });
  }

  /** Rebuilds `tree` from the replica and the unconfirmed ops. */
  refresh() {
    this.#awaitingEvent = this.#awaitingEvent.filter(({ seq }) => seq > this.seq);
    const tree = this.#replica.fork();
    this.unconfirmed = [...this.#awaitingEvent, ...this.#outbox.entries]
      .map(({ op }) => op)
      .filter(({ id }) => !this.#landed.has(id));
    this.pending = new Set(this.unconfirmed.flatMap((op) => predict(tree, op)));
    this.tree = tree;
    this.changed.emit();
  }
}
