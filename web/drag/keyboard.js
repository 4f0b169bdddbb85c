/** @import { Slot } from "../layout/cells.js" */
/** @import { Cell } from "../layout/layout.js" */
/** @import { Page } from "../page.js" */
/** @import { Drag } from "./session.js" */

import { t } from "../language/text.js";
import { inlineArrowKeys } from "../lib/axis.js";
import { clamp } from "../lib/geometry.js";
import { shortcutKey } from "../lib/keys.js";
import { without } from "../model/places.js";
import { ARCHIVE } from "../model/protocol.js";
import { itemAt } from "../views/cells/slots.js";

/**
 * @typedef {Pick<Page, "drags" | "frames" | "layout" | "locator" | "messages" | "selection"
 *   | "store">} KeyboardInputNeeds
 */

/** Feeds the drag session from keys: a whole drag, or the keys that go with a pointer's. */
export class KeyboardInput {
  #services;
  /** The gap that the arrows move, counted among the items that stay. @type {{cell: Cell, index: number} | undefined} */
  #gap;

  /** @param {KeyboardInputNeeds} services */
  constructor(services) {
    this.#services = services;
    addEventListener("keydown", (event) => this.#press(event), true);
    addEventListener("keyup", (event) => this.#followAlt(event), true);
  }

  /** @param {Slot} slot */
  lift(slot) {
    const { item } = slot;
    const { drags, selection, store, layout, messages } = this.#services;
    const row = layout.cells.rowOf(slot);
    const cell = layout.cells.get(row?.cell);
    if (!row || !cell) return;
    if (
      !drags.canLift(item) ||
      !drags.lift("keyboard", { items: selection.including(item), origin: cell.key })
    ) {
      return messages.announce(store.canEdit ? t("drag.listLocked") : t("common.viewOnly"));
    }
    // A note begins just below its stack.
    const above = cell.items.slice(0, cell.items.indexOf(row.item) + 1);
    this.#aimAtGap(cell, this.#staying(above).length);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const drag = this.#services.drags.current;
    if (!drag || event.ctrlKey || event.metaKey) return;
    this.#followAlt(event);
    event.preventDefault();
    event.stopPropagation();
    const key = shortcutKey(event);
    if (key === "Escape") this.#services.drags.cancel();
    else if (drag.input === "keyboard" && !(key === " " && event.repeat)) this.#steer(drag, key);
    else if (drag.point && (key === "a" || key === " ")) {
      this.#services.drags.add(itemAt(document.elementFromPoint(drag.point.x, drag.point.y)));
    }
  }

  /** @param {KeyboardEvent} event */
  #followAlt(event) {
    const { drags } = this.#services;
    if (event.key === "Alt" && drags.current?.input === "mouse")
      drags.askCopy(event.type === "keydown");
  }

  /**
   * @param {Drag} drag
   * @param {string} key
   */
  #steer(drag, key) {
    if (!this.#gap) return;
    const { drags, layout } = this.#services;
    const { index } = this.#gap;
    // If the cell has gone, the aim stays in it as it was until a sideways step leaves it.
    const cell = layout.cells.get(this.#gap.cell.key) ?? this.#gap.cell;
    const [previous, next] = inlineArrowKeys();
    const [back, forth] = drag.isList ? [previous, next] : ["ArrowUp", "ArrowDown"];
    /** @type {Record<string, () => void>} */
    const actions = {
      [previous]: () => this.#aimAtGap(this.#beside(cell, "previous"), index),
      [next]: () => this.#aimAtGap(this.#beside(cell, "next"), index),
      [back]: () => this.#step(cell, index - 1),
      [forth]: () => this.#step(cell, index + 1),
      PageUp: () => this.#aimAtGap(this.#beside(cell, "above"), index),
      PageDown: () => this.#aimAtGap(this.#beside(cell, "below"), index),
      t: () => this.#aimAtGap(this.#beside(cell, "aside"), index),
      Home: () => this.#aimAtGap(cell, 0),
      End: () => this.#aimAtGap(cell, Infinity),
      Delete: () => drags.aimAt({ zone: "archive", to: { in: ARCHIVE } }),
      Backspace: () => actions.Delete(),
      Enter: () => drags.drop(),
      " ": () => drags.drop(),
      Tab: () => drags.cancel(),
      a: () => {
        drags.add(this.#staying(cell.items)[index]);
        this.#aimAtGap(cell, index);
      },
      c: () => drags.askCopy(!drag.asksCopy),
      i: () => {
        const above = this.#staying(cell.items)[index - 1];
        if (above && !drag.isList && cell.drop.to) drags.aimAt({ zone: "card", to: { in: above } });
      },
    };
    actions[key]?.();
  }

  /**
   * Moves the gap along its cell, and past either end into the lane or the week beyond.
   * @param {Cell} cell
   * @param {number} wanted
   */
  #step(cell, wanted) {
    const isUp = wanted < (this.#gap?.index ?? 0);
    const side = isUp ? "above" : "below";
    const isBeyond = cell.order || wanted < 0 || wanted > this.#staying(cell.items).length;
    if (isBeyond && cell[side]) this.#aimAtGap(this.#beside(cell, side), isUp ? Infinity : 0);
    else this.#aimAtGap(cell, wanted);
  }

  /**
   * @param {Cell} cell
   * @param {"previous" | "next" | "above" | "below" | "aside"} side
   */
  #beside(cell, side) {
    const { layout } = this.#services;
    const { cells } = layout;
    if (!cells.get(cell.key)) return cells.ofCards.at(0) ?? cell;
    return layout.reach(cell[side]) ?? cell;
  }

  /**
   * @param {Cell} cell
   * @param {number} wanted
   */
  #aimAtGap(cell, wanted) {
    const { drags, layout, locator, frames } = this.#services;
    const items = this.#staying(cell.items);
    const index = clamp(wanted, 0, items.length);
    this.#gap = { cell, index };
    const held = drags.current ?? undefined;
    const drop = layout.cells.dropAt({ ...cell, items }, index, held?.items, held);
    drags.aimAt({ zone: "gap", ...drop });
    frames.flush();
    locator.revealGap(cell.key, drop);
  }

  /** @param {readonly string[]} items */
  #staying(items) {
    return without(items, this.#services.drags.current?.items ?? []);
  }
}
