// Swimlanes: a row for each person, label or value of a custom field, and in it a cell for each list.

/** @import { TagSet } from "../model/cards.js" */
/** @import { DropEdit, Item } from "../model/protocol.js" */
/** @import { Tree } from "../model/tree.js" */
/** @import { Arrangement, Cell, Place } from "./layout.js" */
import { t } from "../language/text.js";
import { ChangeDetector } from "../lib/change-detector.js";
import { digest } from "../lib/ids.js";
import { TAG_SETS } from "../model/cards.js";
import { shownChildren } from "../model/places.js";
import { BOARD } from "../model/protocol.js";
import {
  compareKeys,
  customValue,
  fieldIn,
  fieldValues,
  settingField,
  sortKeyOf,
} from "./fields.js";
import { addTo, joined, perList } from "./per-list.js";

/**
 * A tag's id or a field's value. It is empty for the cards that have none, and `null` for those
 * whose value has no lane of its own.
 * @typedef {string | null} LaneValue
 */
/** @typedef {Cell & {lane: {key: string, value: LaneValue}}} LaneCell */
/**
 * @typedef {object} Grouping
 * @property {string[]} values In the order of their lanes.
 * @property {(card: Item) => readonly string[]} valuesOf
 * @property {(value: string, leaving: string[]) => DropEdit} edit
 */

/** A field can have another value on every card, and each lane costs a cell for each list. */
const MOST_CELLS = 4_000;
const LANES_ALWAYS_ALLOWED = 20;

/**
 * @param {string} by `person`, `label`, or a custom field's setting.
 * @returns {Arrangement}
 */
export function arrangeLanes(by) {
  const field = fieldIn(by);
  const inputs = new ChangeDetector();
  /** @type {ReturnType<typeof makeLanes>} */
  let lanes;
  return (tree, filter) => {
    const grouping = field
      ? byField(tree, field)
      : byTag(tree, by === "label" ? "labels" : "assignees");
    const lists = shownChildren(tree, BOARD);
    if (inputs.changed(lists, JSON.stringify(grouping.values)))
      lanes = makeLanes(lists, by, grouping);
    const groups = lanes.groups(tree);
    return lanes.cells.map((cell, index) => {
      const all = groups[index % lists.length].get(cell.lane.value) ?? cell.items;
      return { ...cell, items: filter ? all.filter((id) => filter(id)) : all, total: all.length };
    });
  };
}

/**
 * @param {Tree} tree
 * @param {TagSet} set
 * @returns {Grouping}
 */
function byTag(tree, set) {
  const values = [...tree.children(TAG_SETS[set].root)];
  const known = new Set(values);
  return {
    values,
    valuesOf: (card) => card[set]?.filter((id) => known.has(id)) ?? [],
    edit: (value, leaving) => ({
      ...(value && { add: { [set]: [value] } }),
      ...(leaving.length > 0 && { remove: { [set]: leaving } }),
    }),
  };
}

/**
 * @param {Tree} tree
 * @param {string} name
 * @returns {Grouping}
 */
function byField(tree, name) {
  const values = new Set(joined(fieldValues(tree).map((list) => list.get(name) ?? [])));
  values.delete("");
  const keyed = Array.from(values, (value) => ({ value, key: sortKeyOf(value) }));
  return {
    values: keyed.sort((a, b) => compareKeys(a.key, b.key)).map(({ value }) => value),
    valuesOf: (card) => (customValue(card, name) ? [customValue(card, name)] : []),
    edit: (value) => settingField(name, value),
  };
}

/**
 * The cells, lane by lane and still empty, and what sorts each list's cards into the lanes.
 * @param {readonly string[]} lists
 * @param {string} by
 * @param {Grouping} grouping
 */
function makeLanes(lists, by, grouping) {
  const most = Math.max(LANES_ALWAYS_ALLOWED, Math.floor(MOST_CELLS / lists.length));
  /** @type {LaneValue[]} */
  const values = [
    ...grouping.values.slice(0, most),
    ...(grouping.values.length > most ? [null] : []),
    "",
  ];
  const rows = new Set(values);
  /** @type {(card: Item) => readonly LaneValue[]} */
  const lanesOf = (card) => {
    const own = grouping.valuesOf(card);
    if (own.length === 0) return [""];
    return own.every((value) => rows.has(value))
      ? own
      : [...new Set(own.map((value) => (rows.has(value) ? value : null)))];
  };

  // A key is the same on everyone's screen, and short enough to send as a pointer's anchor.
  const lanes = values.map((value) => ({
    key: `lane:${digest(JSON.stringify([by, value]))}`,
    value,
  }));
  /** @type {(row: number, column: number) => string | undefined} */
  const keyAt = (row, column) =>
    lanes[row] && lists[column] && `${lanes[row].key}:${lists[column]}`;
  const grid = lanes.map((lane, row) => {
    const admits = (/** @type {Item} */ card) => lanesOf(card).includes(lane.value);
    const editOf = editInto(lane.value, grouping, admits);
    return lists.map((list, column) => ({
      key: `${lane.key}:${list}`,
      kind: /** @type {const} */ ("cards"),
      lane,
      items: /** @type {string[]} */ ([]),
      total: 0,
      drop: {
        to: { in: list },
        editOf,
        refusal: lane.value === null ? t("lanes.othersRefusal") : undefined,
      },
      admits,
      previous: keyAt(row, column - 1),
      next: keyAt(row, column + 1),
      above: keyAt(row - 1, column),
      below: keyAt(row + 1, column),
    }));
  });

  const groups = perList((tree, cards) => {
    /** @type {Map<LaneValue, string[]>} */
    const byLane = new Map();
    for (const id of cards)
      for (const value of lanesOf(tree.item(id) ?? { kind: "card" })) addTo(byLane, value, id);
    return byLane;
  });
  return { cells: /** @type {LaneCell[]} */ (grid.flat()), groups };
}

/**
 * A card leaves the lane that it was lifted from, and stays in any others. One that came along in
 * a selection leaves its first lane. The lane of cards without a value takes all values away.
 * @param {LaneValue} value
 * @param {Grouping} grouping
 * @param {(card: Item) => boolean} admits
 * @returns {Place["editOf"]}
 */
function editInto(value, { valuesOf, edit }, admits) {
  return (card, from) => {
    const own = [...valuesOf(card)];
    const origin = /** @type {Partial<LaneCell> | undefined} */ (from)?.lane?.value;
    const isFromOther = origin && origin !== value && own.includes(origin);
    if (value === null || (admits(card) && !isFromOther)) return undefined;
    if (value === "") return edit(value, own);
    // A subcard that is lifted out of the open card comes from no lane, and so leaves none.
    return edit(value, isFromOther ? [origin] : own.slice(0, origin === undefined ? 0 : 1));
  };
}
