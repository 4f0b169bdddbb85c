/** @import { Cells } from "../../layout/cells.js" */
/** @import { Page } from "../../page.js" */
/** @import { HasMoved } from "./virtual-list.js" */
import { LISTS_CELL } from "../../layout/layout.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { placedIds } from "../../model/protocol.js";

/**
 * What every cell is drawn from in one frame.
 * @typedef {object} FrameState
 * @property {Cells} cells
 * @property {string[]} pinned Items to draw even out of view, since they have the focus or a touch.
 * @property {HasMoved} hasMoved
 * @property {number} windowWidth
 * @property {number} windowHeight
 */

/** Takes all cells through each step of a frame together, so that the browser lays out once. */
export class CellRenderer {
  #services;
  #listOrder = new ChangeDetector();
  /** Items that events have placed since the last frame. @type {Set<string>} */
  #placed = new Set();

  /** @param {Pick<Page, "store" | "layout" | "locator" | "focus" | "drags">} services */
  constructor(services) {
    this.#services = services;
    services.store.happened.on(({ changes }) => {
      for (const id of placedIds(changes)) this.#placed.add(id);
    });
  }

  draw() {
    const { focus, drags } = this.#services;
    focus.keepThrough((focusable) =>
      this.#drawCells([...focusable, ...(drags.current?.items.slice(0, 1) ?? [])]),
    );
  }

  /** Call this once everything else in the frame has been drawn. */
  endFrame() {
    for (const { list } of this.#services.locator.views) list.endFrame();
  }

  /** @param {string[]} pinned */
  #drawCells(pinned) {
    const { store, layout, locator } = this.#services;
    const { cells } = layout;
    /** @type {HasMoved} */
    const hasMoved = (id) => this.#placed.has(id) || store.pending.has(id);
    const frame = { cells, pinned, hasMoved, windowWidth: innerWidth, windowHeight: innerHeight };
    // A list loses its scroll position when it is moved within the document.
    const areListsReordered = this.#listOrder.changed(cells.get(LISTS_CELL)?.items);

    for (const { list } of locator.views) list.read();
    // Rendering the lists adds the views of their cards, which this loop then reaches too.
    for (const view of locator.views) view.render(frame);
    for (const { list } of locator.views) list.measure(hasMoved);
    for (const { list } of locator.views) list.place(areListsReordered);
    this.#placed.clear();
  }
}
