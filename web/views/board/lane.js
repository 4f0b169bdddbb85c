/** @import { Hit, Load } from "../../drag/aimer.js" */
/** @import { Box, Point } from "../../lib/geometry.js" */
/** @import { Destination } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
import { arrange, h, setAttribute } from "../../lib/dom.js";
import { clamp, toThousandths } from "../../lib/geometry.js";
import { Inputs } from "../../lib/inputs.js";
import { Slider } from "../../lib/motion.js";
import { Track } from "../../lib/track.js";
import { destinationAt, shownGapIndex } from "../../model/places.js";

/**
 * @typedef {object} RowView
 * @property {HTMLElement} element
 * @property {(index: number, count: number) => boolean} update True if its size may have changed.
 * @property {() => void} [dispose]
 */
/** @typedef {{view: RowView, slider: Slider, needsMeasuring: boolean}} Row */

/** Cards run down, and leave a middle to rest on. Lists run across, and are all drawn. */
const SHAPES = /** @type {const} */ ({
  y: {
    slide: "Y",
    size: "height",
    scroll: "scrollTop",
    spacing: 6,
    estimate: 38,
    edge: 0.3,
    role: "list",
  },
  x: {
    slide: "X",
    size: "width",
    scroll: "scrollLeft",
    spacing: 12,
    estimate: 280,
    edge: 0.5,
    role: undefined,
  },
});
const OVERSCAN = 160;
const REVEAL_MARGIN = 16;

/**
 * The children of one container, in a row or a column: it draws those in view, opens the gap for
 * a drag, and knows where the rest would be. The scene takes all lanes through each step of a
 * frame together (read, render, measure, place), so the browser lays out once for all of them.
 */
export class Lane {
  #page;
  #axis;
  #shape;
  #makeView;
  /** @type {Map<string, Row>} */
  #rows = new Map();
  /** @type {Map<string, number>} */
  #sizes = new Map();
  #gapElement = h("div", { class: "gap", "aria-hidden": "true" });
  #gapInputs = new Inputs();
  #widths = new Inputs();
  #length = new Inputs();
  /** What the frame began with, which spares its drags a second layout. @type {{bounds: DOMRect, viewport: DOMRect} | undefined} */
  #reading;
  /** The offset in the lane at which its scroller's view begins. */
  #viewStart = 0;
  #scrolled = 0;
  /** How far to scroll so that what is in view stays still. */
  #correction = 0;

