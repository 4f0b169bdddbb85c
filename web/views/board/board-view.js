/** @import { Hit, Load } from "../../drag/aimer.js" */
/** @import { Point } from "../../lib/geometry.js" */
/** @import { Page } from "../../page.js" */

import { panByMouse } from "../../input/panning.js";
import { h, setAttribute, setText } from "../../lib/dom.js";
import { toThousandths } from "../../lib/geometry.js";
import { BOARD } from "../../model/protocol.js";
import { Composer } from "./composer.js";
import { Lane } from "./lane.js";
import { ListView } from "./list-view.js";

/** How far beside a list a card can be let go and still land in it. */
const LIST_REACH = 24;

/** The lists side by side. Each is a drop target from the top of the board to its foot. */
export class BoardView {
  element = h("main", { class: "board", "aria-label": "Board" });
  #page;
  #lane;
  #composer;
  #hint = h("p");
  #welcome = h(
    "div",
    { class: "empty-board" },
    h("img", { src: "../assets/icon.svg", alt: "" }),
    h("h2", {}, "A blank board"),
    this.#hint,
  );

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#lane = new Lane(page, {
      container: BOARD,
      axis: "x",
      scroller: this.element,
      makeView: (id) => new ListView(page, id),
    });
    this.#composer = new Composer(page, BOARD, "list");
    this.element.append(this.#lane.element, this.#composer.element, this.#welcome);
    page.scene.add(this.#lane);
    panByMouse(this.element, ".board, .lane-x");
    page.aimer.register(this.element, (load, point) => this.#hit(load, point));
    page.filter.changed.on(() => {
      for (const list of this.#lane.track.ids) page.scene.lanes.get(list)?.scroller.scrollTo(0, 0);
    });
  }

  draw() {
    const { store, scene, filter } = this.#page;
    const lists = filter.shown(store.tree, BOARD);
    const { scrollLeft, clientWidth } = this.element;
    const first = Math.floor(scrollLeft / this.#lane.pitch) - 1;
    const last = Math.floor((scrollLeft + clientWidth) / this.#lane.pitch) + 1;
    scene.listsInView = new Set(lists.slice(Math.max(first, 0), last + 1));
    setAttribute(this.#composer.element, "hidden", !store.canEdit);
    setAttribute(this.#welcome, "hidden", !store.isLoaded || lists.length > 0);
    setText(
      this.#hint,
      store.canEdit
        ? "Start with a list, such as To do. Then share the board, and watch each other work."
        : "Nobody has added a list yet.",
    );
  }

  /**
   * @param {Load} load
   * @param {Point} point
   * @returns {Hit}
   */
  #hit(load, point) {
    if (load.isList) return this.#lane.hit(load, point);
    const list = this.#lane.rowAt(point) ?? "";
    const [box, lane] = [this.#lane.boxOf(list), this.#page.scene.lanes.get(list)];
    if (!box || !lane) return { aim: null };
    /** @type {Hit} */
    const hit = point.x > box.x + box.width + LIST_REACH ? { aim: null } : lane.hit(load, point);
    return {
      ...hit,
      at: hit.at ?? [list, ...toThousandths(box, point)],
      scrollers: { ...hit.scrollers, x: this.element },
    };
  }
}
