// The table: one cell, whose rows are the cards under their lists' headings, or sorted by a column.

/** @import { TagSet } from "../model/cards.js" */
/** @import { DropEdit, Item } from "../model/protocol.js" */
/** @import { Tree } from "../model/tree.js" */
/** @import { SortKey } from "./fields.js" */
/** @import { Arrangement, Cell, Place } from "./layout.js" */
import { t } from "../language/text.js";
import { digest } from "../lib/ids.js";
import { indexIn } from "../lib/index-in.js";
import { tagName, tagsOf } from "../model/cards.js";
import { shownChildren, without } from "../model/places.js";
import { BOARD } from "../model/protocol.js";
import { dueOn, momentOf } from "./calendar.js";
import { cardsOf, compareKeys, customValue, fieldIn, settingField, sortKeyOf } from "./fields.js";

/** @typedef {{column: string, isDescending: boolean}} Sort */
/**
 * @typedef {object} Sorting
 * @property {(card: Item) => SortKey} keyOf Empty for a card without a value.
 * @property {(card: Item, model: Item) => DropEdit | undefined} [editLike] Gives a card another's value.
 */

export const COLUMNS = /** @type {const} */ ([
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
  /** @type {readonly string[]} */
  let lastOrder = [];
  return (tree, filter) => {
    const cards = cardsOf(tree);
    /** @type {Omit<Cell, "items">} */
    const cell = { key: tableKey(sort), kind: "cards", total: cards.length, drop: {} };
    /** @param {readonly string[]} ids */
    const shown = (ids) => (filter ? ids.filter((id) => filter(id)) : ids);
    if (!sort || sort.column === "list") {
      const lists = [...shownChildren(tree, BOARD)];
      if (sort?.isDescending) lists.reverse();
      const groups = lists.map((list) => [list].concat(shown(shownChildren(tree, list))));
      /** @type {Cell["dropBetween"]} */
      const dropBetween = (above, below) => ({
        to: { in: tree.listOf(above ?? below ?? "") ?? "" },
      });
      return [{ ...cell, items: /** @type {string[]} */ ([]).concat(...groups), dropBetween }];
    }
    const sorting = sortingBy(tree, sort.column);
    const compare = inDirection(sort);
    const items = sorted(
      shown(cards),
      lastOrder,
      (id) => sorting.keyOf(tree.item(id) ?? { kind: "card" }),
      compare,
    );
    if (items.length !== lastOrder.length || items.some((id, index) => id !== lastOrder[index]))
      lastOrder = items;
    return [
      {
        ...cell,
        items: lastOrder,
        dropBetween: (...ids) =>
          placeBetween(
            ids.map((id) => tree.item(id ?? "")),
            sorting,
            compare,
          ),
      },
    ];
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
 * Ties keep the order of `ids`. An event moves few rows, so this starts from the last order, which
 * takes about one comparison a row.
 * @param {readonly string[]} ids
 * @param {readonly string[]} lastOrder
 * @param {(id: string) => SortKey} keyOf
 * @param {(a: SortKey, b: SortKey) => number} compare
 */
function sorted(ids, lastOrder, keyOf, compare) {
  /** @type {({id: string, key: SortKey, rank: number} | undefined)[]} */
  const slots = Array(lastOrder.length).fill(undefined);
  ids.forEach((id, rank) => {
    const last = indexIn(lastOrder, id);
    slots[last < 0 ? slots.length : last] = { id, key: keyOf(id), rank };
  });
  return slots
    .filter((row) => row !== undefined)
    .sort((a, b) => compare(a.key, b.key) || a.rank - b.rank)
    .map(({ id }) => id);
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
