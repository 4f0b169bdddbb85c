import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Filter } from "../../web/model/filter.js";
import { parseQuery, testsOf } from "../../web/model/query.js";
import { Tree } from "../../web/model/tree.js";
import { shownIn } from "./fixtures.mjs";

const vectors = JSON.parse(readFileSync(new URL("../Vectors/filters.json", import.meta.url)));
const local = (text) => new Date(text.replace(" ", "T"));
for (const item of Object.values(vectors.snapshot.items)) {
  if (item.due?.startsWith("LOCAL ")) item.due = local(item.due.slice(6)).toISOString();
}
const tree = Tree.from(vectors.snapshot);

for (const { query, matches } of vectors.cases) {
  test(`the query “${query}” matches as it does in Swift`, () => {
    const tests = testsOf(parseQuery(query), { tree, me: vectors.me, now: local(vectors.now) });
    const found = tree.children("todo").filter((id) => tests.every((test) => test(tree.item(id))));
    assert.deepEqual(found, matches);
  });
}

test("two ticked labels mean either, and two typed labels mean both", () => {
  const filter = new Filter(() => "zoe");
  for (const label of ["bug", "idea"]) filter.toggle("labels", label);
  const ticked = shownIn(tree, "todo", filter);
  const shown = (query) => {
    filter.clear();
    filter.search(query);
    return shownIn(tree, "todo", filter);
  };
  assert.deepEqual(ticked, shown("#bug|idea"));
  assert.deepEqual(shown("#bug #idea"), ["doneToday"]);
  assert.deepEqual(shown("@me"), ["today"]);
});
