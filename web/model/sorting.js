// The orders into which a list can be put.

/** @import { Item } from "./protocol.js" */
/** @import { Tree } from "./tree.js" */
import { splitDue } from "./dates.js";
import { countVotes } from "./votes.js";

/** @typedef {keyof typeof ORDERS} Order */

const TITLES = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
/** A card that the server has yet to number is newer than all the others. */
const UNNUMBERED = Number.MAX_SAFE_INTEGER;

/** Each gives a card's key. The smallest comes first. */
const ORDERS =
  /** @satisfies {Record<string, (card: Item, id: string, tree: Tree) => string | number>} */ ({
    title: ({ title = "" }) => title,
    due: ({ due }) => {
      const { day, time } = splitDue(due);
      // A day without a time lasts to its end.
      return day ? Number(`${day}${time || "24:00"}`.replace(/\D/g, "")) : Number.MAX_SAFE_INTEGER;
    },
    newest: ({ number = UNNUMBERED }) => -number,
    oldest: ({ number = UNNUMBERED }) => number,
    votes: (_, id, tree) => -countVotes(tree, id),
  });

/**
 * A list's children in an order. Those that are equal in it keep the order that they have.
 * @param {Tree} tree
 * @param {string} list
 * @param {Order} order
 */
export function sortedChildren(tree, list, order) {
  return tree
    .children(list)
    .map((id) => ({ id, key: ORDERS[order](tree.item(id) ?? { kind: "card" }, id, tree) }))
    .sort(({ key: a }, { key: b }) =>
      typeof a === "string" ? TITLES.compare(a, String(b)) : a - Number(b),
    )
    .map(({ id }) => id);
}

/**
 * The one drop that turns an order into another. Cards at either end that are in place are left
 * out, so that it conflicts with as few other people's drags as it can.
 * @param {readonly string[]} present
 * @param {readonly string[]} wanted
 */
export function reordering(present, wanted) {
  /** @type {(id: string, index: number) => boolean} */
  const differs = (id, index) => id !== present[index];
  const first = wanted.findIndex(differs);
  const moving = first < 0 ? [] : wanted.slice(first, wanted.findLastIndex(differs) + 1);
  return { moving, after: wanted[first - 1] ?? null };
}
