import assert from "node:assert/strict";
import { test } from "node:test";
import { DragSession } from "../../web/drag/session.js";
import { arrangeCalendar, dayKey, TRAY_CELL } from "../../web/layout/calendar.js";
import { Cells } from "../../web/layout/cells.js";
import { fieldNames } from "../../web/layout/fields.js";
import { arrangeLanes } from "../../web/layout/lanes.js";
import { layout } from "../../web/layout/layout.js";
import { arrangeTable, parseSort } from "../../web/layout/table.js";
import { placeOfEdit, tellOfEffects } from "../../web/model/edit-words.js";
import { daysAround, firstWeekdayIn, isDay, turn } from "../../web/model/periods.js";
import { Tree } from "../../web/model/tree.js";
import { Presence } from "../../web/sync/presence.js";
import { joined, snapshotOf } from "./fixtures.mjs";

// Its clocks go forward on 14 March 2027.
process.env.TZ = "America/New_York";

const MARCH = arrangeCalendar(daysAround("month", "2027-03-05", 1), "2027-03-05");
const CARDS = {
  a: { assignees: ["ana"], due: "2027-03-01T14:30:00Z", custom: { Cost: "10" } },
  b: { assignees: ["ana", "ben"], due: "2027-03-01", custom: { Cost: "9" } },
  c: { assignees: ["left"], custom: { Cost: "free" } },
  x: { assignees: ["ben"], due: "2027-03-02T03:00:00Z" },
};

/** A page that shows one view, and a person who drags in it. */
function showing(arrange, lists = { todo: ["a", "b", "c"], done: ["x"] }, fields = CARDS) {
  const services = joined({});
  const { store, outbox } = services;
  const board = snapshotOf(lists, fields);
  board.children.$people = ["ana", "ben", "cy"];
  for (const id of board.children.$people) board.items[id] = { kind: "person", title: id };
  store.load(board);
  const view = {
    get cells() {
      return new Cells(store.tree, layout(store.tree, { arrange }));
    },
  };
  const drags = new DragSession({ ...services, presence: new Presence(), layout: view });
  const lane = (value, list) =>
    view.cells.all.find((cell) => cell.lane.value === value && cell.drop.to.in === list);
  /** Returns the ops that the drop sent. */
  const drag = (items, cell, index = 0, { from, isCopy = false } = {}) => {
    const before = outbox.entries.length;
    if (!drags.lift("mouse", { items, origin: from?.key })) return [];
    drags.askCopy(isCopy);
    drags.aimAt({ zone: "gap", ...view.cells.dropAt(cell, index, drags.moving, drags.current) });
    drags.drop();
    return outbox.entries.slice(before).map(({ op }) => op);
  };
  const day = (date) => view.cells.get(dayKey(date));
  return { ...services, view, lane, day, drag, item: (id) => store.tree.item(id) };
}

test("a card with two people is in both lanes, and one whose person left is in nobody's", () => {
  const { lane } = showing(arrangeLanes("person"));
  const shown = ["ana", "ben", "cy", ""].map((person) => lane(person, "todo").items);
  assert.deepEqual(shown, [["a", "b"], ["b"], [], ["c"]]);
});

test("a card leaves the lane that it was lifted from, and stays in its others", () => {
  const { lane, drag, item } = showing(arrangeLanes("person"));
  const [op] = drag(["b"], lane("cy", "done"), 0, { from: lane("ben", "todo") });
  assert.deepEqual(op.edit, { add: { assignees: ["cy"] }, remove: { assignees: ["ben"] } });
  assert.deepEqual([item("b").assignees, op.to.in], [["ana", "cy"], "done"]);
  drag(["b"], lane("", "done"), 0, { from: lane("cy", "done") });
  assert.equal(item("b").assignees, undefined);
});

test("within its lane a card only moves, and in its own place it sends nothing", () => {
  const { lane, drag } = showing(arrangeLanes("person"));
  const from = lane("ana", "todo");
  assert.deepEqual(drag(["b"], from, 1, { from }), []);
  assert.equal(drag(["b"], lane("ana", "done"), 0, { from })[0].edit, undefined);
});

test("a selection from several lanes lands together, and one undo takes it back", () => {
  const { lane, drag, commands, outbox } = showing(arrangeLanes("person"));
  const sent = drag(["a", "c", "x"], lane("cy", "todo"), 0, { from: lane("ana", "todo") });
  assert.deepEqual(lane("cy", "todo").items, ["a", "c", "x"]);
  assert.deepEqual(lane("ben", "todo").items, ["b"]);
  commands.undo();
  const undone = outbox.entries.slice(sent.length).map(({ op }) => op.op);
  assert.deepEqual(undone, sent.map(({ id }) => id).reverse());
});

