// The table: one cell, whose rows are the cards under their lists' headings, or sorted by a column.

/** @import { TagSet } from "../model/cards.js" */
/** @import { DropEdit, Item } from "../model/protocol.js" */
/** @import { Tree } from "../model/tree.js" */
/** @import { SortKey } from "./fields.js" */
/** @import { Arrangement, Cell, Place } from "./layout.js" */
import { t } from "../language/text.js";
import { ChangeDetector } from "../lib/change-detector.js";
import { digest } from "../lib/ids.js";
import { tagName, tagsOf } from "../model/cards.js";
import { shownChildren, without } from "../model/places.js";
import { BOARD, LABELS, PEOPLE } from "../model/protocol.js";
import { dueOn, momentOf } from "./calendar.js";
import { compareKeys, customValue, fieldIn, settingField, sortKeyOf } from "./fields.js";
import { joined, perList } from "./per-list.js";

/** @typedef {{column: string, isDescending: boolean}} Sort */
/** @typedef {(tree: Tree) => Pick<Cell, "items" | "dropBetween">} Rows */
/**
 * @typedef {object} Sorting
 * @property {(card: Item) => SortKey} keyOf Empty for a card without a value.
 * @property {(card: Item, model: Item) => DropEdit | undefined} [editLike] Gives a card another's value.
 */

const COLUMNS = /** @type {const} */ ([
  "done",
  "number",
  "title",
  "list",
  "assignees",
  "labels",
  "due",
]);

/**
 * @param {string | undefined} setting Such as `due`, `-due` or `field:Cost`.
 * @returns {Sort | undefined}
 */
export function parseSort(setting = "") {
  const column = setting.replace(/^-/, "");
  const isKnown = fieldIn(column) || COLUMNS.some((name) => name === column);
  return isKnown ? { column, isDescending: column !== setting } : undefined;
}

/**
 * The rows lie otherwise under each sort, so a pointer on one table means nothing on another.
 * @param {Sort | undefined} sort
 */
export function tableKey(sort) {
  return sort ? `table:${digest(JSON.stringify(sort))}` : "table";
}

/**
 * @param {Sort | undefined} sort
 * @returns {Arrangement}
 */
export function arrangeTable(sort) {
  const key = tableKey(sort);
  const rowsOf =
    sort && sort.column !== "list" ? sortedRows(sort) : groupedRows(sort?.isDescending);
  return (tree, filter) => {
    const { items, dropBetween } = rowsOf(tree);
    const isShown = (/** @type {string} */ id) => tree.parent(id) === BOARD || filter?.(id);
    return [
      {
        key,
        kind: "cards",
        items: filter ? items.filter(isShown) : items,
        total: items.length,
        drop: {},
        dropBetween,
      },
    ];
  };
}

/**
 * @param {boolean} [isReversed]
 * @returns {Rows}
 */
function groupedRows(isReversed) {
  return (tree) => {
    const groups = shownChildren(tree, BOARD).map((list) =>
      joined([[list], shownChildren(tree, list)]),
    );
    return {
      items: joined(isReversed ? groups.reverse() : groups),
      dropBetween: (above, below) => ({ to: { in: tree.listOf(above ?? below ?? "") ?? "" } }),
    };
  };
}

/**
 * @param {Sort} sort
 * @returns {Rows}
 */
function sortedRows(sort) {
  const compare = inDirection(sort);
  const names = new ChangeDetector();
  /** @type {Sorting} */
  let sorting;
  /** @type {(tree: Tree) => string[]} */
  let sortCards;
  return (tree) => {
    if (names.changed(tree.revision(LABELS), tree.revision(PEOPLE))) {
      sorting = sortingBy(tree, sort.column);
      sortCards = cardSorter(sorting.keyOf, compare);
    }
    return {
      items: sortCards(tree),
      dropBetween: (...ids) =>
        placeBetween(
          ids.map((id) => tree.item(id ?? "")),
          sorting,
          compare,
        ),
    };
  };
}

/**
 * Cards without a value come last in both directions.
 * @param {Sort} sort
 * @returns {(a: SortKey, b: SortKey) => number}
 */
function inDirection({ isDescending }) {
  return (a, b) => {
    if (a === "" || b === "") return Number(a === "") - Number(b === "");
    return isDescending ? compareKeys(b, a) : compareKeys(a, b);
  };
}

