import assert from "node:assert/strict";
import { test } from "node:test";
import { daysUntilDue, effectOf, stepsOf } from "../../web/model/effect-steps.js";
import { readRule, writeRule } from "../../web/model/repeat-rule.js";

test("an effect survives being taken apart into steps, with what the page has no choice for", () => {
  const effect = {
    fields: { done: true, due: "+3", labels: ["a", "b"], url: null },
    add: { assignees: ["$me", "ana"] },
    merge: { custom: { Stage: "2" } },
  };
  assert.equal(stepsOf(effect).length, 7);
  assert.deepEqual(effectOf(stepsOf(effect)), effect);
  assert.deepEqual(
    stepsOf(effect).flatMap((step) => daysUntilDue(step) ?? []),
    [3],
  );
  assert.equal(effectOf([]), null);
});

test("the later of two steps for a field counts, and a member is added once", () => {
  const label = ["add", "labels", "a"];
  assert.deepEqual(effectOf([["fields", "done", true], label, ["fields", "done", null], label]), {
    fields: { done: null },
    add: { labels: ["a"] },
  });
});

test("the form writes again each rule that it reads", () => {
  for (const [rule, day] of [
    ["FREQ=DAILY", "2027-03-09"],
    ["FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,TH", "2027-03-09"],
    ["FREQ=MONTHLY;BYDAY=2TU", "2027-03-09"],
    ["FREQ=MONTHLY;BYDAY=-1TU", "2027-03-30"],
    ["FREQ=MONTHLY;BYMONTHDAY=-1", "2027-03-09"],
  ])
    assert.equal(writeRule(readRule(rule, day), day), rule);
});

test("a rule that the form would change is left as text", () => {
  for (const rule of ["FREQ=DAILY;COUNT=3", "FREQ=MONTHLY;BYDAY=1MO", "FREQ=HOURLY", "weekly"])
    assert.equal(readRule(rule, "2027-03-09"), undefined);
});