  /**
   * @param {Page} page
   * @param {{container: string, axis: "x" | "y", scroller: HTMLElement, makeView: (id: string) => RowView}} options
   */
  constructor(page, { container, axis, scroller, makeView }) {
    this.#page = page;
    this.#axis = axis;
    this.#shape = SHAPES[axis];
    this.#makeView = makeView;
    this.container = container;
    this.scroller = scroller;
    this.track = new Track(this.#shape.spacing);
    this.element = h("div", { class: `lane lane-${axis}`, role: this.#shape.role });
    scroller.addEventListener("scroll", page.frames.request, { passive: true });
  }

  get #isWindowed() {
    return this.#axis === "y" && this.#page.scene.isLarge;
  }

  read() {
    this.#reading = { bounds: this.#bounds, viewport: this.viewport };
    this.#viewStart = this.viewport[this.#axis] - this.#bounds[this.#axis];
    this.#scrolled = this.scroller[this.#shape.scroll];
  }

  forgetReading() {
    this.#reading = undefined;
  }

  render() {
    const { store, filter } = this.#page;
    const ids = filter.shown(store.tree, this.container);
    if (ids !== this.track.ids) this.#reflow(ids);
    this.#openGap();

    const wanted = new Map(this.#indexesToDraw().map((index) => [ids[index], index]));
    for (const [id, { view }] of this.#rows) {
      if (wanted.has(id)) continue;
      view.dispose?.();
      this.#rows.delete(id);
    }
    const isResized = this.#widths.changed(
      this.#page.scene.windowWidth,
      this.#axis === "y" && this.#reading?.bounds.width,
    );
    const elements = Array.from(wanted, ([id, index]) => {
      const row = this.#rows.get(id) ?? this.#addRow(id);
      if (row.view.update(index, ids.length) || isResized) row.needsMeasuring = true;
      return row.view.element;
    });
    arrange(this.element, this.track.gap ? [...elements, this.#gapElement] : elements);
  }

  measure() {
    let isChanged = false;
    for (const [id, row] of this.#rows) {
      if (!row.needsMeasuring) continue;
      row.needsMeasuring = false;
      const size = Math.round(row.view.element.getBoundingClientRect()[this.#shape.size]);
      isChanged ||= size !== this.sizeOf(id);
      this.#sizes.set(id, size);
    }
    if (!isChanged) return;
    this.#reflow(this.track.ids);
    // Other rows may be in view than the estimates said.
    this.#page.frames.request();
  }

  place() {
    const { track, element } = this;
    const { size, scroll, slide } = this.#shape;
    for (const [id, { slider }] of this.#rows)
      slider.moveTo(track.start(track.indexOf(id)), this.#correction);
    if (track.gap) {
      this.#gapElement.style.transform = `translate${slide}(${track.restingStart(track.gap.index)}px)`;
      this.#gapElement.style[size] = `${track.gap.size}px`;
    }
    if (this.#length.changed(track.length)) {
      element.style[size] = `${track.length}px`;
      // This frame's reading is out of date.
      this.#page.frames.request();
    }
    // A list forgets its scroll position when its place in the document changes.
    if (this.#correction || this.#page.scene.areListsReordered)
      this.scroller[scroll] = this.#scrolled + this.#correction;
    this.#correction = 0;
  }

  dispose() {
    for (const { view } of this.#rows.values()) view.dispose?.();
  }

  /** @param {string} id */
  sizeOf(id) {
    return this.#sizes.get(id) ?? this.#shape.estimate;
  }

  /** From one row's start to the next, where all are of one size. */
  get pitch() {
    return this.sizeOf(this.track.ids[0]) + this.#shape.spacing;
  }

  /** @param {string} id */
  elementOf(id) {
    return this.#rows.get(id)?.view.element;
  }

  /** The part of the screen through which the lane shows. */
  get viewport() {
    return this.#reading?.viewport ?? this.scroller.getBoundingClientRect();
  }

  get #bounds() {
    return this.#reading?.bounds ?? this.element.getBoundingClientRect();
  }

  /**
   * Where a row is on the screen, or would be if it were drawn.
   * @param {string} id
   */
  boxOf(id) {
    const index = this.track.indexOf(id);
    if (index < 0) return undefined;
    const box = this.#box(this.track.start(index), this.track.size(index));
    return this.#axis === "x"
      ? { ...box, height: this.elementOf(id)?.offsetHeight ?? box.height }
      : box;
  }

  /**
   * The open gap, if that is where a destination lies, or else the line between two rows.
   * @param {Destination} to
   */
  gapBox(to) {
    const { track } = this;
    const index = shownGapIndex(this.#page.store.tree, track.ids, to);
    if (track.gap?.index === index) return this.#box(track.restingStart(index), track.gap.size);
    return this.#box(track.start(index) - this.#shape.spacing / 2, 0);
  }

  /**
   * Scrolls as little as will show a box.
   * @param {Box} box
   */
  reveal(box) {
    const [axis, { size, scroll }, viewport] = [this.#axis, this.#shape, this.viewport];
    const before = box[axis] - REVEAL_MARGIN - viewport[axis];
    const beyond = box[axis] + box[size] + REVEAL_MARGIN - viewport[axis] - viewport[size];
    this.scroller[scroll] += Math.min(before, Math.max(beyond, 0));
  }

  /**
   * The row that is nearest to a point, along the lane.
   * @param {Point} point
   */
  rowAt(point) {
    const { ids } = this.track;
    return ids.at(Math.min(this.track.indexAt(this.#offsetOf(point)), ids.length - 1));
  }

  /**
   * The lane as a drop target.
   * @param {Load} load
   * @param {Point} point
   * @returns {Hit}
   */
  hit({ items }, point) {
    const { store, drags } = this.#page;
    const { index, middleOf = "" } = this.track.probe(this.#offsetOf(point), this.#shape.edge);
    const to = destinationAt(store.tree, this.container, this.track.ids, index, drags.moving);
    const { y, height } = this.viewport;
    const takesSubcards = store.tree.item(middleOf)?.kind === "card" && !items.includes(middleOf);
    const near = this.rowAt(point);
    const box = near && this.boxOf(near);
    return {
      aim: { zone: "gap", to },
      middleOf: takesSubcards && point.y > y && point.y < y + height ? middleOf : undefined,
      at: box ? [near, ...toThousandths(box, point)] : undefined,
      scrollers: { [this.#axis]: this.scroller },
    };
  }

  /** @param {Point} point */
  #offsetOf(point) {
    const [axis, viewport] = [this.#axis, this.viewport];
    const within = clamp(point[axis], viewport[axis], viewport[axis] + viewport[this.#shape.size]);
    return within - this.#bounds[axis];
  }

  /**
   * @param {number} start
   * @param {number} size
   * @returns {Box}
   */
  #box(start, size) {
    const { x, y, width, height } = this.#bounds;
    return this.#axis === "y"
      ? { x, y: y + start, width, height: size }
      : { x: x + start, y, width: size, height };
  }

  /** @param {string} id */
  #addRow(id) {
    const view = this.#makeView(id);
    const row = { view, slider: new Slider(view.element, this.#shape.slide), needsMeasuring: true };
    this.#rows.set(id, row);
    return row;
  }

  /**
   * Lays the rows out anew, and keeps the first one in view where it is on the screen.
   * @param {readonly string[]} ids
   */
  #reflow(ids) {
    const { track } = this;
    const first = track.indexAt(this.#viewStart);
    const inView = this.#viewStart > 0 ? track.ids.slice(first, first + 8) : [];
    const anchor = inView.find((id) => !this.#page.scene.wasPlaced(id) && ids.includes(id));
    const startOfAnchor = () => (anchor ? track.restingStart(track.indexOf(anchor)) : 0);
    const before = startOfAnchor();
    track.lay(ids, (id) => this.sizeOf(id));
    const shift = startOfAnchor() - before;
    this.#correction += shift;
    this.#viewStart += shift;
  }

  #openGap() {
    const { drags, store, scene } = this.#page;
    const { track } = this;
    const aim = drags.current?.aim;
    const isHere = aim?.zone === "gap" && aim.to?.in === this.container;
    if (isHere) setAttribute(this.#gapElement, "data-operation", drags.verdict.operation);
    if (!this.#gapInputs.changed(aim, track.ids, drags.moving.length)) return;
    this.#gapElement.hidden = !isHere;
    if (isHere && aim.to && !drags.isInPlace) {
      track.gap = { index: shownGapIndex(store.tree, track.ids, aim.to), size: scene.gapSize };
      return;
    }
    // Closing a gap above a highlighted card would pull that card from under the pointer.
    const highlighted = aim?.zone === "card" ? track.indexOf(aim.to?.in ?? "") : -1;
    if (highlighted < (track.gap?.index ?? 0)) track.gap = null;
  }

  #indexesToDraw() {
    const { track } = this;
    if (!this.#isWindowed) return track.ids.map((_, index) => index);
    const indexes = new Set(this.#page.scene.pinned.map((id) => track.indexOf(id)));
    const { windowHeight } = this.#page.scene;
    // The browser has yet to scroll back a lane that has just become shorter.
    const start = Math.min(this.#viewStart, track.length - windowHeight / 2);
    const last = Math.min(track.indexAt(start + windowHeight + OVERSCAN), track.ids.length - 1);
    const isInView =
      this.#page.scene.listsInView.has(this.container) ||
      this.container === this.#page.navigation.card;
    if (isInView)
      for (let index = track.indexAt(start - OVERSCAN); index <= last; index++) indexes.add(index);
    indexes.delete(-1);
    return [...indexes].sort((a, b) => a - b);
  }
}
