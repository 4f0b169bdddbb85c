/** @import { Hit, Payload } from "../../drag/drop-targets.js" */
/** @import { LaneCell } from "../../layout/lanes.js" */
/** @import { Box, Point } from "../../lib/geometry.js" */
/** @import { Page } from "../../page.js" */
/** @import { Spot } from "../cells/locator.js" */
/** @import { LaneViewNeeds } from "./lane-view.js" */
import { t } from "../../language/text.js";
import { arrangeLanes } from "../../layout/lanes.js";
import { BLOCK, INLINE, offsetOfPoint, scrollOffset, slice } from "../../lib/axis.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { h } from "../../lib/dom.js";
import { centre, clamp } from "../../lib/geometry.js";
import { isDrawnWhole } from "../cells/cell-view.js";
import { VirtualList } from "../cells/virtual-list.js";
import { GroupPicker, groupingIn } from "./group-picker.js";
import { LaneView } from "./lane-view.js";
import { ListHeadings } from "./list-headings.js";

/** @typedef {Pick<Page, "address" | "drags" | "dropTargets" | "focus" | "frames" | "layout" | "locator"> & LaneViewNeeds} LanesViewNeeds */

/** Near the frame's top or foot, a drag scrolls the lanes and not the cell under it. */
const OUTER_EDGE = 56;
/** On a large board no lane is taller than this part of the frame, so that the next is in reach. */
const TALLEST_SHARE = 0.45;
const TALLEST_AT_LEAST = 200;
/** Few cards can still make many cells, if there are many lanes and lists. */
const CELLS_DRAWN_WHOLE = 120;

