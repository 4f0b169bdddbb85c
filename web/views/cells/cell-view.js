/** @import { Hit, Payload } from "../../drag/drop-targets.js" */
/** @import { Aim } from "../../drag/session.js" */
/** @import { Cells } from "../../layout/cells.js" */
/** @import { Box, Point } from "../../lib/geometry.js" */
/** @import { PeerPointer } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
/** @import { FrameState } from "./cell-renderer.js" */
/** @import { Spot } from "./locator.js" */
/** @import { RowView } from "./virtual-list.js" */
import { BLOCK, INLINE, toThousandths } from "../../lib/axis.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { setAttribute } from "../../lib/dom.js";
import { nearest } from "../../lib/geometry.js";
import { scrollAroundToShow } from "../../lib/scrolling.js";
import { VirtualList } from "./virtual-list.js";

/** @typedef {Pick<Page, "store" | "layout" | "locator" | "drags" | "frames">} CellViewNeeds */

/**
 * `edge` is the part of a row, at each end, that aims at the gap beside it. That leaves cards a
 * middle to drop into, and lists none.
 */
const SHAPES = {
  cards: { axis: BLOCK, spacing: 6, estimate: 38, edge: 0.3, role: "list" },
  lists: { axis: INLINE, spacing: 12, estimate: 280, edge: 0.5, role: undefined },
  day: { axis: BLOCK, spacing: 3, estimate: 24, edge: 0.5, role: "list" },
  agenda: { axis: BLOCK, spacing: 6, estimate: 38, edge: 0.5, role: "list" },
  rows: { axis: BLOCK, spacing: 0, estimate: 36, edge: 0.5, role: "rowgroup" },
};
const GAP_SIZE = { outside: 38, largest: 140 };
/** A board up to this size is drawn whole, so that the browser's own Find sees all of it. */
const CARDS_DRAWN_WHOLE = 120;

/** @param {Cells} cells */
export function isDrawnWhole(cells) {
  return cells.cardTotal <= CARDS_DRAWN_WHOLE;
}

/** Shows one cell of the layout in a virtual list, and makes it a place to drop. */
export class CellView {
  #services;
  #edge;
  #outer;
  #frame;
  #isInView;
  #gapInputs = new ChangeDetector();

  /**
   * @param {CellViewNeeds} services
   * @param {object} options
   * @param {string} options.key The cell's.
   * @param {keyof typeof SHAPES} options.shape
   * @param {HTMLElement} options.scroller
   * @param {(id: string) => RowView} options.createRow
   * @param {CellView} [options.outer] The view that this one scrolls sideways in.
   * @param {HTMLElement} [options.frame] In a view other than the lists, the element that holds
   *   its cells. Such a cell's size does not depend on its items.
   * @param {() => boolean} [options.isInView] False while it is scrolled far out of sight there.
   */
  constructor(services, { key, shape, scroller, createRow, outer, frame, isInView = () => true }) {
    const { edge, role, ...geometry } = SHAPES[shape];
    this.#services = services;
    this.#edge = edge;
    this.#outer = outer;
    this.#frame = frame;
    this.#isInView = isInView;
    this.key = key;
    const requestFrame = services.frames.request;
    this.list = new VirtualList({ ...geometry, scroller, createRow, requestFrame });
    this.element = this.list.element;
    setAttribute(this.element, "role", role);
    setAttribute(this.element, "data-cell", key);
    services.locator.add(this);
  }

  dispose() {
    this.list.dispose();
    this.#services.locator.remove(this);
  }

