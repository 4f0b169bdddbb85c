import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { predict } from "../../web/model/predict.js";
import { Tree } from "../../web/model/tree.js";

const { snapshot, cases } = JSON.parse(
  readFileSync(new URL("../Vectors/predictions.json", import.meta.url)),
);

for (const { name, op, pending, items, children } of cases) {
  test(`predicting: ${name}`, () => {
    const tree = Tree.from(snapshot).fork();
    assert.deepEqual(predict(tree, op), pending);
    const expected = { ...snapshot.items, ...items };
    for (const id of [...Object.keys(expected), "archive", "$labels", "$people", "n", "gone"]) {
      assert.deepEqual(tree.item(id), expected[id] ?? undefined, id);
      assert.deepEqual(tree.children(id), children[id] ?? snapshot.children[id] ?? [], id);
    }
  });
}

function predicted(...ops) {
  const tree = Tree.from(snapshot).fork();
  return { tree, pending: ops.flatMap((op) => predict(tree, op)) };
}

test("an edit of many items merges custom fields name by name", () => {
  const { tree, pending } = predicted(
    { kind: "edit", items: ["a", "gone", "b"], merge: { custom: { Cost: "3", Owner: "Ana" } } },
    { kind: "edit", item: "a", merge: { custom: { Cost: null } } },
    { kind: "edit", item: "b", merge: { custom: { Cost: null, Owner: null } } },
  );
  assert.deepEqual(pending, ["a", "b", "a", "b"]);
  assert.deepEqual([tree.item("a").custom, tree.item("b").custom], [{ Owner: "Ana" }, undefined]);
});

test("a drop with no destination edits its items where they stand", () => {
  const edit = { fields: { due: "2027-03-05" } };
  const { tree, pending } = predicted({ kind: "drop", items: [{ move: "a" }], edit });
  assert.deepEqual(pending, ["a"]);
  assert.equal(tree.item("a").due, "2027-03-05");
  assert.deepEqual(tree.children("todo"), snapshot.children.todo);
});

test("a dot moves from one card to another", () => {
  const { tree } = predicted(
    { kind: "vote", person: "ana", on: "a" },
    { kind: "vote", person: "ana", on: "b" },
    { kind: "vote", person: "ana", on: "b", off: "a" },
  );
  assert.deepEqual([tree.item("a").votes, tree.item("b").votes], [undefined, { ana: 2 }]);
});