/** Swimlanes. Only the lanes and lists that are in sight, or nearly, have elements. */
export class LanesView {
  #services;
  #frame = h("div", {
    class: "lanes-frame",
    tabindex: 0,
    role: "group",
    "aria-label": t("view.name.lanes"),
  });
  #picker;
  #headings;
  #lanes;
  /** Each lane's cells, by its key. @type {Map<string, LaneCell[]>} */
  #rows = new Map();
  /** @type {string[]} */
  #keys = [];
  /** The same for every lane in a frame. */
  #sight = { columns: /** @type {number[]} */ ([]), tallest: Infinity };
  #pitch = 1;
  #arrangement = arrangeLanes("person");
  #settings = new ChangeDetector();
  #layouts = new ChangeDetector();

  /** @param {LanesViewNeeds} services */
  constructor(services) {
    this.#services = services;
    this.#picker = new GroupPicker(services);
    this.#headings = new ListHeadings(services);
    this.#lanes = new VirtualList({
      axis: BLOCK,
      scroller: this.#frame,
      spacing: 4,
      estimate: 200,
      requestFrame: services.frames.request,
      createRow: (key) =>
        new LaneView(services, this.#frame, () => ({
          ...this.#sight,
          cells: this.#rows.get(key) ?? [],
        })),
    });
    this.#frame.append(this.#headings.element, this.#lanes.element);
    this.element = h(
      "main",
      { class: "view lanes" },
      h("div", { class: "view-bar" }, this.#picker.element),
      this.#frame,
    );
    services.dropTargets.register(this.#frame, (payload, point) => this.#hitTest(payload, point));
  }

  get arrangement() {
    const by = groupingIn(this.#services.address);
    if (this.#settings.changed(by)) this.#arrangement = arrangeLanes(by);
    return this.#arrangement;
  }

  draw() {
    const { cells } = this.#services.layout;
    if (this.#layouts.changed(cells)) this.#regroup(/** @type {LaneCell[]} */ (cells.ofCards));
    const lanes = this.#lanes;
    lanes.read();
    this.#pitch = this.#headings.pitch;
    lanes.setRows(this.#keys, () => false);
    const { rows, columns } = this.#choose(isDrawnWhole(cells));
    const tallest = Math.max(lanes.viewport.height * TALLEST_SHARE, TALLEST_AT_LEAST);
    this.#sight = { columns, tallest: isDrawnWhole(cells) ? Infinity : Math.round(tallest) };
    this.#picker.draw();
    lanes.render(rows, 0);
    lanes.measure(() => false);
    lanes.place(false);
    lanes.endFrame();
  }

  dispose() {
    this.#lanes.dispose();
  }

  /** @type {(key?: string) => Spot | undefined} */
  standIn = (key) => {
    const { row, column } = this.#find(key);
    const lane = this.#lanes.boxOf(this.#keys[row]);
    return lane && { point: centre(this.#columnIn(lane, column)), visible: this.#lanes.viewport };
  };

  /** @param {LaneCell[]} cells */
  #regroup(cells) {
    this.#rows = new Map();
    for (const cell of cells) {
      if (!this.#rows.has(cell.lane.key)) this.#rows.set(cell.lane.key, []);
      this.#rows.get(cell.lane.key)?.push(cell);
    }
    const keys = [...this.#rows.keys()];
    if (keys.join() !== this.#keys.join()) this.#keys = keys;
    const lists = this.#rows.get(keys[0])?.map(({ drop }) => drop.to?.in ?? "") ?? [];
    this.#frame.style.setProperty("--columns", String(lists.length));
    this.#headings.draw(lists);
  }

  /**
   * The lanes and lists to draw: those in sight, and those with the focus or this page's drag.
   * @param {boolean} isWhole
   */
  #choose(isWhole) {
    const { drags, focus, layout } = this.#services;
    const { width, height } = this.#lanes.viewport;
    const scrolled = scrollOffset(INLINE, this.#frame);
    const every = (this.#rows.get(this.#keys[0]) ?? []).map((_, column) => column);
    const isInSight = (/** @type {number} */ column) =>
      (column + 1.5) * this.#pitch > scrolled && (column - 0.5) * this.#pitch < scrolled + width;
    const isSmall = isWhole && layout.cells.all.length <= CELLS_DRAWN_WHOLE;
    const rows = new Set(isSmall ? this.#keys.keys() : this.#lanes.indexesInView(height));
    const columns = new Set(isSmall ? every : every.filter(isInSight));
    const { slot } = focus;
    const focused = slot && layout.cells.rowOf(slot)?.cell;
    for (const key of [focused, drags.current?.aim?.cell, drags.current?.origin]) {
      const { row, column } = this.#find(key);
      if (row < 0) continue;
      rows.add(row);
      columns.add(column);
    }
    return { rows: [...rows].sort((a, b) => a - b), columns: [...columns].sort((a, b) => a - b) };
  }

  /** @param {string | undefined} key A cell's. */
  #find(key) {
    const cell = /** @type {LaneCell | undefined} */ (this.#services.layout.cells.get(key));
    const lane = cell?.lane?.key ?? "";
    return {
      row: this.#keys.indexOf(lane),
      column: this.#rows.get(lane)?.findIndex((other) => other.key === key) ?? -1,
    };
  }

  /**
   * @param {Box} lane
   * @param {number} column
   */
  #columnIn(lane, column) {
    return slice(INLINE, lane, column * this.#pitch, this.#pitch);
  }

  /**
   * The space between cells belongs to the nearest, so that a drag never falls through.
   * @param {Payload} payload
   * @param {Point} point
   * @returns {Hit}
   */
  #hitTest(payload, point) {
    const lane = this.#lanes.rowAt(point) ?? "";
    const [box, cells] = [this.#lanes.boxOf(lane), this.#rows.get(lane)];
    if (!box || !cells) return { aim: null };
    const column = clamp(
      Math.floor(offsetOfPoint(INLINE, box, point) / this.#pitch),
      0,
      cells.length - 1,
    );
    const hit = this.#services.locator.view(cells[column].key)?.hitTest(payload, point) ?? {
      aim: null,
    };
    const { y, height } = this.#lanes.viewport;
    const isAtEdge = point.y < y + OUTER_EDGE || point.y > y + height - OUTER_EDGE;
    return { ...hit, scrollers: { x: this.#frame, y: isAtEdge ? this.#frame : hit.scrollers?.y } };
  }
}
