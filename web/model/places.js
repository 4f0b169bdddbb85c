// Between positions on the screen and the protocol's destinations.

/** @import { Destination } from "./protocol.js" */
/** @import { Tree } from "./tree.js" */
import { indexIn } from "../lib/index-in.js";
import { BOARD } from "./protocol.js";

const KNOWN_KINDS = new Set(["list", "card", "placeholder"]);

/** By the array of all children, which is replaced when it changes. @type {WeakMap<readonly string[], readonly string[]>} */
const knownChildren = new WeakMap();

/**
 * The children that this page knows how to show. It is the same array until they change.
 * @param {Tree} tree
 * @param {string} container
 */
export function shownChildren(tree, container) {
  const all = tree.children(container);
  let known = knownChildren.get(all);
  if (!known) {
    known = all.filter((id) => KNOWN_KINDS.has(tree.item(id)?.kind ?? ""));
    knownChildren.set(all, known);
  }
  return known;
}

/**
 * The gap in front of `shown[index]`. It names both neighbours, so that it still means something if
 * one of them is moved first. An item that is itself moving is no anchor. Where a filter hides
 * cards, the gap lies directly beside a card that is shown.
 * @param {Tree} tree
 * @param {string} container
 * @param {readonly string[]} shown
 * @param {number} index
 * @param {readonly string[]} [moving]
 * @returns {Destination}
 */
export function destinationAt(tree, container, shown, index, moving = []) {
  const block = new Set(moving);
  const staying = without(tree.children(container), moving);
  const above = shown.findLast((id, place) => place < index && !block.has(id));
  const below = shown.find((id, place) => place >= index && !block.has(id));
  const isStayingPut = moving.length === 1 && [shown[index - 1], shown[index]].includes(moving[0]);
  let place = staying.length;
  if (isStayingPut) place = tree.children(container).indexOf(moving[0]);
  else if (above) place = staying.indexOf(above) + 1;
  else if (below) place = staying.indexOf(below);
  return { in: container, after: staying[place - 1] ?? null, before: staying[place], index: place };
}

/**
 * The index among the shown children of the gap that a destination names.
 * @param {Tree} tree
 * @param {readonly string[]} shown
 * @param {Destination} to
 */
export function shownGapIndex(tree, shown, to) {
  const all = tree.children(to.in);
  const place = gapIndex(all, to);
  if (all.length === shown.length) return place;
  const above = new Set(all.slice(0, place));
  return shown.filter((id) => above.has(id)).length;
}

/**
 * The index among `ids` of the gap that a destination names.
 * @param {readonly string[]} ids
 * @param {Destination} to
 */
export function gapIndex(ids, to) {
  if (to.after === null) return 0;
  const after = to.after === undefined ? -1 : ids.indexOf(to.after);
  if (after >= 0) return after + 1;
  const before = to.before === undefined ? -1 : ids.indexOf(to.before);
  return before >= 0 ? before : Math.min(to.index ?? ids.length, ids.length);
}

/**
 * The gap directly behind an item, or the one that it leaves if it is among `moving`.
 * @param {Tree} tree
 * @param {string} id
 * @param {readonly string[]} [moving]
 */
export function destinationAfter(tree, id, moving) {
  const container = tree.parent(id) ?? "";
  const ids = tree.children(container);
  return destinationAt(tree, container, ids, ids.indexOf(id) + 1, moving);
}

/**
 * Whether moving the block to the destination would leave everything where it is.
 * @param {Tree} tree
 * @param {readonly string[]} block
 * @param {Destination} to
 */
export function isInPlace(tree, block, to) {
  if (block.length === 0 || block.some((id) => tree.parent(id) !== to.in)) return false;
  const ids = tree.children(to.in);
  const index = gapIndex(without(ids, block), to);
  return block.every((id, offset) => ids[index + offset] === id);
}

/**
 * @param {readonly string[]} ids
 * @param {readonly string[]} block
 */
export function without(ids, block) {
  const leaving = new Set(block);
  return ids.filter((id) => !leaving.has(id));
}

/**
 * Sorts items as the board shows them: by list, then from the top.
 * @param {Tree} tree
 * @param {Iterable<string>} ids
 */
export function inBoardOrder(tree, ids) {
  /** @param {string} id */
  const position = (id) => indexIn(tree.children(tree.parent(id) ?? ""), id);
  return Array.from(ids, (id) => ({ id, path: tree.lineage(id).map(position).reverse() }))
    .sort((a, b) => {
      const fork = a.path.findIndex((step, depth) => step !== b.path[depth]);
      return fork < 0 ? -1 : a.path[fork] - (b.path[fork] ?? -1);
    })
    .map(({ id }) => id);
}

/**
 * @param {Destination | null | undefined} a
 * @param {Destination | null | undefined} b
 */
export function isSameDestination(a, b) {
  return a?.in === b?.in && a?.after === b?.after && a?.before === b?.before;
}

/**
 * Whether an item lies in a locked list. A locked list itself may be moved.
 * @param {Tree} tree
 * @param {string} id
 */
export function isLockedIn(tree, id) {
  const list = tree.listOf(id);
  return list !== undefined && list !== id && tree.item(list)?.locked === true;
}

/**
 * Where a new card goes when its place, such as a day, names no list.
 * @param {Tree} tree
 */
export function firstOpenList(tree) {
  return shownChildren(tree, BOARD).find((id) => {
    const { locked, template, accepts } = tree.item(id) ?? {};
    return !locked && !template && !accepts;
  });
}
