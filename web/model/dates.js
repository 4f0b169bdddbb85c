// Due dates and moments, in the reader's time zone. A date without a time is the same day in all.

/** @import { Item } from "./protocol.js" */
import { dateLocale, t } from "../language/text.js";

/** @typedef {"done" | "overdue" | "today" | "week" | "later"} Urgency */

const MINUTE_MS = 60_000;
const DAY = /** @type {const} */ ({ month: "short", day: "numeric" });
const DAY_AND_YEAR = /** @type {const} */ ({ dateStyle: "medium" });
const WEEKDAY_AND_DAY = /** @type {const} */ ({ weekday: "short", day: "numeric", month: "long" });
const TIME = /** @type {const} */ ({ timeStyle: "short" });

/** @param {string} due */
function hasTime(due) {
  return due.length > 10;
}

/** @param {string} due */
export function toDate(due) {
  // JavaScript reads a bare date as UTC, and knows no leap second.
  return new Date(hasTime(due) ? due.toUpperCase().replace(":60", ":59") : `${due}T00:00`);
}

/** @param {number} number */
function twoDigits(number) {
  return String(number).padStart(2, "0");
}

/** @param {Date} date */
function localDay(date) {
  const year = String(date.getFullYear()).padStart(4, "0");
  return `${year}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/**
 * @param {Date} now
 * @param {number} days
 */
export function dayAfter(now, days) {
  return localDay(new Date(now.getFullYear(), now.getMonth(), now.getDate() + days));
}

/**
 * @param {Item} card
 * @param {Date} now
 * @returns {Urgency | undefined}
 */
export function urgency({ due, done }, now) {
  if (!due) return undefined;
  if (done) return "done";
  const day = hasTime(due) ? localDay(toDate(due)) : due;
  const today = localDay(now);
  if (hasTime(due) ? toDate(due) < now : day < today) return "overdue";
  if (day === today) return "today";
  return day <= dayAfter(now, 7) ? "week" : "later";
}

/**
 * @param {string} due
 * @param {Date} now
 */
export function formatDue(due, now) {
  const date = toDate(due);
  if (Number.isNaN(date.getTime())) return due;
  const day = dateFormat(date.getFullYear() === now.getFullYear() ? DAY : DAY_AND_YEAR).format(
    date,
  );
  return hasTime(due) ? t("time.dayAndTime", { day, time: dateFormat(TIME).format(date) }) : day;
}

/**
 * "Fri 5 March", with the year unless it is this one.
 * @param {string} day
 */
export function formatDay(day) {
  const date = toDate(day);
  if (Number.isNaN(date.getTime())) return day;
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return dateFormat({ ...WEEKDAY_AND_DAY, year }).format(date);
}

/** Making one takes a large part of a frame. @type {Map<string, Intl.DateTimeFormat>} */
const formats = new Map();

/** @param {Intl.DateTimeFormatOptions} options */
export function dateFormat(options) {
  const key = JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(dateLocale(), options);
  formats.set(key, format);
  return format;
}

/**
 * @param {string} instant
 * @param {Date} now
 */
export function formatMoment(instant, now) {
  const minutes = Math.floor((now.getTime() - toDate(instant).getTime()) / MINUTE_MS);
  if (minutes < 1) return t("time.justNow");
  return minutes < 60 ? t("time.minutesAgo", { count: minutes }) : formatDue(instant, now);
}

/**
 * A due date as the values of a date input and a time input.
 * @param {string} [due]
 */
export function splitDue(due = "") {
  if (!hasTime(due)) return { day: due, time: "" };
  const date = toDate(due);
  return {
    day: localDay(date),
    time: `${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`,
  };
}

/**
 * @param {string} day
 * @param {string} time
 */
export function joinDue(day, time) {
  if (!day) return null;
  return time ? new Date(`${day}T${time}`).toISOString().replace(".000", "") : day;
}

/**
 * The instant at which a day begins here, or one some days after it.
 * @param {string} day
 * @param {number} [daysLater]
 */
export function startOfDay(day, daysLater = 0) {
  const date = toDate(day);
  date.setDate(date.getDate() + daysLater);
  return date.toISOString().replace(".000", "");
}
