/** @import { Page } from "../page.js" */
/** @import { Drag } from "./session.js" */
import { itemAt } from "../lib/dom.js";
import { clamp } from "../lib/geometry.js";
import { destinationAfter, destinationAt, shownGapIndex, without } from "../model/places.js";
import { ARCHIVE, BOARD } from "../model/protocol.js";

/** Feeds the drag session from keys: a whole drag, or the keys that go with a pointer's. */
export class KeyboardInput {
  #page;
  /** The gap that the arrows move, counted among the cards that stay. */
  #slot = { container: "", index: 0 };

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    addEventListener("keydown", (event) => this.#press(event), true);
    addEventListener("keyup", (event) => this.#followAlt(event), true);
  }

  /** @param {string} id */
  lift(id) {
    const { drags, selection, store, messages } = this.#page;
    if (!drags.canLift(id) || !drags.lift("keyboard", { items: selection.including(id) })) {
      return messages.announce(
        store.canEdit ? "This list is locked." : "This link can only view the board.",
      );
    }
    const to = destinationAfter(store.tree, id, drags.current?.items);
    this.#aimAtGap(to.in, shownGapIndex(store.tree, this.#staying(to.in), to));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const drag = this.#page.drags.current;
    if (!drag || event.ctrlKey || event.metaKey) return;
    this.#followAlt(event);
    event.preventDefault();
    event.stopPropagation();
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (key === "Escape") this.#page.drags.cancel();
    else if (drag.input === "keyboard" && !(key === " " && event.repeat)) this.#steer(drag, key);
    else if (drag.point && (key === "a" || key === " ")) {
      this.#page.drags.add(itemAt(document.elementFromPoint(drag.point.x, drag.point.y)));
    }
  }

  /** @param {KeyboardEvent} event */
  #followAlt(event) {
    const { drags } = this.#page;
    if (event.key === "Alt" && drags.current?.input === "mouse")
      drags.askCopy(event.type === "keydown");
  }

  /**
   * @param {Drag} drag
   * @param {string} key
   */
  #steer(drag, key) {
    const { drags } = this.#page;
    const { container, index } = this.#slot;
    const [back, forth] = drag.isList ? ["ArrowLeft", "ArrowRight"] : ["ArrowUp", "ArrowDown"];
    /** @type {Record<string, () => void>} */
    const actions = {
      ArrowLeft: () => this.#aimAtNeighbourList(-1),
      ArrowRight: () => this.#aimAtNeighbourList(1),
      [back]: () => this.#aimAtGap(container, index - 1),
      [forth]: () => this.#aimAtGap(container, index + 1),
      Home: () => this.#aimAtGap(container, 0),
      End: () => this.#aimAtGap(container, Infinity),
      Delete: () => drags.aimAt({ zone: "archive", to: { in: ARCHIVE } }),
      Backspace: () => actions.Delete(),
      Enter: () => drags.drop(),
      " ": () => drags.drop(),
      Tab: () => drags.cancel(),
      a: () => {
        drags.add(this.#staying(container)[index]);
        this.#aimAtGap(container, index);
      },
      c: () => drags.askCopy(!drag.asksCopy),
      i: () => {
        const above = this.#staying(container)[index - 1];
        if (above && !drag.isList) drags.aimAt({ zone: "card", to: { in: above } });
      },
    };
    actions[key]?.();
  }

  /** @param {number} step */
  #aimAtNeighbourList(step) {
    const { store, filter } = this.#page;
    const lists = filter.shown(store.tree, BOARD);
    const { container, index } = this.#slot;
    const list = store.tree.listOf(container) ?? "";
    // From the subcards of an open card, the first step is out into its list.
    const next = list === container ? lists.indexOf(list) + step : lists.indexOf(list);
    this.#aimAtGap(lists[clamp(next, 0, lists.length - 1)] ?? container, index);
  }

  /**
   * @param {string} container
   * @param {number} wanted
   */
  #aimAtGap(container, wanted) {
    const { drags, store, scene } = this.#page;
    const staying = this.#staying(container);
    const index = clamp(wanted, 0, staying.length);
    this.#slot = { container, index };
    const to = destinationAt(store.tree, container, staying, index, drags.current?.items);
    drags.aimAt({ zone: "gap", to });
    scene.revealGap(to);
  }

  /** @param {string} container */
  #staying(container) {
    const { drags, store, filter } = this.#page;
    return without(filter.shown(store.tree, container), drags.current?.items ?? []);
  }
}
