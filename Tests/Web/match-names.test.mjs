import assert from "node:assert/strict";
import { test } from "node:test";
import { matchNames } from "../../web/lib/match-names.js";

const match = (typed, ...names) => matchNames(names, typed, (name) => name);

test("the exact name wins, then a whole word, then a beginning", () => {
  assert.deepEqual(match("Ann", "Joanna", "Li Annan", "Anna", "Mary Ann", "ann", "Ann", "Bo"), {
    found: ["Ann", "ann", "Mary Ann", "Anna", "Li Annan", "Joanna"],
    best: "Ann",
    isExact: true,
  });
});

test("text in the middle of a word finds a name, which Enter does not take", () => {
  assert.deepEqual(match("Bug", "Debug"), { found: ["Debug"], best: undefined, isExact: false });
});

test("with nothing typed, all are offered in their order and none is taken", () => {
  assert.deepEqual(match("", "b", "a"), { found: ["b", "a"], isExact: false });
});
