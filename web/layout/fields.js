// Custom fields, for the views that group and sort by them.

/** @import { DropEdit, Item } from "../model/protocol.js" */
/** @import { Tree } from "../model/tree.js" */
import { addTo, perList } from "./per-list.js";

/** @typedef {string | number} SortKey */

const FIELD = "field:";
/** An imported board can have thousands of names. The least used get no column and no lanes. */
const MOST_FIELDS = 24;
const { compare } = new Intl.Collator(undefined, { numeric: true });

/** For each list, the values that its cards have in each field. */
export const fieldValues = perList((tree, cards) => {
  /** @type {Map<string, string[]>} */
  const values = new Map();
  for (const id of cards) {
    const custom = tree.item(id)?.custom;
    if (custom) for (const [name, value] of Object.entries(custom)) addTo(values, name, value);
  }
  return values;
});

/**
 * The names of the custom fields in use, in alphabetical order.
 * @param {Tree} tree
 */
export function fieldNames(tree) {
  /** @type {Map<string, number>} */
  const uses = new Map();
  for (const list of fieldValues(tree))
    for (const [name, { length }] of list) uses.set(name, (uses.get(name) ?? 0) + length);
  const byUse = [...uses].sort(([, a], [, b]) => b - a).map(([name]) => name);
  return byUse.slice(0, MOST_FIELDS).sort(compare);
}

/**
 * How the address names a custom field.
 * @param {string} name
 */
export function fieldSetting(name) {
  return FIELD + name;
}

/**
 * The custom field that a setting names, if it names one.
 * @param {string | undefined} setting
 */
export function fieldIn(setting) {
  return (setting?.startsWith(FIELD) && setting.slice(FIELD.length)) || undefined;
}

/**
 * Empty if the card has none.
 * @param {Item | undefined} card
 * @param {string} name
 */
export function customValue(card, name) {
  return (card?.custom && Object.hasOwn(card.custom, name) && card.custom[name]) || "";
}

/**
 * @param {string} name
 * @param {string} value Empty, to clear it.
 * @returns {DropEdit}
 */
export function settingField(name, value) {
  return { merge: { custom: { [name]: value || null } } };
}

/**
 * A field is text, but -2 and 1.25 should sort as numbers.
 * @param {string} value
 * @returns {SortKey}
 */
export function sortKeyOf(value) {
  return /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value;
}

/**
 * Numbers come before text.
 * @param {SortKey} a
 * @param {SortKey} b
 */
export function compareKeys(a, b) {
  if (a === b) return 0;
  if (typeof a === "number") return typeof b === "number" ? a - b : -1;
  return typeof b === "number" ? 1 : compare(a, b);
}