test("a field's lanes put numbers in order, and a drop changes that field alone", () => {
  const { view, lane, drag } = showing(arrangeLanes("field:Cost"));
  assert.deepEqual(
    [...new Set(view.cells.all.map(({ lane }) => lane.value))],
    ["9", "10", "free", ""],
  );
  assert.deepEqual(drag(["a"], lane("", "todo"))[0].edit, { merge: { custom: { Cost: null } } });
});

test("a field with thousands of values hides no card, and its keys stay short", () => {
  const ids = Array.from({ length: 3000 }, (_, index) => `c${index}`);
  const fields = Object.fromEntries(ids.map((id) => [id, { custom: { Ref: id.repeat(99) } }]));
  const { view, lane, drag } = showing(arrangeLanes("field:Ref"), { todo: ids, done: [] }, fields);
  assert.ok(view.cells.all.length < 4100);
  assert.deepEqual(view.cells.all.flatMap(({ items }) => items).sort(), [...ids].sort());
  assert.ok(view.cells.all.every(({ key }) => key.length < 100));
  assert.deepEqual(drag(["c0"], lane(null, "done")), []);
});

test("a field may have the name of something that every object has", () => {
  const fields = {
    a: { custom: JSON.parse('{"__proto__": "1", "constructor": "2"}') },
    b: CARDS.b,
  };
  const { store, lane } = showing(arrangeLanes("field:constructor"), { todo: ["a", "b"] }, fields);
  assert.deepEqual([lane("2", "todo").items, lane("", "todo").items], [["a"], ["b"]]);
  assert.ok(fieldNames(store.tree).includes("__proto__"));
});

test("a day shows its cards by the reader's clock, and the tray those without a date", () => {
  const { view, day } = showing(MARCH);
  assert.deepEqual(day("2027-03-01").items, ["b", "a", "x"]);
  assert.deepEqual(view.cells.get(TRAY_CELL).items, ["c"]);
});

test("each card that is dropped on a day keeps its time, across a change of the clocks", () => {
  const { day, drag, item, store } = showing(MARCH);
  const sent = drag(["a", "b", "c"], day("2027-03-15"));
  const dues = ["a", "b", "c"].map((id) => item(id).due);
  assert.deepEqual(dues, ["2027-03-15T13:30:00Z", "2027-03-15", "2027-03-15"]);
  assert.deepEqual(
    sent.map(({ to }) => to),
    [undefined, undefined],
  );
  assert.deepEqual(store.tree.children("todo"), ["a", "b", "c"]);
});

test("a card's own day takes only a copy, and the tray takes its date away", () => {
  const { view, day, drag, item } = showing(MARCH);
  assert.deepEqual(drag(["b"], day("2027-03-01")), []);
  assert.deepEqual(drag(["b"], day("2027-03-01"), 0, { isCopy: true })[0].to, { in: "todo" });
  drag(["a"], view.cells.get(TRAY_CELL));
  assert.equal(item("a").due, undefined);
});

test("a locked list's card can get another day, but not another lane", () => {
  const fields = { ...CARDS, todo: { locked: true } };
  const calendar = showing(MARCH, undefined, fields);
  assert.equal(calendar.drag(["a"], calendar.day("2027-03-09")).length, 1);
  const lanes = showing(arrangeLanes("person"), undefined, fields);
  assert.deepEqual(lanes.drag(["a"], lanes.lane("cy", "todo")), []);
});

test("someone's drag is shown in the cell that its card would end up in", () => {
  const [friday, toBen] = [{ fields: { due: "2027-03-05" } }, { add: { assignees: ["ben"] } }];
  const { view, lane } = showing(arrangeLanes("person"));
  assert.equal(view.cells.receiving({ in: "done" }, toBen, "a").key, lane("ben", "done").key);
  assert.equal(view.cells.receiving(null, friday, "a").key, lane("ana", "todo").key);
  const { cells } = showing(MARCH).view;
  assert.equal(cells.receiving(null, friday, "a").key, dayKey("2027-03-05"));
  assert.equal(cells.receiving({ in: "done" }, toBen, "c").key, TRAY_CELL);
});

test("months and weeks are whole weeks, and turn at the ends of years", () => {
  const ends = (...args) => [daysAround(...args)[0], daysAround(...args).at(-1)];
  assert.deepEqual(ends("month", "2027-02-10", 1), ["2027-02-01", "2027-02-28"]);
  assert.deepEqual(ends("month", "2027-05-31", 0), ["2027-04-25", "2027-06-05"]);
  assert.deepEqual(ends("week", "2027-03-14", 1), ["2027-03-08", "2027-03-14"]);
  assert.deepEqual(
    [turn("month", "2027-01-31", 1), turn("month", "2027-01-31", -1)],
    ["2027-02-01", "2026-12-01"],
  );
  assert.deepEqual(["2028-02-29", "2027-02-29", "2027-13-01", "soon"].filter(isDay), [
    "2028-02-29",
  ]);
  assert.equal(firstWeekdayIn("en-US@posix"), 1);
});

