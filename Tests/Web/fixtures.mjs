import { webcrypto } from "node:crypto";
import { Commands } from "../../web/actions/commands.js";
import { Messages } from "../../web/actions/messages.js";
import { layout } from "../../web/layout/layout.js";
import { Records } from "../../web/lib/records.js";
import { Outbox } from "../../web/sync/outbox.js";
import { Store } from "../../web/sync/store.js";

// It is a global only from Node 19 on.
globalThis.crypto ??= webcrypto;

/** `{todo: ["a"]}` is a list with a card. Each item has its id as its title, and any given fields. */
export function snapshotOf(lists, fields = {}) {
  const items = { board: { kind: "board" } };
  for (const [list, cards] of Object.entries(lists)) {
    items[list] = { kind: "list", title: list, ...fields[list] };
    for (const card of cards) items[card] = { kind: "card", title: card, ...fields[card] };
  }
  return { seq: 10, items, children: { board: Object.keys(lists), ...lists } };
}

/** The cards that a list shows under a filter. */
export function shownIn(tree, list, filter) {
  const cells = layout(tree, { filter: filter.predicate(tree) });
  return cells.find(({ heading }) => heading === list).items;
}

export class MemoryStorage extends Map {
  getItem = (key) => this.get(key) ?? null;
  setItem = (key, value) => this.set(key, value);
  removeItem = (key) => this.delete(key);
  key = (index) => [...this.keys()][index];

  get length() {
    return this.size;
  }
}

/** Lets every promise that can settle do so. */
export function settled() {
  return new Promise(setImmediate);
}

/** A clock that moves only when a test says so. */
export class FakeClock {
  #time = 0;
  #timers = new Set();

  now = () => this.#time;

  after = (delay, action) => {
    const timer = { at: this.#time + delay, action };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  };

  async advance(duration) {
    const end = this.#time + duration;
    for (;;) {
      await settled();
      const [next] = [...this.#timers].sort((a, b) => a.at - b.at);
      if (!next || next.at > end) break;
      this.#timers.delete(next);
      this.#time = next.at;
      next.action();
    }
    this.#time = end;
  }
}

export function outboxIn(storage, client) {
  return new Outbox(client, new Records("outbox", () => storage));
}

/** The state of a page that has just been welcomed as the peer `me`. */
export function joined(lists, fields) {
  const outbox = outboxIn(new MemoryStorage(), "client");
  const store = new Store(outbox);
  store.join({ peer: "me", role: "editor", history: "h", board: snapshotOf(lists, fields) });
  const messages = new Messages();
  return { outbox, store, messages, commands: new Commands(store, messages) };
}

export function move(id, to) {
  return { kind: "drop", items: [{ move: id }], to };
}

/** The next event, in which someone puts an item first in a container. */
export function placing(store, id, container, { op, peer = "ben" } = {}) {
  const changes = [{ place: [id], in: container, after: null }];
  return { seq: store.seq + 1, op, by: { peer, name: "Ben" }, changes };
}
