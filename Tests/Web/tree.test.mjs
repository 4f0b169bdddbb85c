import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Tree } from "../../web/model/tree.js";

const vectors = JSON.parse(readFileSync(new URL("../Vectors/replica.json", import.meta.url)));

/** Compares every id that the vector mentions anywhere, so that a leftover is noticed too. */
function assertHolds(tree, wanted, { snapshot, expected }) {
  const items = new Map(Object.entries(wanted.items));
  const children = new Map(Object.entries(wanted.children));
  const maps = [snapshot.items, snapshot.children, expected.items, expected.children];
  for (const id of new Set(maps.flatMap(Object.keys))) {
    assert.deepEqual(tree.item(id), items.get(id), `item ${id}`);
    assert.deepEqual(tree.children(id), children.get(id) ?? [], `children of ${id}`);
    const parent = [...children].find(([, ids]) => ids.includes(id))?.[0];
    assert.equal(tree.parent(id), parent, `parent of ${id}`);
  }
}

for (const vector of vectors) {
  test(vector.name, () => {
    const tree = Tree.from(structuredClone(vector.snapshot));
    for (const change of vector.changes) tree.apply(change);
    assertHolds(tree, vector.expected, vector);
  });

  test(`${vector.name}, in a fork that leaves its base alone`, () => {
    const base = Tree.from(structuredClone(vector.snapshot));
    const fork = base.fork();
    for (const change of vector.changes) fork.apply(change);
    assertHolds(fork, vector.expected, vector);
    assertHolds(base, vector.snapshot, vector);
  });
}
