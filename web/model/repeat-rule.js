// The iCalendar rules that the page has a form for. Any other rule is edited as text.

/** @typedef {typeof FREQUENCIES[number]} Frequency */
/**
 * @typedef {object} RuleForm
 * @property {Frequency} frequency
 * @property {number} interval
 * @property {string[]} weekdays Of a weekly rule. With none, it is the start's.
 * @property {string} monthDay Of a monthly rule: `date`, `weekday` or `last`.
 */

export const FREQUENCIES = /** @type {const} */ (["DAILY", "WEEKLY", "MONTHLY", "YEARLY"]);
export const WEEKDAYS = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"];
export const MONTH_DAYS = /** @type {const} */ (["date", "weekday", "last"]);

/** @param {string} day */
export function weekdayOf(day) {
  return WEEKDAYS[(new Date(day).getUTCDay() + 6) % 7];
}

/**
 * @param {RuleForm} form
 * @param {string} firstDay
 */
export function writeRule({ frequency, interval, weekdays, monthDay }, firstDay) {
  const week = Math.ceil(new Date(firstDay).getUTCDate() / 7);
  const isMonthly = frequency === "MONTHLY";
  const parts = [
    `FREQ=${frequency}`,
    interval > 1 && `INTERVAL=${interval}`,
    frequency === "WEEKLY" && weekdays.length > 0 && `BYDAY=${weekdays}`,
    // Most months have no fifth Monday, but all have a last.
    isMonthly && monthDay === "weekday" && `BYDAY=${week > 4 ? -1 : week}${weekdayOf(firstDay)}`,
    isMonthly && monthDay === "last" && "BYMONTHDAY=-1",
  ];
  return parts.filter(Boolean).join(";");
}

/**
 * @param {string} rule
 * @param {string} firstDay
 * @returns {RuleForm | undefined} Nothing unless the form would write the same rule again.
 */
export function readRule(rule, firstDay) {
  const parts = Object.fromEntries(rule.split(";").map((part) => part.split("=")));
  const form = {
    frequency: parts.FREQ,
    interval: Number(parts.INTERVAL ?? 1),
    weekdays: WEEKDAYS.filter((day) => parts.BYDAY?.split(",").includes(day)),
    monthDay: parts.BYMONTHDAY ? "last" : parts.BYDAY ? "weekday" : "date",
  };
  return FREQUENCIES.includes(parts.FREQ) && writeRule(form, firstDay) === rule ? form : undefined;
}
