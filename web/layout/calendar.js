// The calendar: a cell for each day, and a tray for the cards without a date.

/** @import { DropEdit, Item } from "../model/protocol.js" */
/** @import { Tree } from "../model/tree.js" */
/** @import { Arrangement, Cell } from "./layout.js" */
import { indexIn } from "../lib/index-in.js";
import { joinDue, splitDue } from "../model/dates.js";
import { addDays } from "../model/periods.js";
import { addTo, joined, perList } from "./per-list.js";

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
    const lists = agendas(tree);
    /** @param {string} id */
    const placeOf = (id) => {
      const list = lists.findIndex(({ cards }) => indexIn(cards, id) >= 0);
      return { list, index: list < 0 ? 0 : indexIn(lists[list].cards, id) };
    };
    /** @type {(a: string, b: string) => number} */
    const byPlace = (a, b) => {
      const [first, second] = [placeOf(a), placeOf(b)];
      return first.list - second.list || first.index - second.index;
    };
    /** @type {(a: string, b: string) => number} */
    const order = (a, b) => byTime(momentOf(tree.item(a)), momentOf(tree.item(b))) || byPlace(a, b);
    /** @param {string} day */
    const filled = (day) => {
      const timed = joined(lists.map(({ timed }) => timed.get(day) ?? [])).sort(byTime);
      const all = joined([
        ...lists.map(({ allDay }) => allDay.get(day) ?? []),
        timed.map(({ id }) => id),
      ]);
      return {
        ...cellOf(day),
        items: filter ? all.filter((id) => filter(id)) : all,
        total: all.length,
      };
    };
    return [
      ...days.map((day, index) => ({ ...filled(day), ...steps[index], order })),
      { ...filled(""), order: byPlace, previous: dayKey(home), aside: dayKey(home) },
    ];
  };
}

/** Each list's cards by day. Those without a date are under the empty one. */
const agendas = perList((tree, children) => {
  const cards = withDatedSubcards(tree, children);
  /** @type {Map<string, string[]>} */
  const allDay = new Map();
  /** @type {Map<string, {id: string, time: string}[]>} */
  const timed = new Map();
  for (const id of cards) {
    const { day, time } = momentOf(tree.item(id));
    if (time) addTo(timed, day, { id, time });
    else addTo(allDay, day, id);
  }
  return { cards, allDay, timed };
});

/** @type {(a: {time: string}, b: {time: string}) => number} */
function byTime(a, b) {
  return Number(a.time > b.time) - Number(a.time < b.time);
}

/**
 * @param {string} day Empty for the tray.
 * @returns {Omit<Cell, "items" | "total">}
 */
function cellOf(day) {
  return {
    key: day ? dayKey(day) : TRAY_CELL,
    kind: "cards",
    drop: { editOf: (card) => dueOn(card, day) },
    admits: (card) => momentOf(card).day === day,
  };
}

/**
 * A subcard with a date is a deadline too. Those without one would only flood the tray.
 * @param {Tree} tree
 * @param {readonly string[]} cards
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
