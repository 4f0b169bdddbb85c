import assert from "node:assert/strict";
import { test } from "node:test";
import { fold } from "../../web/lib/text.js";
import { joinDue, splitDue, urgency } from "../../web/model/dates.js";
import { Filter } from "../../web/model/filter.js";
import { Tree } from "../../web/model/tree.js";
import { shownIn, snapshotOf } from "./fixtures.mjs";

const tree = Tree.from(
  snapshotOf(
    { todo: ["a", "b", "c", "step"] },
    {
      a: { title: "Café", description: "New menu", labels: ["bug"], due: "2001-01-01" },
      b: { custom: { Client: "Øresund" }, labels: ["idea"], assignees: ["mei"] },
      step: { title: "Order beans" },
    },
  ),
);
tree.apply({ place: ["step"], in: "a", after: null });
tree.apply({ put: "mei", fields: { kind: "person", title: "Mei Tan" } });

function shown(text, ...choices) {
  const filter = new Filter();
  filter.search(text);
  for (const choice of choices) filter.toggle(...choice);
  return shownIn(tree, "todo", filter);
}

test("a search is blind to case and accents", () => {
  for (const pair of [
    "Café cafe",
    "Straße STRASSE",
    "Łódź lodz",
    "ΟΔΌΣ οδος",
    "İzmir izmir",
    "ｆｕｌｌ full",
  ]) {
    assert.equal(...pair.split(" ").map(fold), pair);
  }
});

test("a search needs every word, in any field, a person's name or a subcard", () => {
  assert.deepEqual(shown("menu CAFE"), ["a"]);
  assert.deepEqual(shown("menu oresund"), []);
  assert.deepEqual(shown("oresund tan"), ["b"]);
  assert.deepEqual(shown("beans"), ["a"]);
});

test("choices of one kind widen, and of different kinds narrow", () => {
  assert.deepEqual(shown("", ["labels", "bug"], ["labels", "idea"]), ["a", "b"]);
  assert.deepEqual(shown("", ["labels", "bug"], ["assignees", "mei"]), []);
  assert.deepEqual(shown("", ["due", "overdue"]), ["a"]);
});

test("a dated card does not pass for undated by its subcards", () => {
  assert.deepEqual(shown("", ["due", "none"]), ["b", "c"]);
});

test("a date is overdue once its day has ended here, and an instant once it has passed", () => {
  const now = new Date(2027, 2, 1, 12);
  const dues = [
    "2027-02-28",
    "2027-03-01",
    joinDue("2027-03-01", "11:59"),
    "2027-03-08",
    "2027-03-09",
  ];
  assert.deepEqual(
    dues.map((due) => urgency({ due }, now)),
    ["overdue", "today", "overdue", "week", "later"],
  );
  assert.equal(urgency({ due: "2001-01-01", done: true }, now), "done");
  assert.equal(urgency({ due: "2016-12-31t23:59:60z" }, now), "overdue");
});

test("a due date comes back from the inputs as it went in", () => {
  for (const time of ["", "00:05"])
    assert.deepEqual(splitDue(joinDue("2027-03-01", time)), { day: "2027-03-01", time });
});
