// How a page is scrolled, in terms that mean the same in a window of another size.

/** @import { ScrollMark } from "../model/status.js" */
/** @import { Locator } from "../views/cells/locator.js" */
/** @import { Axis } from "../lib/axis.js" */
/** @import { CellView } from "../views/cells/cell-view.js" */
import { BLOCK, INLINE, offsetOfBox, scrollOffset, scrollToOffset } from "../lib/axis.js";
import { intersection } from "../lib/geometry.js";
import { STATUS_LIMITS } from "../model/status.js";

/** What scrolls without being a cell. @type {Map<string, {selector: string, axis: Axis}>} */
const PARTS = new Map([
  ["across", { selector: ".lanes-frame, main .table", axis: INLINE }],
  ["down", { selector: ".lanes-frame, main .days", axis: BLOCK }],
  ["panel", { selector: ".panel-body", axis: BLOCK }],
]);

/**
 * One mark for each scroller in view. If there are too many, those at their start are left out.
 * @param {Locator} locator
 * @returns {ScrollMark[]}
 */
export function readScrollMarks(locator) {
  /** @type {ScrollMark[]} */
  const marks = [];
  for (const [name, { selector, axis }] of PARTS) {
    const element = document.querySelector(selector);
    if (!element) continue;
    const fraction = scrollOffset(axis, element) / (scrollRange(axis, element) || 1);
    marks.push([name, null, Math.round(1000 * fraction)]);
  }
  const isScrolled = (/** @type {CellView} */ { list }) =>
    Number(scrollOffset(list.axis, list.scroller) > 0);
  const views = [...locator.views]
    .filter(({ element }) => element.closest("main"))
    .sort((a, b) => isScrolled(b) - isScrolled(a));
  return [...marks, ...views.flatMap(markOf)].slice(0, STATUS_LIMITS.scrollMarks);
}

/**
 * Scrolls as the marks say. Those that fit nothing on this page are skipped.
 * @param {Locator} locator
 * @param {ScrollMark[]} marks
 */
export function scrollToMarks(locator, marks) {
  for (const [name, item, offset] of marks) {
    const part = PARTS.get(name);
    const element = part && document.querySelector(part.selector);
    if (element)
      scrollToOffset(part.axis, element, (scrollRange(part.axis, element) * offset) / 1000);

    const list = locator.view(name)?.list;
    const box = item && list?.boxOf(item);
    if (!list || !box) continue;
    const { axis, scroller, viewport } = list;
    const distance = offsetOfBox(axis, viewport, box) - offset;
    scrollToOffset(axis, scroller, scrollOffset(axis, scroller) + distance);
  }
}

/**
 * The mark on the first item that a cell shows, if it shows any.
 * @param {CellView} view
 * @returns {ScrollMark[]}
 */
function markOf({ key, list, visibleBox }) {
  const { axis, offsets, viewport } = list;
  const start = offsetOfBox(axis, list.element.getBoundingClientRect(), viewport);
  const item = offsets.ids.at(offsets.indexAt(start));
  const box = item && list.boxOf(item);
  if (!box) return [];
  const { width, height } = intersection(box, visibleBox);
  return width > 0 && height > 0 ? [[key, item, Math.round(offsetOfBox(axis, viewport, box))]] : [];
}

/**
 * @param {Axis} axis
 * @param {Element} element
 */
function scrollRange(axis, { scrollWidth, clientWidth, scrollHeight, clientHeight }) {
  return axis === INLINE ? scrollWidth - clientWidth : scrollHeight - clientHeight;
}
