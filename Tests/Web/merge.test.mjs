import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Descriptions } from "../../web/actions/descriptions.js";
import { Records } from "../../web/lib/records.js";
import { mergeLines } from "../../web/model/merge.js";
import { joined, MemoryStorage } from "./fixtures.mjs";

const cases = JSON.parse(readFileSync(new URL("../Vectors/merges.json", import.meta.url)));

for (const { name, base, ours, theirs, merged } of cases) {
  test(`merging: ${name}`, () => assert.equal(mergeLines(base, ours, theirs), merged));
}

test("texts of 100,000 lines merge", () => {
  const lines = Array.from({ length: 100_000 }, (_, index) => String(index));
  const ours = lines.with(5, "first").with(99_000, "last");
  const theirs = lines.with(50_000, "middle");
  const [merged, ...texts] = [ours.with(50_000, "middle"), lines, ours, theirs].map((text) =>
    text.join("\n"),
  );
  assert.ok(mergeLines(...texts) === merged);
});

function writing(description) {
  const { store, commands } = joined({ todo: ["a"] }, { a: { description } });
  const storage = new MemoryStorage();
  const services = { store, commands, connection: { isOnline: true } };
  const descriptions = new Descriptions(services, new Records("origins", () => storage));
  const unmerged = [];
  store.answered.on(({ op, result }) => descriptions.settle(op, result) || unmerged.push(op));
  return {
    store,
    storage,
    descriptions,
    unmerged,
    benWrites: (text) =>
      store.apply([{ seq: store.seq + 1, changes: [{ put: "a", fields: { description: text } }] }]),
    refuse: ({ id }) =>
      store.settle({ id, status: "refused", seq: store.seq, refusals: [{ reason: "edited" }] }),
  };
}

test("two edits that cross Ben's are sent again as one, with his line", () => {
  const { store, descriptions, unmerged, benWrites, refuse } = writing("a\nb\nc");
  descriptions.save("a", "A\nb\nc");
  benWrites("a\nb\nC");
  descriptions.save("a", "A\nB\nc");
  const [first, second] = store.unconfirmed;
  assert.equal(second.base, first.base);
  refuse(first);
  refuse(second);
  assert.deepEqual(
    store.unconfirmed.map(({ fields, base }) => [fields.description, base]),
    [["A\nB\nC", store.seq]],
  );
  assert.deepEqual(unmerged, []);
});

test("a refused change to the same line is left to its writer, and nothing stays stored", () => {
  const { store, storage, descriptions, unmerged, benWrites, refuse } = writing("a\nb");
  descriptions.save("a", "Ana\nb");
  benWrites("Ben\nb");
  const [op] = store.unconfirmed;
  refuse(op);
  assert.deepEqual([unmerged, store.unconfirmed, storage.size], [[op], [], 0]);
});
