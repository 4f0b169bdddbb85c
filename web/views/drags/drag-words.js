/** @import { Destination, DropEdit } from "../../model/protocol.js" */
/** @import { Tree } from "../../model/tree.js" */
import { t } from "../../language/text.js";
import { shorten } from "../../lib/text.js";
import { placeOfEdit, tellOfEffects } from "../../model/edit-words.js";
import { titleOf } from "../../model/words.js";

/** @typedef {{place?: string, effects?: string}} DragWords */

const LONGEST_TITLE = 32;

/**
 * What is written under a drag: "→ Fri 5 March", and "will mark done, and assign Ana".
 * @param {Tree} tree
 * @param {{to?: Destination | null, edit?: DropEdit, effects?: DropEdit}} drag With `to`, the
 *   words name its list too.
 * @param {string} dropper
 * @returns {DragWords}
 */
export function dragWords(tree, { to, edit, effects }, dropper) {
  const list =
    to && tree.item(to.in)?.kind === "list" && shorten(titleOf(tree, to.in), LONGEST_TITLE);
  const lane = placeOfEdit(tree, edit);
  const place = list && lane ? t("place.inLane", { list, lane }) : list || lane;
  return {
    place: place && t("place.arrow", { place }),
    effects: tellOfEffects(tree, effects, dropper),
  };
}
