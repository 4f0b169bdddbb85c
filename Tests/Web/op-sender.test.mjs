import assert from "node:assert/strict";
import { test } from "node:test";
import { TIMING } from "../../web/sync/connection.js";
import { RETRY_MS } from "../../web/sync/op-sender.js";
import { startSync, UNREACHABLE } from "./fake-server.mjs";
import { MemoryStorage, move, outboxIn, settled } from "./fixtures.mjs";

const MOVE = move("a", { in: "done" });

function storageWithOps(...ids) {
  const storage = new MemoryStorage();
  const outbox = outboxIn(storage, "earlier");
  for (const id of ids) outbox.add({ ...MOVE, type: "op", id });
  return storage;
}

test("each op goes over a socket once, and again over the next until it is answered", async () => {
  const { server, clock, store } = await startSync();
  const [first, second] = [store.submit(MOVE).id, store.submit(MOVE).id];
  assert.deepEqual(server.socket.ops, [first, second]);
  server.socket.receive({ type: "result", id: first, status: "done", seq: 10, refusals: [] });
  server.socket.drop();
  const third = store.submit(MOVE).id;
  await clock.advance(TIMING.firstRetry);
  assert.deepEqual(server.socket.ops, [second, third]);
});

test("an earlier page's ops go first, over HTTP and under their own client", async () => {
  const storage = storageWithOps("one", "two");
  const { server, clock, store } = await startSync({ socketPolicy: 1013 }, storage);
  const own = store.submit(MOVE).id;
  server.socketPolicy = "accept";
  const { post } = server;
  server.post = () => Promise.reject(UNREACHABLE);
  await clock.advance(TIMING.firstRetry);
  assert.deepEqual(server.socket.ops, []);
  server.post = post;
  await clock.advance(RETRY_MS);
  assert.deepEqual(server.posted, ["earlier one", "earlier two"]);
  assert.deepEqual(server.socket.ops, [own]);
});

test("while blocked, ops go over HTTP in order", async () => {
  const { server, clock, store, outbox } = await startSync({ socketPolicy: "refuse" });
  await clock.advance(TIMING.lastRetry);
  const ids = [store.submit(MOVE).id, store.submit(MOVE).id];
  await settled();
  assert.deepEqual(
    server.posted,
    ids.map((id) => `client ${id}`),
  );
  assert.deepEqual(outbox.entries, []);
});

test("a viewer's page leaves an editor's ops alone", async () => {
  for (const socketPolicy of ["accept", "refuse"]) {
    const storage = storageWithOps("one");
    const { server, clock, store } = await startSync({ role: "viewer", socketPolicy }, storage);
    await clock.advance(TIMING.lastRetry);
    assert.equal(store.canEdit, false);
    assert.deepEqual([server.posted, server.socket.ops, storage.size], [[], [], 1]);
  }
});

test("an error that names an op is its refusal", async () => {
  const { server, store, outbox } = await startSync();
  const answers = [];
  store.answered.on(({ result }) => answers.push(result.refusals[0].message));
  const { id } = store.submit(MOVE);
  server.socket.receive({ type: "error", id, code: "badMessage", message: "Too long." });
  assert.deepEqual([answers, outbox.entries], [["Too long."], []]);
});
