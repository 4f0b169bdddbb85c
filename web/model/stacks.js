/** @import { Tree } from "./tree.js" */
import { BOARD } from "./protocol.js";

/**
 * Whether a card shows its subcards on its face. One that does not say does as the board says.
 * @param {Tree} tree
 * @param {string} card
 */
export function showsStack(tree, card) {
  return (tree.item(card)?.stack ?? tree.item(BOARD)?.stack) === true;
}
