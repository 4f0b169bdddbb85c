/** @import { DropEdit } from "../model/protocol.js" */
/** @import { Tree } from "../model/tree.js" */
import { shownChildren } from "../model/places.js";
import { BOARD } from "../model/protocol.js";

/**
 * A part of the screen that shows items in order and takes drops. An item may be in several cells.
 * @typedef {object} Cell
 * @property {string} key Names the cell from one layout to the next. It is not an item's id.
 * @property {readonly string[]} items
 * @property {{to: {in: string}, edit?: DropEdit}} drop Where a drop puts items, and how it edits them.
 * @property {"lists" | "cards" | "subcards"} kind What the items are.
 * @property {number} total How many items it has before any are hidden.
 * @property {string} [heading] The item whose title stands above it.
 * @property {string} [previous] The key of the cell that a sideways step back leads to.
 * @property {string} [next] The same for a step forward.
 */
/**
 * What one person has chosen to see.
 * @typedef {object} View
 * @property {(card: string) => boolean} [filter] Which of the lists' cards to show.
 * @property {(list: string) => boolean} [isCollapsed] Such a list shows no cards, but takes drops.
 * @property {string} [openCard]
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
export function layout(tree, { filter, isCollapsed, openCard }) {
  const lists = containerCell(tree, BOARD, LISTS_CELL, "lists");
  const keys = lists.items.map(cardsKey);
  const cards = lists.items.map((list, index) => {
    const cell = containerCell(tree, list, keys[index], "cards");
    const shown = isCollapsed?.(list) ? [] : cell.items;
    const items = filter ? shown.filter((card) => filter(card)) : shown;
    return { ...cell, items, heading: list, previous: keys[index - 1], next: keys[index + 1] };
  });
  if (!openCard || tree.item(openCard)?.kind !== "card") return [lists, ...cards];

  // A step to either side leads out of the subcards, into the card's list.
  const exit = cards.find(({ heading }) => heading === tree.listOf(openCard))?.key;
  const subcards = containerCell(tree, openCard, subcardsKey(openCard), "subcards");
  return [lists, ...cards, { ...subcards, previous: exit, next: exit }];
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
