// What follows from the `votes` of cards.

/** @import { Tree } from "./tree.js" */
import { BOARD } from "./protocol.js";

/**
 * The cards that have dots, among an item and all under it.
 * @param {Tree} tree
 * @param {string} [id]
 * @param {string[]} [found]
 */
export function votedCards(tree, id = BOARD, found = []) {
  if (tree.item(id)?.votes) found.push(id);
  for (const child of tree.children(id)) votedCards(tree, child, found);
  return found;
}

/**
 * The dots on an item and on all under it, so that grouping notes adds up their votes.
 * @param {Tree} tree
 * @param {string} id
 * @param {string} [person] Counts only theirs.
 */
export function countVotes(tree, id, person) {
  return votedCards(tree, id)
    .flatMap((card) => Object.entries(tree.item(card)?.votes ?? {}))
    .reduce(
      (sum, [voter, dots]) => (person === undefined || voter === person ? sum + dots : sum),
      0,
    );
}
