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
