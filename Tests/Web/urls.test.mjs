import assert from "node:assert/strict";
import { test } from "node:test";
import { linksIn, path, query } from "../../web/lib/urls.js";

test("a value stays one segment of a path", () => {
  assert.equal(path`/files/${"../keys?a#b"}/thumbnail`, "/files/..%2Fkeys%3Fa%23b/thumbnail");
  assert.throws(() => path`/files/${".."}`, URIError);
});

test("a query encodes its values and leaves out absent ones", () => {
  assert.equal(query({ card: "a&b", before: undefined, after: 0 }), "card=a%26b&after=0");
});

test("addresses are found in a title, without the punctuation around them", () => {
  const found = (text) => linksIn(text).map(({ start, end }) => text.slice(start, end));
  assert.deepEqual(found("See https://a.org/x, (www.b.org) and http://c.org/f_(x)."), [
    "https://a.org/x",
    "www.b.org",
    "http://c.org/f_(x)",
  ]);
  assert.deepEqual(found("javascript:alert(1) http://... awww.no"), []);
});
