// How a page is scrolled, in terms that mean the same in a window of another size.

/** @import { ScrollMark } from "../model/status.js" */
/** @import { Locator } from "../views/cells/locator.js" */
import { offsetOfBox, scrollOffset, scrollToOffset } from "../lib/axis.js";
import { intersection } from "../lib/geometry.js";
import { STATUS_LIMITS } from "../model/status.js";

/**
 * One mark for each scroller in view, on the first item that it shows.
 * @param {Locator} locator
 * @returns {ScrollMark[]}
 */
export function readScrollMarks(locator) {
  const marked = { x: new Set(), y: new Set() };
  /** @type {ScrollMark[]} */
  const marks = [];
  for (const { key, list, visibleBox } of locator.views) {
    const { axis, offsets, scroller, viewport } = list;
    if (marked[axis.name].has(scroller)) continue;
    const start = offsetOfBox(axis, list.element.getBoundingClientRect(), viewport);
    const item = offsets.ids[offsets.indexAt(start)];
    const box = item === undefined ? undefined : list.boxOf(item);
    const seen = box && intersection(box, visibleBox);
    if (!box || !seen || seen.width <= 0 || seen.height <= 0) continue;
    marked[axis.name].add(scroller);
    marks.push([key, item, Math.round(offsetOfBox(axis, viewport, box))]);
  }
  return marks.slice(0, STATUS_LIMITS.scrollMarks);
}

/**
 * Scrolls each marked item to where it is on the other screen. Marks that fit nothing are skipped.
 * @param {Locator} locator
 * @param {ScrollMark[]} marks
 */
export function scrollToMarks(locator, marks) {
  for (const [cell, item, offset] of marks) {
    const list = locator.view(cell)?.list;
    const box = list?.boxOf(item);
    if (!list || !box) continue;
    const { axis, scroller, viewport } = list;
    const distance = offsetOfBox(axis, viewport, box) - offset;
    scrollToOffset(axis, scroller, scrollOffset(axis, scroller) + distance);
  }
}
