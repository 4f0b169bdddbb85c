// Words for what a drop changes in its cards: where it puts them, and what the lists will do.

/** @import { DropEdit, Item } from "./protocol.js" */
/** @import { Tree } from "./tree.js" */
import { formatSeries, t } from "../language/text.js";
import { shorten } from "../lib/text.js";
import { tagName, tagsOf } from "./cards.js";
import { formatDay, splitDue } from "./dates.js";

const LONGEST_NAME = 32;
const SETS = /** @type {const} */ (["labels", "assignees"]);

/**
 * The lane or the day that a drop's edit stands for, such as "Ben" or "Fri 5 March".
 * @param {Tree} tree
 * @param {DropEdit | undefined} edit
 */
export function placeOfEdit(tree, { fields = {}, add = {}, remove = {}, merge = {} } = {}) {
  const names = [
    fields.due !== undefined && nameDay(fields.due),
    fields.done !== undefined && t(fields.done ? "place.done" : "place.notDone"),
    ...SETS.map((set) => (add[set] || remove[set]) && nameTags(tree, set, add[set] ?? [])),
    ...Object.entries(merge.custom ?? {}).map(([name, value]) => nameValue(name, value)),
  ].flatMap((name) => name || []);
  return names.length > 1 ? formatSeries(names) : names.at(0);
}

/**
 * The lane or the day that a card is in now, in the view that an edit comes from.
 * @param {Tree} tree
 * @param {Item} card
 * @param {DropEdit} edit
 */
export function placeOfCard(tree, card, { fields = {}, add = {}, remove = {}, merge = {} }) {
  if (fields.due !== undefined) return nameDay(card.due);
  const set = SETS.find((name) => add[name] || remove[name]);
  if (set) return nameTags(tree, set, tagsOf(tree, card, set));
  const [name] = Object.keys(merge.custom ?? {});
  return name && nameValue(name, new Map(Object.entries(card.custom ?? {})).get(name));
}

/**
 * "will mark done, and assign Ana".
 * @param {Tree} tree
 * @param {DropEdit | undefined} effects A proposal's.
 * @param {string} dropper The name that `$me` stands for.
 */
export function tellOfEffects(tree, effects, dropper) {
  const actions = effects ? actionsOf(tree, effects, dropper) : [];
  const last = actions.pop();
  if (!last) return undefined;
  return actions.length > 0
    ? t("effect.several", { actions: formatSeries(actions), last })
    : t("effect.one", { action: last });
}

/**
 * @param {Tree} tree
 * @param {DropEdit} effects
 * @param {string} dropper
 */
function actionsOf(tree, { fields = {}, add = {}, remove = {}, merge = {} }, dropper) {
  const { done, due, labels, assignees, ...others } = fields;
  const replaced = { labels, assignees };
  /** @param {string[] | null | undefined} ids */
  const namesOf = (ids) =>
    (ids ?? [])
      .filter((id) => id === "$me" || tree.item(id))
      .map((id) => shorten(id === "$me" ? dropper : tagName(tree.item(id)), LONGEST_NAME));
  return [
    done !== undefined && t(done ? "effect.done" : "effect.notDone"),
    ...SETS.flatMap((set) => {
      const [added, removed] = [namesOf(add[set] ?? replaced[set]), namesOf(remove[set])];
      return [
        replaced[set] === null && t(`effect.${set}.clear`),
        removed.length > 0 && t(`effect.${set}.remove`, { names: removed }),
        added.length > 0 && t(`effect.${set}.add`, { names: added }),
      ];
    }),
    due !== undefined && tellOfDue(due),
    ...Object.entries(merge.custom ?? {}).map(([field, value]) => {
      const name = shorten(field, LONGEST_NAME);
      if (value === null) return t("effect.field.clear", { name });
      return t("effect.field.set", { name, value: shorten(value, LONGEST_NAME) });
    }),
    Object.keys(others).length > 0 && t("effect.other"),
  ].flatMap((action) => action || []);
}

/** @param {string | null} due */
function tellOfDue(due) {
  if (!due) return t("effect.due.clear");
  if (!due.startsWith("+")) return t("effect.due.on", { day: nameDay(due) });
  const count = Number(due);
  return count === 0 ? t("effect.due.today") : t("effect.due.ahead", { count });
}

/** @param {string | null | undefined} due */
function nameDay(due) {
  return due ? formatDay(splitDue(due).day) : t("place.noDate");
}

/**
 * @param {Tree} tree
 * @param {"labels" | "assignees"} set
 * @param {string[]} ids
 */
export function nameTags(tree, set, ids) {
  if (ids.length === 0) return t(`place.without.${set}`);
  return formatSeries(ids.map((id) => shorten(tagName(tree.item(id)), LONGEST_NAME)));
}

/**
 * @param {string} field
 * @param {string | null | undefined} value
 */
export function nameValue(field, value) {
  const name = shorten(field, LONGEST_NAME);
  if (!value) return t("place.noValue", { name });
  return t("place.value", { name, value: shorten(value, LONGEST_NAME) });
}
