import assert from "node:assert/strict";
import { test } from "node:test";
import { Messages } from "../../web/actions/messages.js";
import { Glide } from "../../web/lib/glide.js";
import { Signal } from "../../web/lib/signal.js";
import { throttle } from "../../web/lib/throttle.js";
import { readStatus } from "../../web/model/status.js";
import { Following, INVITATION_MS, REGROUPING_MS } from "../../web/presence/following.js";
import { OwnStatus } from "../../web/presence/own-status.js";
import { Presence } from "../../web/sync/presence.js";
import { FakeClock } from "./fixtures.mjs";

const PEERS = { ana: { name: "Ana" }, ben: { name: "Ben" } };

/** Ana's page, with Ben on the board. */
function anasPage() {
  const [presence, messages, clock, sent] = [new Presence(), new Messages(), new FakeClock(), []];
  const send = ({ status }) => sent.push(JSON.parse(JSON.stringify(status)));
  const connection = { changed: new Signal(), isOnline: true, send };
  const status = new OwnStatus(connection);
  const roster = { nameOf: ({ name }) => name };
  const services = { presence, messages, status, roster, store: { peer: "ana" } };
  presence.merge({ peers: PEERS });
  return { ...services, following: new Following(services, clock), connection, clock, sent };
}

test("members of a status that have the wrong shape are left out", () => {
  const status = readStatus({
    open: 7,
    view: {},
    follows: "ben",
    notes: { a: 2, b: -1, c: 1.5, d: "3", e: 1e9 },
    scroll: [["lists", "a", 4], null, ["lists", "a", "4"], "abc"],
  });
  assert.deepEqual(JSON.parse(JSON.stringify(status)), {
    follows: "ben",
    notes: { a: 2 },
    scroll: [["lists", "a", 4]],
  });
});

test("a status is sent when it differs, again after a reconnect, and never too large", () => {
  const { status, connection, sent } = anasPage();
  status.set({ open: undefined });
  status.set({ open: "a" });
  status.set({ open: "a" });
  connection.changed.emit();
  status.set({ view: "q".repeat(3000), scroll: [] });
  assert.deepEqual(sent, [{ open: "a" }, { open: "a" }, { open: "a", scroll: [] }]);
});

test("following lasts through a reconnect, and ends when the leader leaves", () => {
  const { following, presence, messages } = anasPage();
  following.start("ben");
  presence.clear();
  presence.merge({ peers: PEERS });
  assert.equal(following.leader, "ben");
  presence.merge({ peers: { ben: null } });
  assert.equal(following.leader, undefined);
  assert.match(messages.notices[0].text, /Ben has left/);
});

test("after a restart, a follower who is back first waits a while for the leader", async () => {
  const { following, presence, clock } = anasPage();
  const comeBackAlone = () => {
    presence.clear();
    presence.merge({ peers: { ana: PEERS.ana } });
  };
  following.start("ben");
  comeBackAlone();
  await clock.advance(2_000);
  presence.merge({ peers: PEERS });
  await clock.advance(REGROUPING_MS);
  assert.equal(following.leader, "ben");
  comeBackAlone();
  await clock.advance(REGROUPING_MS);
  assert.equal(following.leader, undefined);
});

test("of two who follow each other, the one who asked last goes on", () => {
  const { following, presence } = anasPage();
  following.start("ben");
  presence.merge({ statuses: { ben: { follows: "ana" } } });
  assert.deepEqual([following.leader, following.followerCount], [undefined, 1]);
  following.start("ben");
  presence.merge({ statuses: { ben: { follows: "ana", open: "a" } } });
  assert.equal(following.leader, "ben");
});

test("an invitation is offered once, moves nobody by itself, and runs out", async () => {
  const { following, presence, messages, clock, sent } = anasPage();
  presence.merge({ statuses: { ben: { invites: "1" } } });
  assert.equal(following.leader, undefined);
  messages.dismiss(messages.notices[0]);
  presence.merge({ statuses: { ben: { invites: "1", open: "a" } } });
  assert.equal(messages.notices.length, 0);
  presence.merge({ statuses: { ben: { invites: "2" } } });
  assert.equal(messages.notices.length, 1);
  presence.merge({ statuses: { ben: null } });
  assert.equal(messages.notices.length, 0);

  following.invite();
  await clock.advance(INVITATION_MS);
  assert.deepEqual(sent.map(Object.keys), [["invites"], []]);
});

test("a crowd's totals count those who are not sent, until the connection ends", () => {
  const { presence } = anasPage();
  presence.merge({ crowd: { peers: 5000, drags: 200 } });
  presence.merge({ pointers: { ben: ["a", 1, 1] } });
  assert.deepEqual([presence.peerCount, presence.dragCount], [5000, 200]);
  presence.clear();
  assert.deepEqual([presence.peerCount, presence.dragCount], [0, 0]);
});

test("a throttle runs at once, then once an interval, and never loses the last call", async () => {
  const [clock, runs] = [new FakeClock(), []];
  const run = throttle(100, () => runs.push(clock.now()), clock);
  for (let call = 0; call < 25; call++) {
    run();
    await clock.advance(10);
  }
  await clock.advance(1000);
  assert.deepEqual(runs, [0, 100, 200, 300]);
});

for (const interval of [32, 96, 320]) {
  test(`a hand that is reported every ${interval} ms moves evenly in every frame`, () => {
    const glide = new Glide();
    const places = Array.from({ length: 200 }, (_, frame) => {
      const reported = Math.floor((frame * 16) / interval) * interval;
      return glide.step({ x: reported, y: 0 }, reported, frame * 16).x;
    });
    const steps = places.slice(100).map((x, index) => x - places[index + 99]);
    assert.ok(Math.min(...steps) > 16 / 2.5 && Math.max(...steps) < 16 * 2, String(steps));
  });
}
