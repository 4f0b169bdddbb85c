/** @type {WeakMap<readonly string[], Map<string, number>>} */
const indexes = new WeakMap();

/**
 * Like `ids.indexOf(id)`, but in constant time after the first call. The array must never change.
 * @param {readonly string[]} ids
 * @param {string} id
 */
export function indexIn(ids, id) {
  let index = indexes.get(ids);
  if (!index) {
    index = new Map();
    for (let place = 0; place < ids.length; place++) index.set(ids[place], place);
    indexes.set(ids, index);
  }
  return index.get(id) ?? -1;
}
