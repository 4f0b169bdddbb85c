// Turns the server's figures into what each chart shows. Positions across are from 0 to 1.

/** @import { Tree } from "../model/tree.js" */
/** @import { Flow } from "../sync/past-api.js" */
import { formatNumber, t } from "../language/text.js";
import { shorten } from "../lib/text.js";
import { formatDue, toDate } from "../model/dates.js";
import { titleOf } from "../model/words.js";

/**
 * One row of a chart's table, and where the chart has it.
 * @typedef {{x: number, y: number, cells: string[], card?: string}} Point
 */
/**
 * @typedef {object} Chart
 * @property {string} title
 * @property {string} summary
 * @property {"areas" | "bars" | "dots"} shape
 * @property {string[]} columns
 * @property {Point[]} points
 * @property {{x: number, text: string}[]} labels Along the foot.
 * @property {{name: string, tops: number[]}[]} [bands] Stacked, the highest first.
 * @property {{y: number, text: string}[]} [levels]
 * @property {number} [total] How many points there would be, if only some are shown.
 */

const DAY_SECONDS = 86_400;
const UNITS = /** @type {const} */ ([
  ["day", DAY_SECONDS],
  ["hour", 3_600],
  ["minute", 60],
]);

/**
 * @param {Flow} flow
 * @param {Tree} tree
 * @returns {Chart[]}
 */
export function chartsOf(flow, tree) {
  return [cumulativeFlow, cycleTime, throughput, age].map((chart) => chart(flow, tree));
}

/**
 * Round values from 0 to at least `highest`, in about four steps.
 * @param {number} highest
 */
export function ticksUpTo(highest) {
  const rough = Math.max(highest / 4, 1);
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= rough) ?? 10);
  return Array.from({ length: Math.max(Math.ceil(highest / step), 1) + 1 }, (_, n) => n * step);
}

/** @type {(flow: Flow, tree: Tree) => Chart} */
function cumulativeFlow(flow, tree) {
  const { days, lists } = flow;
  let tops = days.map(() => 0);
  const bands = lists.toReversed().map(({ id, counts }) => {
    tops = tops.map((top, day) => top + counts[day]);
    return { name: nameOf(tree, id), tops };
  });
  bands.reverse();
  return {
    title: t("charts.flow"),
    summary: t("charts.flow.summary"),
    shape: "areas",
    columns: [t("charts.day"), ...bands.map(({ name }) => name)],
    bands,
    ...byDay(flow, tops, (day) => lists.map(({ counts }) => counts[day])),
  };
}

/** @type {(flow: Flow) => Chart} */
function throughput(flow) {
  const count = flow.throughput.reduce((sum, cards) => sum + cards, 0);
  const weekly = tenths((count * 7) / Math.max(flow.days.length, 7));
  return {
    title: t("charts.throughput"),
    summary: t("charts.throughput.summary", { count, weekly }),
    shape: "bars",
    columns: [t("charts.day"), t("charts.finished")],
    ...byDay(flow, flow.throughput, (day) => [flow.throughput[day]]),
  };
}

/** @type {(flow: Flow, tree: Tree) => Chart} */
function cycleTime(flow, tree) {
  const { days, finished, percentiles } = flow;
  const [now, start] = [new Date(flow.now), toDate(days[0]).getTime()];
  return {
    title: t("charts.cycle"),
    summary:
      finished.length > 0
        ? t("charts.cycle.summary", {
            median: duration(percentiles[50]),
            most: duration(percentiles[85]),
          })
        : t("charts.cycle.none"),
    shape: "dots",
    columns: [t("charts.card"), t("charts.started"), t("charts.finished"), t("charts.inDays")],
    points: finished.toReversed().map((card) => {
      const y = daysBetween(card.started, card.finished);
      const times = [card.started, card.finished].map((time) => formatDue(time, now));
      const x = (Date.parse(card.finished) - start) / (days.length * DAY_SECONDS * 1000);
      return { x, y, card: card.id, cells: [nameOf(tree, card.id), ...times, tenths(y)] };
    }),
    labels: dayLabels(flow),
    levels: levels(flow),
    total: flow.finishedCount,
  };
}

/** @type {(flow: Flow, tree: Tree) => Chart} */
function age(flow, tree) {
  const { inProgress, inProgressCount: count, now } = flow;
  const ids = flow.lists.map(({ id }) => id);
  const lists = ids.slice(ids.indexOf(flow.start ?? ""), ids.indexOf(flow.done ?? ""));
  const points = lists.flatMap((list, column) => {
    const cards = inProgress.filter((card) => card.list === list);
    return cards.map(({ id, started, orEarlier }, index) => {
      const [y, date] = [daysBetween(started, now), formatDue(started, new Date(now))];
      const since = orEarlier ? t("charts.startedBefore", { date }) : date;
      const x = (column + 0.2 + (0.6 * (index + 0.5)) / cards.length) / lists.length;
      return { x, y, card: id, cells: [nameOf(tree, id), nameOf(tree, list), since, tenths(y)] };
    });
  });
  const oldest = duration(daysBetween(inProgress[0]?.started ?? now, now) * DAY_SECONDS);
  return {
    title: t("charts.age"),
    summary: count > 0 ? t("charts.age.summary", { count, oldest }) : t("charts.age.none"),
    shape: "dots",
    columns: [t("charts.card"), t("charts.list"), t("charts.started"), t("charts.inDays")],
    points,
    labels: lists.map((id, n) => ({
      x: (n + 0.5) / lists.length,
      text: shorten(titleOf(tree, id), 14),
    })),
    levels: levels(flow),
    total: count,
  };
}

/**
 * @param {Flow} flow
 * @param {number[]} heights
 * @param {(day: number) => number[]} figuresOf
 */
function byDay(flow, heights, figuresOf) {
  const labels = dayLabels(flow);
  const points = labels.map(({ x, text }, day) => ({
    x,
    y: heights[day],
    cells: [text, ...figuresOf(day).map((figure) => formatNumber(figure))],
  }));
  return { points, labels };
}

/** @param {Flow} flow */
function dayLabels({ days, now }) {
  return days.map((day, n) => ({
    x: (n + 0.5) / days.length,
    text: formatDue(day, new Date(now)),
  }));
}

/** @param {Flow} flow */
function levels({ percentiles }) {
  return Object.entries(percentiles).map(([percent, seconds]) => {
    const share = formatNumber(Number(percent) / 100, { style: "percent" });
    const text = t("charts.percentile", { share, time: duration(seconds) });
    return { y: seconds / DAY_SECONDS, text };
  });
}

/**
 * "3.5 days", or "20 minutes".
 * @param {number} seconds
 */
function duration(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? UNITS[2];
  const options = { unit, maximumFractionDigits: 1 };
  return formatNumber(seconds / size, { style: "unit", unitDisplay: "long", ...options });
}

/**
 * @param {string} from
 * @param {string} to
 */
function daysBetween(from, to) {
  return Math.max(Date.parse(to) - Date.parse(from), 0) / (DAY_SECONDS * 1000);
}

/** @param {number} number */
function tenths(number) {
  return formatNumber(number, { maximumFractionDigits: 1 });
}

/**
 * @param {Tree} tree
 * @param {string} id
 */
function nameOf(tree, id) {
  return shorten(titleOf(tree, id), 48);
}
