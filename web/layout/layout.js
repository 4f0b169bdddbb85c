/** @import { DropEdit, Item } from "../model/protocol.js" */
/** @import { Tree } from "../model/tree.js" */
import { shownChildren } from "../model/places.js";
import { BOARD } from "../model/protocol.js";

/**
 * What a drop in some place does.
 * @typedef {object} Place
 * @property {{in: string}} [to] Where it puts items. Without it, they stay where they are.
 * @property {DropEdit} [edit] How it edits them.
 * @property {(card: Item, from?: Cell) => DropEdit | undefined} [editOf] The same, where that
 *   depends on the card and on the cell that it was lifted from.
 * @property {string} [refusal] Why it takes no drop.
 */
/**
 * A part of the screen that shows items in order and takes drops. An item may be in several cells.
 * @typedef {object} Cell
 * @property {string} key Names the cell from one layout to the next. It is not an item's id.
 * @property {readonly string[]} items
 * @property {Place} drop
 * @property {(above?: string, below?: string) => Place} [dropBetween] In a table, the rows beside
 *   a gap decide.
 * @property {(card: Item) => boolean} [admits] Which cards belong in it, if their fields decide.
 * @property {(a: string, b: string) => number} [order] Sorts its items, wherever they are dropped.
 * @property {"lists" | "cards" | "subcards"} kind What the items are.
 * @property {number} total How many items it has before any are hidden.
 * @property {string} [heading] The item whose title stands above it.
 * @property {string} [previous] The key of the cell that a sideways step back leads to.
 * @property {string} [next] The same for a step forward.
 * @property {string} [above] The same for a step up from its first item.
 * @property {string} [below] The same for a step down from its last.
 * @property {string} [aside] The calendar's tray, and from there a day.
 */
/**
 * Makes the cells of a view other than the lists.
 * @typedef {(tree: Tree, filter?: (card: string) => boolean) => Cell[]} Arrangement
 */
/**
 * What one person has chosen to see.
 * @typedef {object} View
 * @property {(card: string) => boolean} [filter] Which of the lists' cards to show.
 * @property {(list: string) => boolean} [isCollapsed] Such a list shows no cards, but takes drops.
 * @property {string} [openCard]
 * @property {Arrangement} [arrange]
 */

/** The key of the cell whose items are the lists. */
export const LISTS_CELL = "lists";

/**
 * Decides what is shown where: the lists, each list's cards, and the open card's subcards.
 *
 * Without a filter, a cell's `items` stay the same array until its container changes. So a change
 * to a large board costs only the cells that it touches.
 * @param {Tree} tree
 * @param {View} view
 * @returns {Cell[]}
 */
export function layout(tree, { filter, isCollapsed, openCard, arrange }) {
  const cells = arrange ? arrange(tree, filter) : arrangeLists(tree, { filter, isCollapsed });
  if (!openCard || tree.item(openCard)?.kind !== "card") return cells;

  // A step to either side leads out of the subcards, into the card's list, lane or day.
  const exit = (
    cells.find(({ heading }) => heading === tree.listOf(openCard)) ??
    cells.find(({ items }) => items.includes(openCard))
  )?.key;
  const subcards = containerCell(tree, openCard, subcardsKey(openCard), "subcards");
  return [...cells, { ...subcards, previous: exit, next: exit }];
}

/**
 * @param {Tree} tree
 * @param {View} view
 * @returns {Cell[]}
 */
function arrangeLists(tree, { filter, isCollapsed }) {
  const lists = containerCell(tree, BOARD, LISTS_CELL, "lists");
  const keys = lists.items.map(cardsKey);
  const cards = lists.items.map((list, index) => {
    const cell = containerCell(tree, list, keys[index], "cards");
    const shown = isCollapsed?.(list) ? [] : cell.items;
    const items = filter ? shown.filter((card) => filter(card)) : shown;
    return { ...cell, items, heading: list, previous: keys[index - 1], next: keys[index + 1] };
  });
  return [lists, ...cards];
}

/** @param {string} list */
export function cardsKey(list) {
  return `cards:${list}`;
}

/** @param {string} card */
export function subcardsKey(card) {
  return `subcards:${card}`;
}

/**
 * @param {Tree} tree
 * @param {string} container
 * @param {string} key
 * @param {Cell["kind"]} kind
 * @returns {Cell}
 */
function containerCell(tree, container, key, kind) {
  const [items, total] = [shownChildren(tree, container), tree.children(container).length];
  return { key, kind, items, total, drop: { to: { in: container } } };
}
