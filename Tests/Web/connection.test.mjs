import assert from "node:assert/strict";
import { test } from "node:test";
import { TIMING } from "../../web/sync/connection.js";
import { HttpError } from "../../web/sync/http.js";
import { POLL_MS } from "../../web/sync/poller.js";
import { startSync, UNREACHABLE, WRONG_KEY } from "./fake-server.mjs";
import { settled } from "./fixtures.mjs";

const MINUTE = 60_000;

test("the board comes over HTTP, and the socket resumes from it", async () => {
  const { server, states } = await startSync();
  assert.deepEqual(server.requests, ["access", "snapshot"]);
  assert.deepEqual(server.socket.sent[0].since, { history: "h", seq: 10 });
  assert.deepEqual(states, ["online"]);
});

test("a quiet socket is pinged, and kept if it answers", async () => {
  const { server, clock, states } = await startSync();
  await clock.advance(TIMING.quiet);
  assert.deepEqual(server.socket.sent.at(-1), { type: "ping" });
  server.socket.receive({ type: "pong" });
  await clock.advance(TIMING.pong + 1_000);
  assert.deepEqual(states, ["online"]);
});

test("what a silent socket did not bring is fetched over HTTP, page by page", async () => {
  const { server, clock, store, states } = await startSync();
  for (const title of ["one", "two", "three"]) server.retitle(title);
  await clock.advance(TIMING.quiet + TIMING.pong + TIMING.firstRetry);
  assert.equal(server.sockets[0].isClosed, true);
  assert.deepEqual(server.requests.slice(2), ["events", "events"]);
  assert.equal(store.tree.item("a").title, "three");
  assert.equal(server.socket.sent[0].since.seq, 13);
  assert.deepEqual(states, ["online", "offline", "online"]);
});

test("a socket is given time to send a large op on a slow line", async () => {
  const { clock, store, states } = await startSync();
  store.submit({ kind: "edit", item: "a", fields: { description: "x".repeat(900_000) } });
  await clock.advance(MINUTE);
  assert.deepEqual(states, ["online"]);
  await clock.advance(MINUTE);
  assert.equal(states[1], "offline");
});

for (const status of [403, 410]) {
  test(`a ${status} for events leads to a snapshot over HTTP`, async () => {
    const { server, clock, store } = await startSync({ eventsError: new HttpError(status, {}) });
    server.retitle("new");
    server.socket.drop();
    await clock.advance(TIMING.firstRetry);
    assert.deepEqual(server.requests.slice(2), ["events", "snapshot"]);
    assert.equal(store.tree.item("a").title, "new");
  });
}

test("a page that is very far behind takes a snapshot", async () => {
  const { server, clock, store } = await startSync();
  for (let count = 0; count < 500; count++) server.retitle(`title ${count}`);
  server.socket.drop();
  await clock.advance(TIMING.firstRetry);
  assert.equal(server.requests.at(-1), "snapshot");
  assert.equal(store.seq, 510);
});

test("a gap in the socket's events starts a new connection", async () => {
  const { server } = await startSync();
  server.socket.receive({ type: "events", events: [{ seq: 12, changes: [] }] });
  await settled();
  assert.equal(server.sockets.length, 2);
});

test("an unreachable server is tried until it answers, and no proxy is blamed", async () => {
  const { server, clock, loader, states } = await startSync({ error: UNREACHABLE });
  await clock.advance(MINUTE);
  assert.equal(loader.problem, "The server could not be reached.");
  server.error = undefined;
  await clock.advance(TIMING.lastRetry);
  assert.deepEqual(states, ["offline", "online"]);
  assert.equal(loader.problem, "");
});

test("a server that says to come back later is not taken for a proxy", async () => {
  const { clock, states } = await startSync({ socketPolicy: 1013 });
  await clock.advance(MINUTE);
  assert.deepEqual(states, ["offline"]);
});

