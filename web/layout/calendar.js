// The calendar: a cell for each day, and a tray for the cards without a date.

/** @import { DropEdit, Item } from "../model/protocol.js" */
/** @import { Tree } from "../model/tree.js" */
/** @import { Arrangement, Cell } from "./layout.js" */
import { indexIn } from "../lib/index-in.js";
import { joinDue, splitDue } from "../model/dates.js";
import { addDays } from "../model/periods.js";
import { cardsOf } from "./fields.js";

export const TRAY_CELL = "tray";
const DAY = "day:";

/** @type {WeakMap<Item, {day: string, time: string}>} */
const moments = new WeakMap();

/** @param {string} day */
export function dayKey(day) {
  return DAY + day;
}

/** @param {string | undefined} key */
export function dayOfKey(key) {
  return key?.startsWith(DAY) ? key.slice(DAY.length) : undefined;
}

/**
 * The edit that makes a card due on a day, at the time that it has. Nothing, if it is already.
 * @param {Item} card
 * @param {string} day Empty for no date.
 * @returns {DropEdit | undefined}
 */
export function dueOn(card, day) {
  const moment = momentOf(card);
  return moment.day === day ? undefined : { fields: { due: joinDue(day, moment.time) } };
}

/**
 * @param {string[]} days
 * @param {string} home The day to which a step out of the tray leads.
 * @returns {Arrangement}
 */
export function arrangeCalendar(days, home) {
  const steps = days.map((day) => {
    const [previous, next, above, below] = [-1, 1, -7, 7].map((step) => dayKey(addDays(day, step)));
    return { previous, next, above, below, aside: TRAY_CELL };
  });
  return (tree, filter) => {
    const cards = withDatedSubcards(tree, cardsOf(tree));
    /** @type {(a: string, b: string) => number} */
    const byPlace = (a, b) => indexIn(cards, a) - indexIn(cards, b);
    /** @type {(a: string, b: string) => number} */
    const byTime = (a, b) => {
      const [first, second] = [momentOf(tree.item(a)).time, momentOf(tree.item(b)).time];
      return first === second ? 0 : first < second ? -1 : 1;
    };
    /** @type {(a: string, b: string) => number} */
    const order = (a, b) => byTime(a, b) || byPlace(a, b);

    const cells = days.map((day, index) => ({ ...cellOf(day), ...steps[index], order }));
    const tray = { ...cellOf(""), order: byPlace, previous: dayKey(home), aside: dayKey(home) };
    /** @type {Map<string, {items: string[], total: number}>} */
    const byDay = new Map(days.map((day, index) => [day, cells[index]]));
    byDay.set("", tray);
    for (const id of cards) {
      const cell = byDay.get(momentOf(tree.item(id)).day);
      if (!cell) continue;
      cell.total++;
      if (!filter || filter(id)) cell.items.push(id);
    }
    for (const { items } of cells) items.sort(byTime);
    return [...cells, tray];
  };
}

/**
 * @param {string} day Empty for the tray.
 * @returns {Cell & {items: string[]}}
 */
function cellOf(day) {
  return {
    key: day ? dayKey(day) : TRAY_CELL,
    kind: "cards",
    items: [],
    total: 0,
    drop: { editOf: (card) => dueOn(card, day) },
    admits: (card) => momentOf(card).day === day,
  };
}

/**
 * A subcard with a date is a deadline too. Those without one would only flood the tray.
 * @param {Tree} tree
 * @param {string[]} cards
 */
function withDatedSubcards(tree, cards) {
  /** @type {string[]} */
  const all = [];
  /** @param {string} id */
  const addUnder = (id) => {
    for (const child of tree.children(id)) {
      if (tree.item(child)?.due) all.push(child);
      addUnder(child);
    }
  };
  for (const id of cards) {
    all.push(id);
    addUnder(id);
  }
  return all;
}

/**
 * The day and time at which a card is due here. Parsing thousands of them anew for each event
 * would drop frames.
 * @param {Item | undefined} card
 */
export function momentOf(card) {
  if (!card?.due) return { day: "", time: "" };
  const moment = moments.get(card) ?? splitDue(card.due);
  moments.set(card, moment);
  return moment;
}
