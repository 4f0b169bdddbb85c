/** @import { Tree } from "../model/tree.js" */
import { shownChildren } from "../model/places.js";
import { BOARD } from "../model/protocol.js";

/**
 * Works something out for each list, and keeps it until that list's contents change. So an event on
 * a large board costs a view only the lists that it touches.
 * @template Result
 * @param {(tree: Tree, cards: readonly string[]) => Result} compute
 * @returns {(tree: Tree) => Result[]} In the order of the lists.
 */
export function perList(compute) {
  /** @type {WeakMap<object, Result>} */
  const known = new WeakMap();
  return (tree) =>
    shownChildren(tree, BOARD).map((list) => {
      const revision = tree.revision(list);
      const result = known.get(revision) ?? compute(tree, shownChildren(tree, list));
      known.set(revision, result);
      return result;
    });
}

/**
 * @template Key, Value
 * @param {Map<Key, Value[]>} groups
 * @param {Key} key
 * @param {Value} value
 */
export function addTo(groups, key, value) {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

/**
 * Like `flat`, which is many times slower on long arrays.
 * @template Value
 * @param {(readonly Value[])[]} parts
 */
export function joined(parts) {
  return /** @type {Value[]} */ ([]).concat(...parts);
}
