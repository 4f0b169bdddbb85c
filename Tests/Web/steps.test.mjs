import assert from "node:assert/strict";
import { test } from "node:test";
import { reordering, sortedChildren } from "../../web/model/sorting.js";
import { joined } from "./fixtures.mjs";

const MANY = Array.from({ length: 2_500 }, (_, index) => `c${index}`);

function sent(outbox) {
  return outbox.entries.map(({ op }) => op);
}

test("a label goes to the cards that lack it, and comes off once they all have it", () => {
  const { commands, outbox } = joined({ todo: ["a", "b", "c"] }, { b: { labels: ["bug"] } });
  for (const _ of [1, 2]) commands.toggleMember(["a", "b", "c"], "labels", "bug");
  const [first, second, ...rest] = sent(outbox);
  assert.deepEqual([first.items, first.add], [["a", "c"], { labels: ["bug"] }]);
  assert.deepEqual([second.items, second.remove], [["a", "b", "c"], { labels: ["bug"] }]);
  assert.deepEqual(rest, []);
});

test("more cards than one op holds are still one step, which is undone from its end", () => {
  const { commands, outbox, store } = joined({ todo: MANY, done: ["x"] });
  commands.drop(
    MANY.map((move) => ({ move })),
    { in: "done", after: null },
  );
  const drops = sent(outbox);
  assert.deepEqual(
    drops.map(({ items }) => items.length),
    [1_000, 1_000, 500],
  );
  assert.deepEqual(store.tree.children("done"), [...MANY, "x"]);

  commands.undo();
  const undos = sent(outbox).slice(3);
  assert.deepEqual(
    undos.map(({ op }) => op),
    drops.map(({ id }) => id).reverse(),
  );
  assert.equal(commands.canUndo, false);
  commands.redo();
  assert.deepEqual(
    sent(outbox)
      .slice(6)
      .map(({ op }) => op),
    undos.map(({ id }) => id).reverse(),
  );
});

test("the part of a step that was refused is not undone", () => {
  const { commands, outbox, store } = joined({ todo: MANY });
  commands.toggleDone(MANY);
  const [first, second, third] = sent(outbox);
  store.settle({ id: second.id, status: "refused", seq: 0, refusals: [] });
  commands.undo();
  assert.deepEqual(
    sent(outbox)
      .slice(2)
      .map(({ op }) => op),
    [third.id, first.id],
  );
});

test("each order puts the cards that say nothing last, and keeps equal ones as they were", () => {
  const { store } = joined(
    { todo: ["a", "b", "c", "d"] },
    {
      a: { title: "Step 10", number: 3 },
      b: { title: "step 9", number: 1, due: "2027-03-01", votes: { ana: 1 } },
      c: { title: "Éclair", due: new Date(2027, 2, 1, 9).toISOString() },
      d: { title: "Zoo", number: 2, votes: { ana: 1, ben: 2 } },
    },
  );
  const orders = { title: "cbad", due: "cbad", newest: "cadb", oldest: "bdac", votes: "dbac" };
  for (const [order, wanted] of Object.entries(orders))
    assert.equal(sortedChildren(store.tree, "todo", order).join(""), wanted, order);
});

test("sorting leaves alone the cards at either end that are in place", () => {
  assert.deepEqual(reordering([..."acbd"], [..."abcd"]), { moving: ["b", "c"], after: "a" });
  assert.deepEqual(reordering([..."ab"], [..."ab"]).moving, []);
});

test("a long list is sorted in one step, and a sorted one is not touched", () => {
  const { commands, outbox, store } = joined({ todo: [...MANY].reverse() });
  commands.sort("todo", "title");
  assert.deepEqual(store.tree.children("todo"), MANY);
  const count = sent(outbox).length;
  commands.sort("todo", "title");
  assert.equal(sent(outbox).length, count);
  commands.undo();
  assert.equal(commands.canUndo, false);
});
