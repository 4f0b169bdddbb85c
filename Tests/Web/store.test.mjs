import assert from "node:assert/strict";
import { test } from "node:test";
import { joined, MemoryStorage, move, outboxIn, placing } from "./fixtures.mjs";

const LISTS = { todo: ["a", "b"], done: ["x"] };

test("an op shows at once, over whatever others do, until it is refused", () => {
  const { store } = joined(LISTS);
  const op = store.submit(move("a", { in: "done", after: "x" }));
  store.apply([placing(store, "b", "done")]);
  assert.deepEqual(store.tree.children("done"), ["b", "x", "a"]);
  assert.deepEqual([...store.pending], ["a"]);
  store.settle({ id: op.id, status: "refused", seq: 11, refusals: [] });
  assert.deepEqual(store.tree.children("todo"), ["a"]);
  assert.equal(store.pending.size, 0);
});

test("an op's event replaces the guess before its result comes", () => {
  const { store } = joined(LISTS);
  const op = store.submit(move("a", { in: "done" }));
  store.apply([placing(store, "a", "done", { op: op.id, peer: "me" })]);
  assert.deepEqual(store.tree.children("done"), ["a", "x"]);
});

test("a result that comes ahead of its event keeps the guess until then", () => {
  const { store } = joined(LISTS);
  const op = store.submit(move("a", { in: "done" }));
  store.settle({ id: op.id, status: "done", seq: 11, refusals: [] });
  assert.deepEqual(store.tree.children("done"), ["x", "a"]);
});

test("events with a gap are not applied", () => {
  const { store } = joined(LISTS);
  assert.equal(store.apply([{ ...placing(store, "a", "done"), seq: 12 }]), false);
  assert.deepEqual(store.tree.children("todo"), ["a", "b"]);
});

test("events that a poll has already brought are skipped", () => {
  const { store } = joined(LISTS);
  const first = placing(store, "a", "done");
  store.apply([first]);
  assert.equal(store.apply([first, placing(store, "b", "done")]), true);
  assert.deepEqual(store.tree.children("done"), ["b", "a", "x"]);
});

test("a page knows its own events without a socket's peer id", () => {
  const { store } = joined(LISTS);
  const { id } = store.submit(move("a", { in: "done" }));
  assert.equal(store.isOwn(placing(store, "a", "done", { op: id, peer: "unknown" })), true);
  assert.equal(store.isOwn(placing(store, "a", "done", { op: "theirs" })), false);
});

test("a guess never makes a cycle", () => {
  const { store } = joined(LISTS);
  store.submit(move("a", { in: "b" }));
  store.apply([placing(store, "b", "a")]);
  assert.deepEqual(store.tree.lineage("b"), ["b", "a", "todo", "board"]);
});

test("an op that the server would hang up on is refused here", async () => {
  const { store, outbox } = joined(LISTS);
  const answer = new Promise((resolve) => store.answered.on(resolve));
  store.submit({ kind: "edit", item: "a", fields: { description: "é".repeat(600_000) } });
  assert.equal((await answer).result.refusals[0].reason, "tooLarge");
  assert.deepEqual(outbox.entries, []);
});

test("a later page takes over unanswered ops, in order and with their client", () => {
  const storage = new MemoryStorage();
  const [first, second] = [outboxIn(storage, "first"), outboxIn(storage, "second")];
  for (const id of ["z", "answered", "y"]) first.add({ id });
  first.remove("answered");
  second.add({ id: "own" });
  second.adopt();
  const entries = second.entries.map(({ client, op }) => `${client} ${op.id}`);
  assert.deepEqual(entries, ["first z", "first y", "second own"]);
});

test("an outbox knows when full storage has left an op unsaved", () => {
  const storage = new MemoryStorage();
  storage.setItem = () => {
    throw new Error("QuotaExceededError");
  };
  const outbox = outboxIn(storage, "client");
  outbox.add({ id: "op" });
  assert.equal(outbox.isDurable, false);
  outbox.remove("op");
  assert.equal(outbox.isDurable, true);
});
