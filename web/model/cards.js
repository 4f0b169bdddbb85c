// What follows from a card's fields and children.

import { lookUp, t } from "../language/text.js";
/** @import { Item } from "./protocol.js" */
/** @import { Tree } from "./tree.js" */
import { ARCHIVE, BOARD, LABELS, PEOPLE } from "./protocol.js";

/** @typedef {"labels" | "assignees"} TagSet */

/** Labels and people are both tags: items of a root, which a card holds by id. */
export const TAG_SETS = {
  labels: { root: LABELS, kind: "label" },
  assignees: { root: PEOPLE, kind: "person" },
};

export const TAG_COLORS = [
  "green",
  "yellow",
  "orange",
  "red",
  "purple",
  "blue",
  "sky",
  "lime",
  "pink",
  "black",
];

/**
 * The tags of a card that still exist, in the board's order.
 * @param {Tree} tree
 * @param {Item} card
 * @param {TagSet} set
 */
export function tagsOf(tree, card, set) {
  const held = card[set];
  return held ? tree.children(TAG_SETS[set].root).filter((id) => held.includes(id)) : [];
}

/**
 * @param {Tree} tree
 * @param {string} id
 */
export function subcardProgress(tree, id) {
  const subcards = tree
    .children(id)
    .map((child) => tree.item(child))
    .filter((item) => item?.kind === "card");
  return { done: subcards.filter((item) => item?.done).length, total: subcards.length };
}

/**
 * Every card and subcard under an item, each in front of its own subcards.
 * @param {Tree} tree
 * @param {string} container
 * @returns {string[]}
 */
export function cardsUnder(tree, container) {
  return tree.children(container).flatMap((id) => {
    const inner = cardsUnder(tree, id);
    return tree.item(id)?.kind === "card" ? [id, ...inner] : inner;
  });
}

/**
 * The card that `#42` names, on the board or in its archive.
 * @param {Tree} tree
 * @param {number} number
 */
export function cardWithNumber(tree, number) {
  const all = [BOARD, ARCHIVE].flatMap((root) => cardsUnder(tree, root));
  return all.find((id) => tree.item(id)?.number === number);
}

/**
 * `#42`, or nothing until the server has numbered the card. It is the same in every language.
 * @param {Item | undefined} card
 */
export function shownNumber(card) {
  return card?.number === undefined ? "" : `#${card.number}`;
}

/**
 * The 42 of `#42`.
 * @param {string} text
 */
export function numberIn(text) {
  return /^#\d{1,15}$/.test(text) ? Number(text.slice(1)) : undefined;
}

/** @param {Item} card */
export function coverOf({ cover, files }) {
  return files?.find(({ id }) => id === cover);
}

/**
 * An unnamed label goes by its colour.
 * @param {Item | undefined} tag
 */
export function tagName(tag) {
  return tag?.title || (tag?.color ? colorName(tag.color) : t("tags.unnamed"));
}

/** @param {string} color */
export function colorName(color) {
  return lookUp(`color.${color}`) ?? color.replace("_", " ");
}

/**
 * Whether every browser shows images of this type, and none can run a script from one.
 * @param {string} mediaType
 */
export function isShowableImage(mediaType) {
  return /^image\/(png|jpeg|gif|webp|avif|bmp)$/i.test(mediaType);
}
