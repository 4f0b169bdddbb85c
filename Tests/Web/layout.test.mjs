import assert from "node:assert/strict";
import { test } from "node:test";
import { Cells } from "../../web/layout/cells.js";
import { CollapsedLists } from "../../web/layout/collapsed-lists.js";
import { CurrentLayout } from "../../web/layout/current-layout.js";
import { cardsKey, LISTS_CELL, layout, subcardsKey } from "../../web/layout/layout.js";
import { Filter } from "../../web/model/filter.js";
import { Tree } from "../../web/model/tree.js";
import { joined, move, placing, snapshotOf } from "./fixtures.mjs";

/** `step` is a subcard of `b`. */
function board() {
  const tree = Tree.from(snapshotOf({ todo: ["a", "b", "c", "step"], doing: [], done: ["x"] }));
  tree.apply({ place: ["step"], in: "b", after: null });
  return tree;
}

function cellsOf(tree, view = {}) {
  return new Cells(tree, layout(tree, view));
}

/** A layout by person, in which `b` is both Ana's and Ben's. */
function byPerson() {
  const cell = (person, items) => {
    const edit = { add: { assignees: [person] }, fields: { done: null } };
    return { key: person, kind: "cards", items, total: 2, drop: { to: { in: "todo" }, edit } };
  };
  return new Cells(board(), [cell("ana", ["a", "b"]), cell("ben", ["b", "c"])]);
}

test("the lists are one cell, and each list's cards another", () => {
  assert.deepEqual(
    layout(board(), {}).map(({ key, items, drop }) => [key, items, drop]),
    [
      [LISTS_CELL, ["todo", "doing", "done"], { to: { in: "board" } }],
      [cardsKey("todo"), ["a", "b", "c"], { to: { in: "todo" } }],
      [cardsKey("doing"), [], { to: { in: "doing" } }],
      [cardsKey("done"), ["x"], { to: { in: "done" } }],
    ],
  );
});

test("a board that has not loaded has only the empty cell of its lists", () => {
  const keys = layout(new Tree(), { openCard: "a" }).map(({ key }) => key);
  assert.deepEqual(keys, [LISTS_CELL]);
});

test("sideways steps go from list to list, and out of the open card into its list", () => {
  const cells = cellsOf(board(), { openCard: "b" });
  const steps = (cell) => [cell.previous, cell.next].map((key) => cells.get(key)?.heading);
  assert.deepEqual(steps(cells.headedBy("todo")), [undefined, "doing"]);
  assert.deepEqual(steps(cells.headedBy("doing")), ["todo", "done"]);
  assert.deepEqual(steps(cells.get(subcardsKey("b"))), ["todo", "todo"]);
});

test("a filter hides the lists' cards, but neither lists nor the open card's subcards", () => {
  const cells = layout(board(), { filter: (id) => id === "c", openCard: "b" });
  assert.deepEqual(
    cells.map(({ items, total }) => `${items} of ${total}`),
    ["todo,doing,done of 3", "c of 3", " of 0", " of 1", "step of 1"],
  );
});

test("an item of a kind that a later release added is in no cell", () => {
  const tree = board();
  tree.apply({ put: "new", fields: { kind: "divider" } });
  tree.apply({ place: ["new"], in: "done", after: null });
  assert.deepEqual(cellsOf(tree).headedBy("done").items, ["x"]);
});

test("a change leaves the other cells' items the same arrays", () => {
  const tree = board();
  const changed = tree.fork();
  changed.apply({ place: ["a"], in: "doing", after: null });
  changed.apply({ put: "x", fields: { title: "Renamed" } });
  const [before, after] = [layout(tree, {}), layout(changed, {})];
  assert.deepEqual(
    after.map(({ items }, index) => items === before[index].items),
    [true, false, false, true],
  );
});

test("an item that is not shown is found by what holds it", () => {
  const around = (view) => cellsOf(board(), view).slotsAround("step");
  const items = (view) => around(view).map(({ item }) => item);
  assert.deepEqual(items({}), ["b", "todo"]);
  assert.deepEqual(items({ filter: () => false }), ["todo"]);
  assert.deepEqual(around({ openCard: "b" })[0], { item: "step", cell: subcardsKey("b") });
});

test("a card in two cells is found in the preferred one, or else the first", () => {
  const cells = byPerson();
  assert.equal(cells.showing("b", "ben").key, "ben");
  assert.equal(cells.showing("b").key, "ana");
  assert.equal(cells.showing("a", "ben").key, "ana");
  assert.equal(cells.showing("x"), undefined);
});

test("a drop in a cell has that cell's edit, and lands beside the cards that it shows", () => {
  const cells = byPerson();
  assert.deepEqual(cells.dropAt(cells.get("ben"), 0, ["x"]), {
    cell: "ben",
    to: { in: "todo", after: "a", before: "b", index: 1 },
    edit: cells.get("ben").drop.edit,
  });
});

test("someone's drag is shown in the cell with its edit, or else by its container", () => {
  const edit = { fields: { done: null }, add: { assignees: ["ben"] } };
  assert.equal(byPerson().receiving({ in: "todo" }, edit).key, "ben");
  assert.equal(byPerson().receiving({ in: "todo" }).key, "ana");
  assert.equal(cellsOf(board()).receiving({ in: "todo" }, edit).key, cardsKey("todo"));
  assert.equal(cellsOf(board()).receiving({ in: "archive" }), undefined);
});

test("the current layout is kept until the board, the filter or the open card changes", () => {
  const { store } = joined({ todo: ["a", "b"], done: [] });
  const [filter, navigation] = [new Filter(), {}];
  const collapsed = new CollapsedLists({ id: "board", filter });
  const current = new CurrentLayout({ collapsed, store, filter, navigation });
  const shown = () => current.cells.all.slice(1).map(({ items }) => items.join());
  assert.equal(current.cells, current.cells);
  store.apply([placing(store, "b", "todo")]);
  assert.deepEqual(shown(), ["b,a", ""]);
  store.submit(move("a", { in: "done" }));
  assert.deepEqual(shown(), ["b", "a"]);
  filter.search("a");
  assert.deepEqual(shown(), ["", "a"]);
  navigation.card = "a";
  assert.deepEqual(shown(), ["", "a", ""]);
});