/**
 * Sorts the board's cards, and leaves ties in the board's order. Comparing text is slow, so each key
 * is given a rank once, and most events compare no keys at all.
 * @param {(card: Item) => SortKey} keyOf
 * @param {(a: SortKey, b: SortKey) => number} compare
 * @returns {(tree: Tree) => string[]}
 */
function cardSorter(keyOf, compare) {
  /** @typedef {{key: SortKey, rank: number}} Ranked */
  /** @type {Map<SortKey, Ranked>} */
  const known = new Map();
  /** @type {Ranked[]} */
  const inOrder = [];
  const rowsOf = perList((tree, cards) =>
    cards.map((id) => {
      const key = keyOf(tree.item(id) ?? { kind: "card" });
      const value = known.get(key) ?? { key, rank: 0 };
      if (!known.has(key)) inOrder.push(value);
      known.set(key, value);
      return { id, value };
    }),
  );
  return (tree) => {
    const ranked = inOrder.length;
    const lists = rowsOf(tree);
    if (inOrder.length > ranked) {
      inOrder.sort((a, b) => compare(a.key, b.key));
      for (const [rank, value] of inOrder.entries()) value.rank = rank;
    }
    // A counting sort: `next` is where the next card of each rank goes.
    const rows = joined(lists);
    const next = new Uint32Array(inOrder.length + 1);
    for (const { value } of rows) next[value.rank + 1]++;
    for (let rank = 1; rank < next.length; rank++) next[rank] += next[rank - 1];
    const ids = Array(rows.length).fill("");
    for (const { id, value } of rows) ids[next[value.rank]++] = id;
    return ids;
  };
}

/**
 * A card that is dropped between two rows takes the value of the upper one, unless its own fits.
 * @param {(Item | undefined)[]} neighbours
 * @param {Sorting} sorting
 * @param {(a: SortKey, b: SortKey) => number} compare
 * @returns {Place}
 */
function placeBetween([above, below], { keyOf, editLike }, compare) {
  const model = above ?? below;
  if (!editLike) return { refusal: t("table.fixedOrder") };
  /** @type {(a: Item | undefined, b: Item | undefined) => boolean} */
  const isInOrder = (a, b) => !a || !b || compare(keyOf(a), keyOf(b)) <= 0;
  return {
    editOf: (card) =>
      !model || (isInOrder(above, card) && isInOrder(card, below))
        ? undefined
        : editLike(card, model),
  };
}

/**
 * @param {Tree} tree
 * @param {string} column
 * @returns {Sorting}
 */
function sortingBy(tree, column) {
  const field = fieldIn(column);
  if (field) {
    return {
      keyOf: (card) => sortKeyOf(customValue(card, field)),
      editLike: (_card, model) => settingField(field, customValue(model, field)),
    };
  }
  if (column === "labels" || column === "assignees") return sortingByTags(tree, column);
  if (column === "due")
    return { keyOf: dueKey, editLike: (card, model) => dueOn(card, momentOf(model).day) };
  if (column === "done") {
    return {
      keyOf: ({ done }) => Number(done === true),
      editLike: (_card, { done }) => ({ fields: { done: done || null } }),
    };
  }
  return { keyOf: (card) => (column === "number" ? card.number : card.title) ?? "" };
}

/**
 * @param {Item} card
 * @returns {SortKey} Such as 202703051430.
 */
function dueKey(card) {
  const { day, time } = momentOf(card);
  return day && Number((day + (time || "0000")).replace(/\D/g, ""));
}

/**
 * @param {Tree} tree
 * @param {TagSet} set
 * @returns {Sorting}
 */
function sortingByTags(tree, set) {
  /** Few combinations of tags occur. @type {Map<string, string>} */
  const keys = new Map();
  return {
    keyOf: (card) => {
      const held = String(card[set] ?? "");
      if (!keys.has(held))
        keys.set(
          held,
          tagsOf(tree, card, set)
            .map((id) => tagName(tree.item(id)))
            .join(),
        );
      return keys.get(held) ?? "";
    },
    editLike: (card, model) => {
      const wanted = tagsOf(tree, model, set);
      const unwanted = without(tagsOf(tree, card, set), wanted);
      return {
        ...(wanted.length > 0 && { add: { [set]: wanted } }),
        ...(unwanted.length > 0 && { remove: { [set]: unwanted } }),
      };
    },
  };
}
