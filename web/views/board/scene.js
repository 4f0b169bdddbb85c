/** @import { Box } from "../../lib/geometry.js" */
/** @import { Destination } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
/** @import { Lane } from "./lane.js" */
import { isTextInput, itemAt } from "../../lib/dom.js";
import { Inputs } from "../../lib/inputs.js";
import { BOARD } from "../../model/protocol.js";

/** A board up to this size is drawn whole, so that the browser's own Find sees all of it. */
const CARDS_DRAWN_WHOLE = 120;
const GAP = { outside: 38, largest: 140 };

/** Everything that is laid out in lanes, by item id: where it is, and how to show or focus it. */
export class Scene {
  /** By container. @type {Map<string, Lane>} */
  lanes = new Map();
  /** Items whose previews are still flying to them. @type {Set<string>} */
  arriving = new Set();
  /** Items that are drawn even when out of view, since they have the focus or a touch. @type {string[]} */
  pinned = [];
  /** In sight, or nearly, as the board scrolls sideways. @type {Set<string>} */
  listsInView = new Set();
  isLarge = false;
  areListsReordered = false;
  windowWidth = 0;
  windowHeight = 0;
  #page;
  #listOrder = new Inputs();
  /** Since the last frame. @type {Set<string>} */
  #placed = new Set();
  /** @type {string | undefined} */
  #wantsFocus;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    page.store.happened.on(({ changes }) => {
      for (const id of changes.flatMap((change) => ("place" in change ? change.place : [])))
        this.#placed.add(id);
    });
  }

  draw() {
    const { store, drags } = this.#page;
    const { tree } = store;
    // Someone who was typing gets no new focus, where their next keys would be shortcuts.
    const focused =
      this.#wantsFocus ??
      (isTextInput(document.activeElement) ? undefined : itemAt(document.activeElement));
    const heir = focused && this.#neighbourOf(focused);
    this.pinned = [focused ?? "", heir ?? "", drags.current?.items[0] ?? ""];
    const cards = tree
      .children(BOARD)
      .reduce((count, list) => count + tree.children(list).length, 0);
    this.isLarge =
      cards + tree.children(this.#page.navigation.card ?? "").length > CARDS_DRAWN_WHOLE;
    this.areListsReordered = this.#listOrder.changed(tree.children(BOARD));
    [this.windowWidth, this.windowHeight] = [innerWidth, innerHeight];

    for (const step of /** @type {const} */ (["read", "render", "measure", "place"])) {
      for (const lane of this.lanes.values()) lane[step]();
    }
    this.#placed.clear();
    // A card that changes lists is a new element, and the focus follows it.
    if (focused && document.activeElement === document.body) {
      const successor = [...tree.lineage(focused), heir ?? ""].find((id) => this.elementOf(id));
      if (successor) this.#handleOf(successor)?.focus({ preventScroll: true });
    }
  }

  /** Ends the frame, after which the lanes measure themselves afresh. */
  finish() {
    for (const lane of this.lanes.values()) lane.forgetReading();
  }

  /** @param {Lane} lane */
  add(lane) {
    this.lanes.set(lane.container, lane);
  }

  /** @param {Lane} lane */
  remove(lane) {
    lane.dispose();
    if (this.lanes.get(lane.container) === lane) this.lanes.delete(lane.container);
  }

  /** @param {string} id */
  wasPlaced(id) {
    return this.#placed.has(id) || this.#page.store.pending.has(id);
  }

  /** How much room this page's drag needs. */
  get gapSize() {
    const drag = this.#page.drags.current;
    const size = drag?.items[0] ? this.laneOf(drag.items[0])?.sizeOf(drag.items[0]) : undefined;
    return drag?.isList && size ? size : Math.min(size ?? GAP.outside, GAP.largest);
  }

  /** @param {string} id */
  laneOf(id) {
    return this.lanes.get(this.#page.store.tree.parent(id) ?? "");
  }

  /** @param {string} id */
  elementOf(id) {
    return this.laneOf(id)?.elementOf(id);
  }

  /**
   * Where an item is on the screen. One that is not shown goes by what it lies in.
   * @param {string} id
   * @returns {{box: Box, lane: Lane, id: string} | undefined}
   */
  locate(id) {
    for (const shown of this.#page.store.tree.lineage(id)) {
      const lane = this.laneOf(shown);
      const box = lane?.boxOf(shown);
      if (lane && box) return { box, lane, id: shown };
    }
    return undefined;
  }

  /** @param {string} id */
  reveal(id) {
    for (const shown of this.#page.store.tree.lineage(id)) {
      const lane = this.laneOf(shown);
      const box = lane?.boxOf(shown);
      if (lane && box) lane.reveal(box);
    }
  }

  /** @param {Destination} to */
  revealGap(to) {
    this.#page.frames.flush();
    const lane = this.lanes.get(to.in);
    lane?.reveal(lane.gapBox(to));
    this.reveal(to.in);
  }

  /** @param {string} id */
  focus(id) {
    this.#wantsFocus = id;
    this.#page.frames.flush();
    this.#wantsFocus = undefined;
    this.reveal(id);
    this.#handleOf(this.locate(id)?.id ?? id)?.focus({ preventScroll: true });
  }

  /** @param {string} id */
  #handleOf(id) {
    const element = this.elementOf(id);
    return element?.matches("[tabindex]") ? element : element?.querySelector("button");
  }

  /**
   * Who takes the focus if an item leaves the board: as last drawn, the next, the previous, or
   * what holds them.
   * @param {string} id
   */
  #neighbourOf(id) {
    const lane = [...this.lanes.values()].find((other) => other.elementOf(id));
    if (!lane) return undefined;
    const { ids } = lane.track;
    const index = lane.track.indexOf(id);
    const isStaying = (/** @type {string} */ other) => this.laneOf(other) === lane;
    return (
      ids.find((other, place) => place > index && isStaying(other)) ??
      ids.findLast(isStaying) ??
      lane.container
    );
  }
}
