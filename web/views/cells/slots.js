// Finds the item that an element stands for.

import { closest } from "../../lib/dom.js";

/**
 * The id of the item whose element is, or holds, the target.
 * @param {EventTarget | null} target
 */
export function itemAt(target) {
  return closest(target, "[data-item]")?.dataset.item;
}

/**
 * That item, with the key of the cell that the element is in.
 * @param {EventTarget | null} target
 */
export function slotAt(target) {
  const element = closest(target, "[data-item]");
  const item = element?.dataset.item;
  return item ? { item, cell: closest(element, "[data-cell]")?.dataset.cell } : undefined;
}
