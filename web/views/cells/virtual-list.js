/** @import { Axis } from "../../lib/axis.js" */
/** @import { Box, Point } from "../../lib/geometry.js" */
import { AnimatedOffset } from "../../lib/animated-offset.js";
import {
  BLOCK,
  offsetOfBox,
  offsetOfPoint,
  scrollOffset,
  scrollToOffset,
  slice,
  translateAlong,
} from "../../lib/axis.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { arrange, h } from "../../lib/dom.js";
import { nearest } from "../../lib/geometry.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { RowOffsets } from "../../lib/row-offsets.js";

/**
 * @typedef {object} RowView
 * @property {HTMLElement} element
 * @property {(index: number, count: number) => boolean} update True if its size may have changed.
 * @property {() => void} [dispose]
 */
/** @typedef {{id: string, view: RowView, offset: AnimatedOffset, needsMeasuring: boolean}} Row */
/** @typedef {(id: string) => boolean} HasMoved Whether a row's item has just been moved. */

const OVERSCAN = 160;
const REVEAL_MARGIN = 16;
/** How many of the rows in view are tried as the one to keep still. */
const ANCHOR_CANDIDATES = 8;

/**
 * Rows along one axis, of which only some need to be drawn. It knows where the others would be, and
 * can hold one gap open. Each frame calls `read`, `render`, `measure` and `place`, in that order.
 */
export class VirtualList {
  gapElement = h("div", { class: "gap", "aria-hidden": "true" });
  /** How much of the scroller's start lies under a header that stays there. */
  covered = 0;
  #spacing;
  #estimate;
  #requestFrame;
  /** @type {KeyedList<string, Row>} */
  #rows;
  /** @type {Map<string, number>} */
  #sizes = new Map();
  #widths = new ChangeDetector();
  #length = new ChangeDetector();
  /**
   * The boxes as the frame began. Reading them again later would force a second layout.
   * @type {{bounds: DOMRect, viewport: DOMRect} | undefined}
   */
  #cached;
  /** The offset in the list at which its scroller's view begins. */
  #viewStart = 0;
  #scrolled = 0;
  /** How far to scroll so that what is in view stays still. */
  #correction = 0;

