import assert from "node:assert/strict";
import { test } from "node:test";
import { RowOffsets } from "../../web/lib/row-offsets.js";
import { destinationAt, inBoardOrder, isInPlace, shownGapIndex } from "../../web/model/places.js";
import { Tree } from "../../web/model/tree.js";
import { snapshotOf } from "./fixtures.mjs";

const ALL = ["a", "b", "c", "d", "e"];
const tree = Tree.from(snapshotOf({ todo: ALL, done: ["x"] }));

test("a gap names both neighbours, and never one that is moving", () => {
  assert.deepEqual(destinationAt(tree, "todo", ALL, 2, ["b", "c"]), {
    in: "todo",
    after: "a",
    before: "d",
    index: 1,
  });
});

test("under a filter a gap lies directly beside a shown card, and is drawn where it was aimed", () => {
  const shown = ["b", "d"];
  const gaps = [0, 1, 2].map((index) => destinationAt(tree, "todo", shown, index, ["x"]));
  assert.deepEqual(
    gaps.map(({ after }) => after),
    ["a", "b", "d"],
  );
  assert.deepEqual(
    gaps.map((to) => shownGapIndex(tree, shown, to)),
    [0, 1, 2],
  );
  assert.equal(destinationAt(tree, "todo", [], 0).after, "e");
});

test("under a filter a card that is put back does not pass hidden ones", () => {
  for (const index of [1, 2]) {
    assert.ok(isInPlace(tree, ["d"], destinationAt(tree, "todo", ["a", "d"], index, ["d"])));
  }
});

test("board order goes by list, then from the top", () => {
  assert.deepEqual(inBoardOrder(tree, ["x", "e", "a"]), ["a", "e", "x"]);
});

test("a row's edges ask for the gap beside them, and its middle leaves it where it is", () => {
  const offsets = new RowOffsets(0);
  offsets.setRows(["a", "b"], () => 100);
  const probes = [10, 50, 90, 500].map((offset) => offsets.probe(offset, 0.3));
  assert.deepEqual(probes, [{ index: 0 }, { index: 1, middleOf: "a" }, { index: 1 }, { index: 2 }]);
  offsets.gap = { index: 0, size: 40 };
  assert.deepEqual(offsets.probe(90, 0.3), { index: 0, middleOf: "a" });
});

test("wherever the pointer rests, the gap stops moving", () => {
  const sizes = { a: 38, b: 200, c: 60, d: 38, e: 90 };
  const offsets = new RowOffsets(6);
  offsets.setRows(ALL, (id) => sizes[id]);
  for (const size of [38, 140]) {
    for (let start = 0; start <= ALL.length; start++) {
      for (let offset = 0; offset < 650; offset++) {
        offsets.gap = { index: start, size };
        for (const _ of ALL) offsets.gap = { index: offsets.probe(offset, 0.3).index, size };
        assert.equal(
          offsets.probe(offset, 0.3).index,
          offsets.gap.index,
          `at ${offset} from ${start}`,
        );
      }
    }
  }
});