test("a proxy whose server is down is not taken for one that blocks", async () => {
  const { clock, states } = await startSync({
    error: new HttpError(502, {}),
    socketPolicy: "refuse",
  });
  await clock.advance(MINUTE);
  assert.deepEqual(states, ["offline"]);
});

test("through a long outage, the page is back within two seconds of the server", async () => {
  const outages = [
    { error: new HttpError(503, {}), socketPolicy: "refuse" },
    { error: UNREACHABLE },
    { socketPolicy: 1013 },
    { socketPolicy: 1001 },
  ];
  for (const outage of outages) {
    const { server, clock, store, states } = await startSync();
    Object.assign(server, outage).socket.drop(1013);
    const { id } = store.submit({ kind: "edit", item: "a", fields: { title: "kept" } });
    await clock.advance(2 * MINUTE);
    assert.equal(store.tree.item("a").title, "kept");
    Object.assign(server, { error: undefined, socketPolicy: "accept" });
    await clock.advance(2_000);
    assert.deepEqual(states, ["online", "offline", "online"]);
    assert.deepEqual(server.socket.ops, [id]);
  }
});

test("sockets that fail while a board changes servers are not blamed on a proxy", async () => {
  const { server, clock, states } = await startSync();
  Object.assign(server, { socketPolicy: "refuse" }).socket.drop();
  await clock.advance(12_000);
  assert.deepEqual(states, ["online", "offline"]);
  await clock.advance(MINUTE);
  assert.equal(states.at(-1), "blocked");
});

test("sockets that time out are told apart from those that are refused", async () => {
  for (const socketPolicy of ["ignore", "refuse"]) {
    const { clock, connection, states } = await startSync({ socketPolicy });
    await clock.advance(MINUTE);
    assert.deepEqual(states, ["blocked"]);
    assert.equal(connection.hasTimedOut, socketPolicy === "ignore");
  }
});

test("while blocked it polls only for events, until a socket gets through", async () => {
  const { server, clock, store, states } = await startSync({ socketPolicy: "refuse" });
  await clock.advance(MINUTE);
  server.retitle("polled");
  await clock.advance(POLL_MS);
  assert.equal(store.tree.item("a").title, "polled");
  assert.deepEqual(new Set(server.requests.slice(2)), new Set(["events"]));
  server.socketPolicy = "accept";
  await clock.advance(TIMING.retryWhileBlocked);
  assert.deepEqual(states, ["blocked", "online"]);
  server.requests = [];
  await clock.advance(2 * POLL_MS);
  assert.deepEqual(server.requests, []);
});

test("while blocked the file token is renewed, and a lost server or key is noticed", async () => {
  const { server, clock, store, connection } = await startSync({ socketPolicy: "refuse" });
  const { fileToken } = store;
  await clock.advance(61 * MINUTE);
  assert.notEqual(store.fileToken, fileToken);
  server.error = UNREACHABLE;
  await clock.advance(POLL_MS);
  assert.equal(connection.state, "offline");
  server.error = WRONG_KEY;
  await clock.advance(TIMING.lastRetry);
  assert.equal(connection.state, "denied");
});

test("a wrong key is never tried again", async () => {
  for (const settings of [{ error: WRONG_KEY }, { socketPolicy: 4401 }]) {
    const { server, clock, connection, states } = await startSync(settings);
    connection.wake();
    await clock.advance(MINUTE);
    assert.deepEqual(states, ["denied"]);
    assert.equal(server.requests.length, 2);
  }
});

test("a proxy's own 401 is not taken for a wrong key", async () => {
  const { states } = await startSync({ error: new HttpError(401, {}) });
  assert.deepEqual(states, ["online"]);
});

test("a paused connection stays closed when the page wakes", async () => {
  const { server, clock, connection } = await startSync();
  connection.pause();
  connection.wake();
  await clock.advance(MINUTE);
  assert.equal(server.sockets.length, 1);
});