  /**
   * @param {object} options
   * @param {Axis} options.axis
   * @param {HTMLElement} options.scroller
   * @param {number} options.spacing
   * @param {number} options.estimate The size of a row that has not been measured.
   * @param {(id: string) => RowView} options.createRow
   * @param {() => void} options.requestFrame
   */
  constructor({ axis, scroller, spacing, estimate, createRow, requestFrame }) {
    this.#spacing = spacing;
    this.#estimate = estimate;
    this.#requestFrame = requestFrame;
    this.#rows = new KeyedList({
      /** @returns {Row} */
      create: (id) => {
        const view = createRow(id);
        return { id, view, offset: new AnimatedOffset(view.element, axis), needsMeasuring: true };
      },
      dispose: ({ view }) => view.dispose?.(),
    });
    this.axis = axis;
    this.scroller = scroller;
    this.offsets = new RowOffsets(spacing);
    this.element = h("div", { class: `lane lane-${axis.name}` });
    scroller.addEventListener("scroll", requestFrame, { passive: true });
  }

  read() {
    this.#cached = { bounds: this.#bounds, viewport: this.viewport };
    this.#viewStart = offsetOfBox(this.axis, this.#bounds, this.viewport);
    this.#scrolled = scrollOffset(this.axis, this.scroller);
  }

  endFrame() {
    this.#cached = undefined;
  }

  /**
   * @param {readonly string[]} ids
   * @param {HasMoved} hasMoved
   */
  setRows(ids, hasMoved) {
    if (ids !== this.offsets.ids) this.#reflow(ids, hasMoved);
  }

  /**
   * The rows that are in view, or nearly.
   * @param {number} windowSize No view is longer than this.
   */
  indexesInView(windowSize) {
    const { offsets } = this;
    // The browser has yet to scroll back a list that has just become shorter.
    const start = Math.min(this.#viewStart, offsets.length - windowSize / 2);
    const overscan = Math.min(OVERSCAN, windowSize / 4);
    const first = offsets.indexAt(start - overscan);
    const end = Math.min(offsets.indexAt(start + windowSize + overscan) + 1, offsets.ids.length);
    return Array.from({ length: end - first }, (_, step) => first + step);
  }

  /**
   * @param {number[]} indexes The rows to draw, in order.
   * @param {number} windowWidth
   */
  render(indexes, windowWidth) {
    const { ids, gap } = this.offsets;
    const isResized = this.#widths.changed(
      windowWidth,
      this.axis === BLOCK && this.#cached?.bounds.width,
    );
    const elements = this.#rows.update(indexes.map((index) => ids[index])).map((row, place) => {
      if (row.view.update(indexes[place], ids.length) || isResized) row.needsMeasuring = true;
      return row.view.element;
    });
    arrange(this.element, gap ? [...elements, this.gapElement] : elements);
  }

  /** @param {HasMoved} hasMoved */
  measure(hasMoved) {
    let isChanged = false;
    for (const row of this.#rows) {
      if (!row.needsMeasuring) continue;
      row.needsMeasuring = false;
      const size = Math.round(row.view.element.getBoundingClientRect()[this.axis.size]);
      isChanged ||= size !== this.sizeOf(row.id);
      this.#sizes.set(row.id, size);
    }
    if (!isChanged) return;
    this.#reflow(this.offsets.ids, hasMoved);
    // Other rows may be in view than the estimates said.
    this.#requestFrame();
  }

  /** @param {boolean} restoresScroll Whether the scroller may have lost its position. */
  place(restoresScroll) {
    const { axis, offsets, gapElement } = this;
    for (const { id, offset } of this.#rows)
      offset.moveTo(offsets.start(offsets.indexOf(id)), this.#correction);
    if (offsets.gap) {
      gapElement.style.transform = translateAlong(axis, offsets.restingStart(offsets.gap.index));
      gapElement.style[axis.size] = `${offsets.gap.size}px`;
    }
    if (this.#length.changed(offsets.length)) {
      this.element.style[axis.size] = `${offsets.length}px`;
      // The boxes that this frame read are out of date.
      this.#requestFrame();
    }
    if (this.#correction || restoresScroll)
      scrollToOffset(axis, this.scroller, this.#scrolled + this.#correction);
    this.#correction = 0;
  }

  dispose() {
    this.#rows.update([]);
  }

  /** @param {string} id */
  sizeOf(id) {
    return this.#sizes.get(id) ?? this.#estimate;
  }

  /** @param {string} id */
  elementOf(id) {
    return this.#rows.get(id)?.view.element;
  }

  /** The part of the screen through which the list shows. */
  get viewport() {
    return this.#cached?.viewport ?? this.scroller.getBoundingClientRect();
  }

  get #bounds() {
    return this.#cached?.bounds ?? this.element.getBoundingClientRect();
  }

  /**
   * Where a row is on the screen, or would be if it were drawn.
   * @param {string} id
   */
  boxOf(id) {
    const { axis, offsets } = this;
    const index = offsets.indexOf(id);
    if (index < 0) return undefined;
    const box = slice(axis, this.#bounds, offsets.start(index), offsets.size(index));
    return axis === BLOCK
      ? box
      : { ...box, height: this.elementOf(id)?.offsetHeight ?? box.height };
  }

  /**
   * The gap in front of a row if it is open, or else the line between two rows.
   * @param {number} index
   */
  gapBox(index) {
    const { axis, offsets } = this;
    return offsets.gap?.index === index
      ? slice(axis, this.#bounds, offsets.restingStart(index), offsets.gap.size)
      : slice(axis, this.#bounds, offsets.start(index) - this.#spacing / 2, 0);
  }

  /**
   * Scrolls as little as will show a box.
   * @param {Box} box
   */
  reveal(box) {
    const { axis, scroller, viewport } = this;
    const start = offsetOfBox(axis, viewport, box);
    const beyond = start + box[axis.size] + REVEAL_MARGIN - viewport[axis.size];
    const distance = Math.min(start - REVEAL_MARGIN - this.covered, Math.max(beyond, 0));
    scrollToOffset(axis, scroller, scrollOffset(axis, scroller) + distance);
  }

  /**
   * The row that is nearest to a point, along the axis.
   * @param {Point} point
   */
  rowAt(point) {
    const { ids } = this.offsets;
    return ids.at(Math.min(this.offsets.indexAt(this.offsetAt(point)), ids.length - 1));
  }

  /**
   * The offset in the list that is nearest to a point and in view.
   * @param {Point} point
   */
  offsetAt(point) {
    return offsetOfPoint(this.axis, this.#bounds, nearest(this.viewport, point));
  }

  /**
   * Works out the offsets anew, and keeps the first row in view where it is on the screen.
   * @param {readonly string[]} ids
   * @param {HasMoved} hasMoved
   */
  #reflow(ids, hasMoved) {
    const { offsets } = this;
    const first = offsets.indexAt(this.#viewStart);
    const inView = this.#viewStart > 0 ? offsets.ids.slice(first, first + ANCHOR_CANDIDATES) : [];
    const anchor = inView.find((id) => !hasMoved(id) && ids.includes(id));
    const startOfAnchor = () => (anchor ? offsets.restingStart(offsets.indexOf(anchor)) : 0);
    const before = startOfAnchor();
    offsets.setRows(ids, (id) => this.sizeOf(id));
    const shift = startOfAnchor() - before;
    this.#correction += shift;
    this.#viewStart += shift;
  }
}
