import assert from "node:assert/strict";
import { test } from "node:test";
import { path, query } from "../../web/lib/urls.js";

test("a value stays one segment of a path", () => {
  assert.equal(path`/files/${"../keys?a#b"}/thumbnail`, "/files/..%2Fkeys%3Fa%23b/thumbnail");
  assert.throws(() => path`/files/${".."}`, URIError);
});

test("a query encodes its values and leaves out absent ones", () => {
  assert.equal(query({ card: "a&b", before: undefined, after: 0 }), "card=a%26b&after=0");
});
