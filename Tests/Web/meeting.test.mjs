import assert from "node:assert/strict";
import { test } from "node:test";
import { Commands } from "../../web/actions/commands.js";
import { Messages } from "../../web/actions/messages.js";
import { Records } from "../../web/lib/records.js";
import { PrivateNotes } from "../../web/meeting/private-notes.js";
import * as timers from "../../web/meeting/timer.js";
import { sortedChildren } from "../../web/model/sorting.js";
import { showsStack } from "../../web/model/stacks.js";
import { Tree } from "../../web/model/tree.js";
import { countVotes } from "../../web/model/votes.js";
import { Outbox } from "../../web/sync/outbox.js";
import { ServerClock } from "../../web/sync/server-clock.js";
import { Store } from "../../web/sync/store.js";
import { MemoryStorage, snapshotOf } from "./fixtures.mjs";

const NOON = Date.parse("2027-03-01T12:00:00Z");

/** A tab of the browser that has this storage. */
function openTab(storage, account) {
  const store = new Store(new Outbox("client", new Records("outbox", () => new MemoryStorage())));
  const [messages, status] = [new Messages(), {}];
  const notes = new PrivateNotes(new Records("notes", () => storage), {
    id: "board",
    store,
    messages,
    commands: new Commands(store, messages),
    preferences: { setWritesInPrivate() {} },
    status: { set: (members) => Object.assign(status, members) },
  });
  store.load(snapshotOf({ good: [], bad: [] }));
  store.setAccess({ role: "editor", account: account && { id: account } });
  return { notes, store, status, messages };
}

test("a timer counts down, and keeps its time through a pause", () => {
  const running = timers.started(300, NOON);
  const leftAt = (seconds) => timers.secondsLeft(running, NOON + seconds * 1000);
  assert.deepEqual([-2, 0, 0.5, 1, 299.9, 300, 9000].map(leftAt), [300, 300, 300, 299, 1, 0, 0]);
  const paused = timers.pausedOrResumed(running, NOON + 100_000);
  assert.deepEqual(paused, { seconds: 200 });
  assert.equal(timers.pausedOrResumed(paused, NOON + 3_600_000).ends, "2027-03-01T13:03:20.000Z");
});

test("a minute more is a whole minute after the end, and never passes the server's limit", () => {
  const over = timers.started(60, NOON);
  assert.deepEqual(timers.extended(over, 60, NOON + 600_000), timers.started(60, NOON + 600_000));
  assert.deepEqual(timers.extended({ seconds: 86_390 }, 60, NOON), { seconds: 86_400 });
  assert.deepEqual([5, 245, 3845].map(timers.formatTimeLeft), ["0:05", "4:05", "1:04:05"]);
});

test("the server's time is taken from halfway through the request, and kept if it fails", async () => {
  let elapsed = 1000;
  const api = {
    async serverTime() {
      elapsed += 400;
      return NOON;
    },
  };
  const clock = new ServerClock(api, () => elapsed);
  await clock.set();
  assert.equal(clock.now(), NOON + 200);
  api.serverTime = () => Promise.reject(new Error());
  elapsed += 5000;
  await clock.set();
  assert.equal(clock.now(), NOON + 5200);
});

test("grouping notes adds up their votes, and archiving gives the dots back", () => {
  const votes = { a: { ana: 2 }, b: { ben: 1 }, c: { ana: 1, ben: 1 } };
  const fields = Object.fromEntries(Object.entries(votes).map(([id, votes]) => [id, { votes }]));
  const tree = Tree.from(snapshotOf({ bad: ["a", "b", "c"] }, fields));
  tree.apply({ place: ["c"], in: "b", after: null });
  assert.deepEqual(sortedChildren(tree, "bad", "votes"), ["b", "a"]);
  assert.equal(countVotes(tree, "board", "ana"), 3);
  tree.apply({ place: ["b"], in: "archive", after: null });
  assert.equal(countVotes(tree, "board", "ana"), 2);
});

test("a card is a stack if the board says so, unless it says otherwise itself", () => {
  const tree = Tree.from(snapshotOf({ bad: ["a", "b"] }, { b: { stack: false } }));
  tree.apply({ put: "board", fields: { stack: true } });
  assert.deepEqual([showsStack(tree, "a"), showsStack(tree, "b")], [true, false]);
});

test("private notes outlive their tab, and are revealed in order with their own ids", () => {
  const storage = new MemoryStorage();
  const titles = Array.from({ length: 40 }, (_, number) => `note ${number}`);
  const first = openTab(storage);
  first.notes.add("bad", titles);
  first.notes.add("good", ["pairing"]);
  assert.deepEqual(first.status, { notes: { bad: 40, good: 1 } });
  assert.deepEqual(first.store.unconfirmed, []);

  const { notes, store, status } = openTab(storage);
  notes.reveal();
  const cards = store.tree.children("bad");
  assert.deepEqual(
    cards.map((id) => store.tree.item(id).title),
    titles,
  );
  assert.equal(cards[0], first.notes.all[0].id);
  assert.deepEqual([status.notes, storage.size], [undefined, 0]);
  first.notes.reveal();
  assert.deepEqual(first.store.unconfirmed, []);
});

test("an account's notes are not shown to the next person at that browser", () => {
  const storage = new MemoryStorage();
  openTab(storage, "ana").notes.add("bad", ["mine"]);
  const counts = [undefined, "ben", "ana"].map((who) => openTab(storage, who).notes.all.length);
  assert.deepEqual(counts, [0, 0, 1]);
});

test("a note that storage will not take is kept in memory, with a warning", () => {
  const storage = new MemoryStorage();
  storage.setItem = () => assert.fail("full");
  const { notes, store, messages } = openTab(storage);
  notes.add("bad", ["kept"]);
  assert.deepEqual([notes.isDurable, messages.notices[0].topic], [false, "storage"]);
  notes.reveal();
  assert.deepEqual([notes.isDurable, store.tree.children("bad").length], [true, 1]);
});