  /** @param {FrameState} frame */
  render(frame) {
    this.list.setRows(frame.cells.get(this.key)?.items ?? [], frame.hasMoved);
    this.#updateGap();
    this.list.render(this.#indexesToDraw(frame), frame.windowWidth);
  }

  /**
   * The part of the screen in which its items can be seen.
   * @returns {Box}
   */
  get visibleBox() {
    if (this.#frame) return this.#frame.getBoundingClientRect();
    const { y, height } = this.list.viewport;
    const { x, width } = (this.#outer ?? this).list.viewport;
    return { x, y, width, height };
  }

  /**
   * @param {Point} point
   * @returns {Spot}
   */
  spotAt(point) {
    // Beyond the end of a lane or a day lies another one.
    const isInGrid = this.#frame && this.#frame !== this.list.scroller;
    return {
      point: isInGrid ? nearest(this.list.viewport, point) : point,
      visible: this.visibleBox,
    };
  }

  /**
   * A point in a lane, a day or the table, for other people's screens. The lists need none.
   * @param {Point} point
   * @returns {PeerPointer | undefined}
   */
  anchorAt(point) {
    return this.#frame && [this.key, ...toThousandths(this.list.viewport, point)];
  }

  /** @param {Pick<Aim, "to" | "before">} aim */
  gapBox(aim) {
    return this.list.gapBox(this.#services.layout.cells.gapIndex(this.list.offsets.ids, aim));
  }

  /** @param {Box} box */
  reveal(box) {
    const { scroller } = this.list;
    const scrolled = scroller.scrollTop;
    this.list.reveal(box);
    if (this.#frame && this.#frame !== scroller)
      scrollAroundToShow(scroller, { ...box, y: box.y + scrolled - scroller.scrollTop });
  }

  /**
   * What a drop at a point would do.
   * @param {Payload} payload
   * @param {Point} point
   * @returns {Hit}
   */
  hitTest(payload, point) {
    const { items } = payload;
    const { store, layout, drags } = this.#services;
    const { list } = this;
    const cell = layout.cells.get(this.key);
    if (!cell) return { aim: null };
    const { index, middleOf = "" } = list.offsets.probe(list.offsetAt(point), this.#edge);
    // The pointer is over the rows as they were drawn, and the layout may have changed since.
    const drop = layout.cells.dropAt(
      { ...cell, items: list.offsets.ids },
      index,
      drags.moving,
      payload,
    );
    const { y, height } = list.viewport;
    const takesSubcards = store.tree.item(middleOf)?.kind === "card" && !items.includes(middleOf);
    // A day is pointed at as a whole.
    const near = cell.order ? undefined : list.rowAt(point);
    const box = near && list.boxOf(near);
    return {
      aim: { zone: "gap", ...drop },
      middleOf: takesSubcards && point.y > y && point.y < y + height ? middleOf : undefined,
      at: box ? [near, ...toThousandths(box, point)] : undefined,
      anchor: this.anchorAt(point),
      scrollers: { [list.axis.name]: list.scroller },
    };
  }

  /** Opens a gap where this page's drag aims, and closes it when the aim leaves. */
  #updateGap() {
    const { drags, layout } = this.#services;
    const { offsets, gapElement } = this.list;
    const aim = drags.current?.aim;
    const isHere = aim?.zone === "gap" && aim.cell === this.key;
    if (isHere) setAttribute(gapElement, "data-operation", drags.outcome.operation);
    if (!this.#gapInputs.changed(aim, offsets.ids, drags.moving.length)) return;
    gapElement.hidden = !isHere;
    if (isHere && !drags.isInPlace) {
      offsets.gap = { index: layout.cells.gapIndex(offsets.ids, aim), size: this.#gapSize() };
      return;
    }
    // Closing a gap above a highlighted card would pull that card from under the pointer.
    const highlighted = aim?.zone === "card" ? offsets.indexOf(aim.to?.in ?? "") : -1;
    if (highlighted < (offsets.gap?.index ?? 0)) offsets.gap = null;
  }

  #gapSize() {
    const { drags, layout, locator } = this.#services;
    const first = drags.current?.items[0];
    // A card is smaller on a day than in the tray.
    if (layout.cells.get(this.key)?.drop.to === undefined) return this.list.sizeOf(first ?? "");
    const size = first ? locator.viewShowing(first)?.list.sizeOf(first) : undefined;
    if (size && drags.current?.isList) return size;
    return Math.min(size ?? GAP_SIZE.outside, GAP_SIZE.largest);
  }

  /** @param {FrameState} frame */
  #indexesToDraw({ cells, pinned, windowHeight }) {
    const { offsets, axis } = this.list;
    if (axis === INLINE || isDrawnWhole(cells)) return offsets.ids.map((_, index) => index);
    const height = this.#frame ? this.list.viewport.height : windowHeight;
    const indexes = new Set(this.#isInView() ? this.list.indexesInView(height) : []);
    for (const id of pinned) indexes.add(offsets.indexOf(id));
    indexes.delete(-1);
    return [...indexes].sort((a, b) => a - b);
  }
}
