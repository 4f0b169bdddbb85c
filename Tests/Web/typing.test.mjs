import assert from "node:assert/strict";
import { test } from "node:test";
import { shortcutKey } from "../../web/lib/keys.js";
import { Finder } from "../../web/model/finding.js";
import { listedLines } from "../../web/model/lines.js";
import { Tree } from "../../web/model/tree.js";
import { TypedCardReader } from "../../web/model/typed-card.js";

const LABELS = { bug: "Bug", big: "Bug hunt", debug: "Debug", plus: "C++" };
const PEOPLE = { zoe: "Zoë Ruiz", ann: "Ann Lee", other: "Ann Wu", joanna: "Joanna" };
const items = (kind, titles) => Object.entries(titles).map(([id, title]) => [id, { kind, title }]);
const reader = new TypedCardReader({
  tree: Tree.from({
    items: Object.fromEntries([...items("label", LABELS), ...items("person", PEOPLE)]),
    children: { $labels: Object.keys(LABELS), $people: Object.keys(PEOPLE) },
  }),
  now: new Date(2027, 2, 31, 12),
  me: "joanna",
  handleOf: (person) => ({ other: "awu" })[person],
});

for (const [line, card] of Object.entries({
  "Fix it #bug @zoe due friday": { labels: ["bug"], assignees: ["zoe"], due: "2027-04-02" },
  "#BUG Fix #c++, #bug it": { labels: ["bug", "plus"] },
  "Fix it #bug hunt": { labels: ["big"] },
  'Fix #bug-hunt it #"bug hunt"': { labels: ["big"] },
  "Fix it @Ann Lee @awu @me": { assignees: ["ann", "other", "joanna"] },
  "Fix it due today.": { due: "2027-03-31" },
  "Fix due:+3 it": { due: "2027-04-03" },
  "Fix it due 2027-05-01 9:30": {
    due: new Date(2027, 4, 1, 9, 30).toISOString().replace(".000", ""),
  },
})) {
  test(`“${line}” is understood`, () => {
    assert.deepEqual(reader.read(line), { title: "Fix it", ...card });
  });
}

test("what names nothing, or is all there is, stays as it was typed", () => {
  for (const line of [
    "See  #12 and #bu",
    "Mail zoe@example.org",
    "Ask @ann",
    "Late due to rain",
    "Pay what is due",
    "Gone due 2027-02-30",
    "a # b @ c",
    "#bug",
  ])
    assert.deepEqual(reader.read(line), { title: line });
});

test("a name that has been begun can be finished, but a number is left alone", () => {
  const completed = (text) => reader.completions(text).map((choice) => choice.completed);
  assert.deepEqual(completed("Fix #bu"), ["Fix #Bug ", "Fix #Bug hunt ", "Fix #Debug "]);
  assert.deepEqual(completed("Fix @ru"), ["Fix @Zoë Ruiz "]);
  for (const text of ["Fix #bug", "Fix #1", "a@z", "Fix #bu "])
    assert.deepEqual(completed(text), []);
});

test("lines lose their bullets, numbers and boxes", () => {
  const text = "- a\r\n\n  * [x] b\n•c\n2) d\n☐ e\n-5 degrees\n3.5 stars\n-";
  assert.deepEqual(listedLines(text), [
    { title: "a" },
    { title: "b", done: true },
    ...["c", "d", "e", "-5 degrees", "3.5 stars", "-"].map((title) => ({ title })),
  ]);
  assert.deepEqual(listedLines("1. Intro"), [{ title: "1. Intro" }]);
});

test("the palette finds words in any order, closest first", () => {
  const finder = new Finder(["Undone", "Move to Done", "Done", "Move to Doing"], (name) => name);
  assert.deepEqual(finder.find("done").found, ["Done", "Move to Done", "Undone"]);
  assert.deepEqual(finder.find("done mo").found, ["Move to Done"]);
});

test("another script's keys go by their place, and Latin letters by what they type", () => {
  for (const [key, code, wanted, shiftKey = false] of [
    ["я", "KeyZ", "z"],
    ["Я", "KeyZ", "z", true],
    ["لا", "KeyB", "b"],
    ["ि", "KeyF", "f"],
    ["؟", "Slash", "?", true],
    ["z", "KeyY", "z"],
    ["ı", "KeyI", "ı"],
    ["?", "Digit7", "?", true],
    ["Enter", "Enter", "Enter"],
  ])
    assert.equal(shortcutKey({ key, code, shiftKey }), wanted, key);
});
