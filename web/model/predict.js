/** @import { Destination, Drop, DropItem, Edit, Fields, Intent, Item } from "./protocol.js" */
/** @import { Tree } from "./tree.js" */
import { gapIndex, without } from "./places.js";
import { ARCHIVE, LABELS, landedId, PEOPLE } from "./protocol.js";

/**
 * Applies an unconfirmed op to a tree, as if the server will accept it. It checks none of the
 * rules, since the server's answer replaces the prediction. Tests/Vectors/predictions.json holds
 * this and the Swift client to the same results.
 * @param {Tree} tree
 * @param {Intent} op
 * @returns {string[]} The items that now wait for the server.
 */
export function predict(tree, op) {
  if (op.kind === "drop") return predictDrop(tree, op);
  if (op.kind === "delete") tree.apply({ remove: op.items });
  if (op.kind === "comment" || op.kind === "uncomment") return [op.item];
  if (op.kind !== "edit") return [];
  const item = tree.item(op.item);
  if (!item) return [];
  tree.apply({ put: op.item, fields: { ...op.fields, ...editedSets(item, op) } });
  return [op.item];
}

/**
 * @param {Item} item
 * @param {Edit} edit
 */
function editedSets(item, { add = {}, remove = {} }) {
  /** @type {Fields} */
  const fields = {};
  for (const set of /** @type {const} */ (["labels", "assignees"])) {
    if (!add[set] && !remove[set]) continue;
    const all = new Set([...(item[set] ?? []), ...(add[set] ?? [])]);
    fields[set] = unlessEmpty(without([...all], remove[set] ?? []));
  }
  if (remove.files) {
    fields.files = unlessEmpty((item.files ?? []).filter(({ id }) => !remove.files?.includes(id)));
  }
  return fields;
}

/**
 * The server removes a set that has been emptied.
 * @template T
 * @param {T[]} members
 */
function unlessEmpty(members) {
  return members.length > 0 ? members : null;
}

/**
 * @param {Tree} tree
 * @param {Drop} drop
 */
function predictDrop(tree, { items, to }) {
  if (![ARCHIVE, LABELS, PEOPLE].includes(to.in) && !tree.item(to.in)) return [];
  const block = [];
  for (const item of items) {
    const fields = createdFields(tree, item);
    const id = landedId(item);
    // What exists already was made by this very op, whose result is still on its way.
    if (fields && !tree.item(id)) {
      tree.apply({ put: id, fields });
      block.push(id);
    } else if ("move" in item && movesByItself(tree, id, items, to)) {
      block.push(id);
    }
  }
  const others = without(tree.children(to.in), block);
  tree.apply({ place: block, in: to.in, after: others[gapIndex(others, to) - 1] ?? null });
  return block;
}

/**
 * @param {Tree} tree
 * @param {string} id
 * @param {DropItem[]} items
 * @param {Destination} to
 */
function movesByItself(tree, id, items, to) {
  if (!tree.item(id) || tree.lineage(to.in).includes(id)) return false;
  const above = tree.lineage(id).slice(1);
  return !items.some((other) => "move" in other && above.includes(other.move));
}

/**
 * @param {Tree} tree
 * @param {DropItem} item
 * @returns {Item | undefined}
 */
function createdFields(tree, item) {
  if ("new" in item) return item.fields;
  if ("copy" in item) return tree.item(item.copy);
  if ("move" in item) return undefined;
  return { kind: "placeholder", title: item.name, mediaType: item.mediaType, size: item.size };
}
