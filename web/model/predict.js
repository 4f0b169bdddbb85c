/** @import { Destination, Drop, DropEdit, DropItem, Intent, Item, Vote } from "./protocol.js" */
/** @import { Tree } from "./tree.js" */
import { gapIndex, without } from "./places.js";
import { ARCHIVE, editedIds, LABELS, landedId, PEOPLE, VIEWS } from "./protocol.js";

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
  if (op.kind === "vote") return predictVote(tree, op);
  if ("item" in op && op.kind !== "edit") return [op.item];
  return op.kind === "edit" ? applyEdit(tree, editedIds(op), op) : [];
}

/**
 * @param {Tree} tree
 * @param {string[]} ids
 * @param {DropEdit} edit
 * @returns {string[]} Those that exist.
 */
function applyEdit(tree, ids, edit) {
  return ids.filter((id) => {
    const item = tree.item(id);
    if (item) tree.apply({ put: id, fields: editedFields(item, edit) });
    return item;
  });
}

/**
 * The fields that an edit writes in an item. `null` clears one.
 * @param {Item} item
 * @param {DropEdit} edit
 */
export function editedFields(item, { fields: given, add = {}, remove = {}, merge = {} }) {
  const fields = { ...given };
  for (const set of /** @type {const} */ (["labels", "assignees"])) {
    if (!add[set] && !remove[set]) continue;
    const all = new Set([...(item[set] ?? []), ...(add[set] ?? [])]);
    fields[set] = unlessEmpty(without([...all], remove[set] ?? []));
  }
  if (remove.files) {
    fields.files = unlessEmpty((item.files ?? []).filter(({ id }) => !remove.files?.includes(id)));
  }
  if (merge.custom) fields.custom = merged(item.custom, merge.custom);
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
 * @template Value
 * @param {Record<string, Value> | undefined} record
 * @param {Record<string, Value | null>} changes `null` removes a name.
 * @returns {Record<string, Value> | null}
 */
function merged(record, changes) {
  const entries = Object.entries({ ...record, ...changes }).flatMap(([name, value]) =>
    value === null ? [] : [[name, value]],
  );
  return entries.length > 0 ? Object.fromEntries(entries) : null;
}

/**
 * @param {Tree} tree
 * @param {Vote} vote
 */
function predictVote(tree, { person, on, off }) {
  /** @type {(id: string | undefined, step: number) => string[]} */
  const count = (id, step) => {
    const card = id && tree.item(id);
    if (!card) return [];
    const dots = (new Map(Object.entries(card.votes ?? {})).get(person) ?? 0) + step;
    const votes = merged(card.votes, { [person]: dots > 0 ? dots : null });
    tree.apply({ put: id, fields: { votes } });
    return [id];
  };
  return [...count(off, -1), ...count(on, 1)];
}

/**
 * @param {Tree} tree
 * @param {Drop} drop
 */
function predictDrop(tree, { items, to, edit }) {
  const landed = to ? place(tree, items, to) : items.map(landedId);
  if (!edit) return landed;
  const cards = landed.filter((id) => tree.item(id)?.kind !== "placeholder");
  applyEdit(tree, cards, edit);
  return landed.filter((id) => tree.item(id));
}

/**
 * @param {Tree} tree
 * @param {DropItem[]} items
 * @param {Destination} to
 */
function place(tree, items, to) {
  if (![ARCHIVE, LABELS, PEOPLE, VIEWS].includes(to.in) && !tree.item(to.in)) return [];
  const moved = new Set(items.flatMap((item) => ("move" in item ? item.move : [])));
  const block = [];
  for (const item of items) {
    const fields = createdFields(tree, item);
    const id = landedId(item);
    // What exists already was made by this very op, whose result is still on its way.
    if (fields && !tree.item(id)) {
      tree.apply({ put: id, fields });
      block.push(id);
    } else if ("move" in item && movesByItself(tree, id, moved, to)) {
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
 * @param {ReadonlySet<string>} moved
 * @param {Destination} to
 */
function movesByItself(tree, id, moved, to) {
  if (!tree.item(id) || tree.lineage(to.in).includes(id)) return false;
  const above = tree.lineage(id).slice(1);
  return !above.some((other) => moved.has(other));
}

/**
 * @param {Tree} tree
 * @param {DropItem} item
 * @returns {Item | undefined}
 */
function createdFields(tree, item) {
  if ("new" in item) return item.fields;
  if ("copy" in item) {
    const original = tree.item(item.copy);
    if (!original) return undefined;
    const { number: _n, comments: _c, votes: _v, repeat: _r, ...copied } = original;
    return copied;
  }
  if ("move" in item) return undefined;
  return { kind: "placeholder", title: item.name, mediaType: item.mediaType, size: item.size };
}
