import assert from "node:assert/strict";
import { test } from "node:test";
import { DragSession } from "../../web/drag/session.js";
import { Presence } from "../../web/sync/presence.js";
import { joined, placing } from "./fixtures.mjs";

function holding(items, fields) {
  const services = joined({ todo: ["a", "b"], doing: [], done: ["x"] }, fields);
  const races = [];
  const refusals = { reportLostRace: (movedBy) => races.push([...movedBy]) };
  const presence = new Presence();
  const drags = new DragSession({ ...services, presence, refusals });
  drags.lift("mouse", { items });
  const aim = (container, anchors) =>
    drags.aimAt({ zone: "gap", to: { in: container, ...anchors } });
  const sent = () => services.outbox.entries.map(({ op }) => op);
  return { ...services, drags, presence, races, aim, sent };
}

function forbid(presence, container, refusal) {
  const proposal = { operation: "forbidden", refusals: [refusal] };
  presence.merge({ drags: { me: { items: ["a"], to: { in: container }, proposal } } });
}

test("each card is dropped with the seq of its own lift", () => {
  const { drags, store, aim, sent } = holding(["a"]);
  store.apply([placing(store, "x", "todo")]);
  drags.add("b");
  drags.add("b");
  aim("doing");
  drags.drop();
  assert.deepEqual(sent()[0].items, [
    { move: "a", lifted: 10 },
    { move: "b", lifted: 11 },
  ]);
});

test("neither a list nor a locked list's card joins a drag", () => {
  const { drags } = holding(["a"], { done: { locked: true } });
  drags.add("doing");
  drags.add("x");
  assert.deepEqual(drags.current.items, ["a"]);
});

test("a drop in place sends nothing, unless it is a copy", () => {
  for (const asksCopy of [false, true]) {
    const { drags, aim, sent } = holding(["a"]);
    aim("todo", { after: null });
    drags.askCopy(asksCopy);
    drags.drop();
    assert.equal(sent().length, Number(asksCopy));
  }
});

test("a template's card is copied out of it, but moved within it and into the archive", () => {
  const { drags, aim } = holding(["a"], { todo: { template: true } });
  const operations = ["doing", "todo", "archive"].map((container) => {
    aim(container);
    return drags.outcome.operation;
  });
  assert.deepEqual(operations, ["copy", "move", "move"]);
});

test("a proposal counts only for the container that it was made for", () => {
  const { drags, presence, aim, sent } = holding(["a"]);
  aim("done");
  forbid(presence, "done", { reason: "full", message: "It is full." });
  assert.deepEqual(drags.outcome, { operation: "forbidden", reason: "It is full." });
  aim("doing");
  drags.drop();
  assert.equal(sent()[0].to.in, "doing");
});

test("a proposal for an earlier drag does not forbid the next", () => {
  const { drags, presence, aim } = holding(["b"]);
  aim("done");
  forbid(presence, "done", { reason: "duplicate", message: "It has that one." });
  assert.equal(drags.outcome.operation, "move");
});

test("a card whose list is archived while it is held has lost the race", () => {
  const { drags, store, aim, races, sent } = holding(["a"]);
  aim("doing");
  store.apply([placing(store, "todo", "archive")]);
  drags.drop();
  assert.deepEqual(races, [[["a", "Ben"]]]);
  assert.deepEqual(sent(), []);
});

test("one's own earlier op, and a mere move of the card's list, are no race", () => {
  const { drags, store, aim } = holding(["a"]);
  aim("doing");
  store.apply([placing(store, "a", "done", { peer: "me" })]);
  store.apply([placing(store, "done", "board")]);
  assert.equal(drags.outcome.operation, "move");
});

test("a drop carries its cell's edit, and is then sent even if no card changes places", () => {
  const { drags, sent } = holding(["a"]);
  const edit = { add: { assignees: ["ben"] } };
  drags.aimAt({ zone: "gap", cell: "ben", to: { in: "todo", after: null }, edit });
  drags.drop();
  assert.deepEqual(sent()[0].edit, edit);
});
