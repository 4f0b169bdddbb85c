import assert from "node:assert/strict";
import { test } from "node:test";
import { KeyedList } from "../../web/lib/keyed-list.js";

function recording(key) {
  const log = [];
  const create = (value) => {
    log.push(`+${value}`);
    return { value };
  };
  return {
    log,
    list: new KeyedList({ create, key, dispose: ({ value }) => log.push(`-${value}`) }),
  };
}

test("a row lasts for as long as its key, in whatever order", () => {
  const { list, log } = recording();
  const [a, b] = list.update(["a", "b"]);
  const reordered = list.update(["b", "a"]);
  assert.ok(reordered[0] === b && reordered[1] === a && list.get("a") === a);
  assert.deepEqual(log, ["+a", "+b"]);
});

test("old rows are disposed of before new ones are made, and do not come back", () => {
  const { list, log } = recording();
  for (const values of [["a"], ["b"], ["a"], []]) list.update(values);
  assert.deepEqual(log, ["+a", "-a", "+b", "-b", "+a", "-a"]);
  assert.deepEqual([...list], []);
});

test("a new value with the same key keeps the row", () => {
  const { list } = recording((value) => value.toLowerCase());
  list.update(["a"]);
  assert.deepEqual(list.update(["A"]), [{ value: "a" }]);
});
