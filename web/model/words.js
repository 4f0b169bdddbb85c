// What sentences need to know about items and places, and the sentences that several views share.

/** @import { Destination, DropEdit, OutsideItem } from "./protocol.js" */
/** @import { Tree } from "./tree.js" */
import { formatNumber, t } from "../language/text.js";
import { shorten } from "../lib/text.js";
import { placeOfCard, placeOfEdit } from "./edit-words.js";
import { gapIndex, shownChildren, without } from "./places.js";
import { ARCHIVE, BOARD, CARD_TYPE } from "./protocol.js";

const LONGEST_TITLE = 48;
const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

/**
 * @param {Tree} tree
 * @param {string} id
 */
export function titleOf(tree, id) {
  return tree.item(id)?.title || t("common.untitled");
}

/**
 * The arguments of a sentence that names one item, or counts several.
 * @param {Tree} tree
 * @param {readonly string[]} ids
 */
export function aboutItems(tree, ids) {
  return { count: ids.length, title: shorten(titleOf(tree, ids[0]), LONGEST_TITLE) };
}

/**
 * Which sentence fits content from outside the window. A mixture is called files.
 * @param {OutsideItem[]} outside
 */
export function kindOfOutside(outside) {
  const kinds = new Set(outside.map(({ mediaType }) => kindOf(mediaType)));
  return kinds.size === 1 ? [...kinds][0] : "file";
}

/** @param {string} mediaType */
function kindOf(mediaType) {
  if (mediaType === CARD_TYPE) return "card";
  if (mediaType === "text/uri-list") return "link";
  if (mediaType === "text/plain") return "text";
  return mediaType.startsWith("image/") ? "image" : "file";
}

/**
 * The arguments of a sentence about a place. `kind` says which sentence fits it.
 * @param {Tree} tree
 * @param {Destination} to
 * @param {readonly string[]} moving
 * @param {DropEdit} [edit] That of a lane.
 */
export function aboutPlace(tree, to, moving, edit) {
  const kind = kindOfContainer(tree, to.in);
  const others = without(shownChildren(tree, to.in), moving);
  const [list, lane] = [titleOf(tree, to.in), placeOfEdit(tree, edit)];
  const title = lane ? t("place.inLane", { list, lane }) : list;
  const container = kind === "card" ? shorten(title, LONGEST_TITLE) : title;
  const position = gapIndex(others, to) + 1;
  return { kind, args: { container, position, total: others.length + 1 } };
}

/**
 * @param {Tree} tree
 * @param {string} id
 * @returns {"archive" | "board" | "card" | "list"}
 */
function kindOfContainer(tree, id) {
  if (id === ARCHIVE) return "archive";
  if (id === BOARD) return "board";
  return tree.item(id)?.kind === "card" ? "card" : "list";
}

/**
 * Dropped “Write the copy”: Done, position 2 of 3.
 * @param {Tree} tree
 * @param {readonly string[]} landed
 * @param {Destination | null} to
 * @param {DropEdit} [edit]
 */
export function tellOfDrop(tree, landed, to, edit) {
  const place = placeOfEdit(tree, edit) ?? "";
  if (!to) return t("drag.droppedOn", { ...aboutItems(tree, landed), place });
  const { kind, args } = aboutPlace(tree, to, landed, edit);
  return t(`drag.dropped.${kind}`, { ...aboutItems(tree, landed), ...args });
}

/**
 * Ben moved “Write the copy” to Done. The tree shows the items where those people put them. No
 * refusal can say this, since it is shown while the items are still held.
 * @param {Tree} tree
 * @param {ReadonlyMap<string, string>} movedBy Who moved each item.
 * @param {DropEdit} [edit] That of the lane or the day that this page's person aims at.
 */
export function tellWhoMoved(tree, movedBy, edit) {
  const ids = [...movedBy.keys()];
  const names = [...new Set(movedBy.values())];
  const parent = tree.parent(ids[0]);
  if (!parent) return t("race.deleted", { names });
  const kind = tree.isArchived(ids[0]) ? "archive" : kindOfContainer(tree, parent);
  const card = kind === "list" ? tree.item(ids[0]) : undefined;
  const list = shorten(titleOf(tree, parent), LONGEST_TITLE);
  const lane = card && edit && placeOfCard(tree, card, edit);
  const container = lane ? t("place.inLane", { list, lane }) : list;
  return t(`race.moved.${kind}`, { names, container, ...aboutItems(tree, ids) });
}

/** @param {number} bytes */
export function fileSize(bytes) {
  if (bytes < 1_000) return t("size.bytes", { size: bytes });
  if (bytes < 999_500) return t("size.kilobytes", { size: Math.round(bytes / 1_000) });
  return t("size.megabytes", { size: formatNumber(bytes / 1_000_000, ONE_DECIMAL) });
}
