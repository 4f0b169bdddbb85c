import { BoardSync } from "../../web/sync/board-sync.js";
import { HttpError } from "../../web/sync/http.js";
import { Presence } from "../../web/sync/presence.js";
import { Store } from "../../web/sync/store.js";
import { FakeClock, MemoryStorage, outboxIn, settled, snapshotOf } from "./fixtures.mjs";

class FakeSocket {
  sent = [];
  isClosed = false;

  send(text) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.isClosed = true;
  }

  receive(message) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  drop(code = 1006) {
    this.onclose?.({ code });
  }

  get ops() {
    return this.sent.filter(({ type }) => type === "op").map(({ id }) => id);
  }
}

/** Stands in for `BoardApi`. A test spoils it through its fields. */
class FakeServer {
  key = "key";
  role = "editor";
  /** `accept`, `refuse` or `ignore`, or a close code to answer `hello` with. */
  socketPolicy = "accept";
  /** What every request rejects with, or only those for events. */
  error;
  eventsError;
  log = [];
  requests = [];
  posted = [];
  sockets = [];

  get socket() {
    return this.sockets.at(-1);
  }

  get #seq() {
    return 10 + this.log.length;
  }

  /** Someone else retitles a card. */
  retitle(title) {
    this.log.push({ seq: this.#seq + 1, changes: [{ put: "a", fields: { title } }] });
  }

  async access() {
    this.#note("access");
    return { role: this.role, fileToken: `token ${this.requests.length}` };
  }

  async snapshot() {
    this.#note("snapshot");
    const board = snapshotOf({ todo: ["a"], done: [] }, { a: this.log.at(-1)?.changes[0].fields });
    return { snapshot: { ...board, seq: this.#seq }, history: "h" };
  }

  async events({ seq }) {
    this.#note("events");
    if (this.eventsError) throw this.eventsError;
    const rest = this.log.filter((event) => event.seq > seq);
    return { events: rest.slice(0, 2), more: rest.length > 2, history: "h" };
  }

  async post({ id, client }) {
    this.#note("post");
    this.posted.push(`${client} ${id}`);
    return { id, status: "done", seq: this.#seq, refusals: [] };
  }

  openSocket() {
    const socket = new FakeSocket();
    this.sockets.push(socket);
    queueMicrotask(() => {
      if (this.socketPolicy === "ignore") return;
      if (this.socketPolicy === "refuse") return socket.drop();
      socket.onopen();
      if (this.socketPolicy !== "accept") return socket.drop(this.socketPolicy);
      socket.receive({ type: "welcome", peer: "me", role: this.role, history: "h" });
    });
    return socket;
  }

  #note(request) {
    this.requests.push(request);
    if (this.error) throw this.error;
  }
}

export const UNREACHABLE = new TypeError("Failed to fetch");
export const WRONG_KEY = new HttpError(401, { code: "wrongKey" });

/** The real sync code of a page, started against a fake server with the given settings. */
export async function startSync(settings = {}, storage = new MemoryStorage()) {
  const [server, clock] = [Object.assign(new FakeServer(), settings), new FakeClock()];
  const outbox = outboxIn(storage, "client");
  const store = new Store(outbox);
  const preferences = { name: "Ana" };
  const sync = new BoardSync(
    { api: server, outbox, store, presence: new Presence(), preferences },
    clock,
  );
  const { connection, loader } = sync;
  const states = [];
  connection.changed.on(() => states.push(connection.state));
  sync.start();
  await settled();
  return { server, clock, outbox, store, connection, loader, states };
}