test("the unsorted table has its lists as headings, and a drop lands under one", () => {
  const { view, drag, store } = showing(arrangeTable(undefined), {
    todo: ["a", "b"],
    doing: [],
    done: ["x"],
  });
  assert.deepEqual(view.cells.all[0].items, ["todo", "a", "b", "doing", "done", "x"]);
  assert.equal(view.cells.gapIndex(view.cells.all[0].items, { to: { in: "done", after: "x" } }), 6);
  drag(["a"], view.cells.all[0], 4);
  drag(["x"], view.cells.all[0], 0);
  assert.deepEqual(
    ["todo", "doing"].map((list) => store.tree.children(list)),
    [["x", "b"], ["a"]],
  );
});

test("a sort puts cards without a value last, and follows edits", () => {
  const rows = (sort) => showing(arrangeTable(parseSort(sort))).view.cells.all[0].items.join("");
  assert.deepEqual(["due", "-due", "field:Cost", "-field:Cost", "assignees"].map(rows), [
    "baxc",
    "xabc",
    "bacx",
    "cabx",
    "abxc",
  ]);
  assert.equal(parseSort("colour"), undefined);
  const { view, commands } = showing(arrangeTable(parseSort("title")));
  assert.equal(view.cells.all[0].items.join(""), "abcx");
  commands.edit("a", { title: "d" });
  commands.archive(["b"]);
  assert.equal(view.cells.all[0].items.join(""), "cax");
});

test("in a sorted table a card takes the value of the row above, unless its own fits", () => {
  const { view, drag, item } = showing(arrangeTable(parseSort("field:Cost")));
  assert.deepEqual(drag(["a"], view.cells.all[0], 1), []);
  drag(["x"], view.cells.all[0], 2);
  assert.deepEqual(item("x").custom, { Cost: "10" });
  const byTitle = showing(arrangeTable(parseSort("title")));
  assert.deepEqual(byTitle.drag(["a"], byTitle.view.cells.all[0], 3), []);
});

test("a view that keeps its work between events shows what a new one would", () => {
  const makers = [
    () => arrangeLanes("person"),
    () => arrangeLanes("field:Cost"),
    () => arrangeCalendar(daysAround("month", "2027-03-05", 1), "2027-03-05"),
    ...["title", "-due", "assignees", "field:Cost"].map(
      (sort) => () => arrangeTable(parseSort(sort)),
    ),
  ];
  const changes = [
    { put: "c", fields: { title: "0", due: "2027-03-09", custom: { Cost: "1" } } },
    { place: ["a"], in: "done", after: null },
    { place: ["c"], in: "x", after: null },
    { put: "c", fields: { due: "2027-03-10" } },
    { put: "ana", fields: { title: "zoe" } },
    { place: ["ben"], in: "archive", after: null },
    { place: ["done"], in: "board", after: null },
    { remove: ["x"] },
  ];
  const shown = (cells) => cells.map(({ key, items }) => [key, items]);
  for (const make of makers) {
    const arrange = make();
    const { store, commands } = showing(arrange);
    const replica = { items: {}, children: {} };
    for (const change of changes) {
      arrange(store.tree);
      commands.edit("b", { custom: { Cost: String(store.seq) } });
      store.apply([{ seq: store.seq + 1, changes: [change] }]);
      for (const id of ["board", "$people", "ana", "ben", "cy", "todo", "done", ..."abcx"]) {
        replica.items[id] = store.tree.item(id);
        replica.children[id] = store.tree.children(id);
      }
      assert.deepEqual(shown(arrange(store.tree)), shown(make()(Tree.from(replica))));
    }
  }
});

test("an edit is named as a place, and effects as what will happen", () => {
  const { tree } = showing(MARCH).store;
  const places = [
    { add: { assignees: ["ben"] }, remove: { assignees: ["ana"] } },
    { remove: { labels: ["bug"] } },
    { fields: { due: null } },
    { merge: { custom: { Cost: "3" } } },
    undefined,
  ];
  assert.deepEqual(
    places.map((edit) => placeOfEdit(tree, edit)),
    ["ben", "No label", "No date", "Cost: 3", undefined],
  );
  const tell = (effects) => tellOfEffects(tree, effects, "Ana");
  assert.equal(
    tell({ fields: { done: true }, add: { assignees: ["$me"] } }),
    "will mark done, and assign Ana",
  );
  assert.equal(
    tell({ fields: { due: "+3" }, add: { labels: ["deleted"] } }),
    "will make it due in 3 days",
  );
  assert.equal(tell({}), undefined);
});
