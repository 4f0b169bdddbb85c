/** @import { Destination, Fields, Item } from "../model/protocol.js" */
/** @import { Tree } from "../model/tree.js" */
import { BOARD } from "../model/protocol.js";

const RESTORED = /** @type {const} */ ([
  "title",
  "description",
  "done",
  "due",
  "labels",
  "assignees",
  "url",
  "custom",
  "cover",
  "coverColor",
]);

/**
 * What would make a card as it was, as far as that can still be.
 * @param {Tree} then
 * @param {Tree} now
 * @param {string} id
 * @returns {{fields: Fields, to?: Destination, differences: ("place" | typeof RESTORED[number])[]}}
 */
export function planRestoring(then, now, id) {
  const [old, present] = [then.item(id), now.item(id)];
  if (!old || !present) return { fields: {}, differences: [] };
  const hasCover = !old.cover || present.files?.some((file) => file.id === old.cover);
  const names = RESTORED.filter((name) => name !== "cover" || hasCover);
  const changed = names.filter((name) => spell(old, name) !== spell(present, name));
  const to = oldPlace(then, now, id);
  // A list's effects come before a drop's own edit, so naming every field keeps them from undoing it.
  const fields = Object.fromEntries(
    (to ? names : changed).map((name) => [name, old[name] ?? null]),
  );
  return { fields, to, differences: to ? ["place", ...changed] : changed };
}

/**
 * A field's value as text that is the same for equal values. Sets and custom fields have no order.
 * @param {Item} card
 * @param {typeof RESTORED[number]} name
 */
function spell(card, name) {
  const value = card[name] || "";
  if (typeof value !== "object") return String(value);
  const parts = Array.isArray(value) ? value : Object.entries(value);
  return String(parts.map((part) => JSON.stringify(part)).sort());
}

/**
 * Nothing if it is in that container now, or if the container has left the board and it has not.
 * @param {Tree} then
 * @param {Tree} now
 * @param {string} id
 * @returns {Destination | undefined}
 */
function oldPlace(then, now, id) {
  const container = then.parent(id) ?? "";
  if (now.lineage(container).at(-1) !== BOARD) {
    const [first] = now.children(BOARD);
    return first && now.isArchived(id) ? { in: first } : undefined;
  }
  if (now.parent(id) === container) return undefined;
  const siblings = then.children(container);
  const before = siblings.slice(0, siblings.indexOf(id));
  return {
    in: container,
    after: before.findLast((card) => now.parent(card) === container) ?? null,
  };
}
