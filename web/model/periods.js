// The months and weeks of a calendar. A day is written as in `due`: 2027-03-05.

import { dayAfter, toDate } from "./dates.js";

/** @typedef {"month" | "week"} Span */

/**
 * @param {string} day
 * @param {number} count
 */
export function addDays(day, count) {
  return dayAfter(toDate(day), count);
}

/**
 * Whether a text names a day that a calendar can show with the weeks around it.
 * @param {string} text
 */
export function isDay(text) {
  return /^[1-8]\d{3}-\d\d-\d\d$/.test(text) && addDays(text, 0) === text;
}

/**
 * The whole weeks that show a day's month, or its week.
 * @param {Span} span
 * @param {string} day
 * @param {number} firstWeekday From 0 for Sunday.
 */
export function daysAround(span, day, firstWeekday) {
  const first = span === "month" ? firstOfMonth(day) : day;
  const lead = (toDate(first).getDay() - firstWeekday + 7) % 7;
  const length = span === "month" ? toDate(addDays(turn(span, day, 1), -1)).getDate() : 1;
  const count = 7 * Math.ceil((lead + length) / 7);
  return Array.from({ length: count }, (_, index) => addDays(first, index - lead));
}

/**
 * A day of the next month or week, or of the one before.
 * @param {Span} span
 * @param {string} day
 * @param {1 | -1} step
 */
export function turn(span, day, step) {
  if (span === "week") return addDays(day, 7 * step);
  return firstOfMonth(addDays(firstOfMonth(day), step > 0 ? 31 : -1));
}

/** @param {string} day */
function firstOfMonth(day) {
  return `${day.slice(0, 8)}01`;
}

/**
 * The day on which weeks begin for the speakers of a language, from 0 for Sunday. Where the browser
 * does not say, it is Monday, as in ISO 8601.
 * @param {string} language
 */
export function firstWeekdayIn(language) {
  /** @typedef {{firstDay: number}} WeekInfo */
  try {
    const locale = /** @type {{getWeekInfo?: () => WeekInfo, weekInfo?: WeekInfo}} */ (
      new Intl.Locale(language)
    );
    return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) % 7;
  } catch {
    // Some systems give the browser a language tag that is not valid.
    return 1;
  }
}
