// How items and places are named in notices, badges and announcements.

/** @import { Destination, OutsideItem } from "./protocol.js" */
/** @import { Tree } from "./tree.js" */
import { counted, shorten } from "../lib/text.js";
import { gapIndex, shownChildren, without } from "./places.js";
import { ARCHIVE, BOARD, CARD_TYPE } from "./protocol.js";

/**
 * @param {Tree} tree
 * @param {string} id
 */
export function titleOf(tree, id) {
  return tree.item(id)?.title || "Untitled";
}

/**
 * “Write the copy”, or 3 cards.
 * @param {Tree} tree
 * @param {readonly string[]} ids
 */
export function nameItems(tree, ids) {
  return ids.length === 1 ? `“${shorten(titleOf(tree, ids[0]), 48)}”` : counted(ids.length, "card");
}

/** @param {OutsideItem[]} outside */
export function nameOutside(outside) {
  const nouns = new Set(outside.map(({ mediaType }) => nounFor(mediaType)));
  const noun = nouns.size === 1 ? [...nouns][0] : "file";
  return outside.length === 1
    ? noun[0].toUpperCase() + noun.slice(1)
    : counted(outside.length, noun);
}

/** @param {string} mediaType */
function nounFor(mediaType) {
  if (mediaType === CARD_TYPE) return "card";
  if (mediaType === "text/uri-list") return "link";
  if (mediaType === "text/plain") return "text";
  return mediaType.startsWith("image/") ? "image" : "file";
}

/**
 * Done, position 2 of 3.
 * @param {Tree} tree
 * @param {Destination} to
 * @param {readonly string[]} moving
 */
export function namePlace(tree, to, moving) {
  if (to.in === ARCHIVE) return "the archive";
  const others = without(shownChildren(tree, to.in), moving);
  const position = `position ${gapIndex(others, to) + 1} of ${others.length + 1}`;
  if (to.in === BOARD) return position;
  const isCard = tree.item(to.in)?.kind === "card";
  return `${isCard ? `inside ${nameItems(tree, [to.in])}` : titleOf(tree, to.in)}, ${position}`;
}

/**
 * Ben moved “Write the copy” to Done. The tree shows the items where that person put them.
 * @param {Tree} tree
 * @param {ReadonlyMap<string, string>} movedBy Who moved each item.
 */
export function tellWhoMoved(tree, movedBy) {
  const ids = [...movedBy.keys()];
  const who = new Intl.ListFormat("en").format(new Set(movedBy.values()));
  const what = nameItems(tree, ids);
  const parent = tree.parent(ids[0]);
  if (!parent) return `${who} deleted what you were moving.`;
  if (tree.isArchived(ids[0])) return `${who} archived ${what}.`;
  if (parent === BOARD) return `${who} moved ${what}.`;
  return tree.item(parent)?.kind === "card"
    ? `${who} moved ${what} into ${nameItems(tree, [parent])}.`
    : `${who} moved ${what} to ${shorten(titleOf(tree, parent), 48)}.`;
}
