/** @import { Cells, Slot } from "../layout/cells.js" */
/** @import { Cell } from "../layout/layout.js" */
/** @import { Page } from "../page.js" */
import { inlineArrowKeys } from "../lib/axis.js";
import { centre, clamp } from "../lib/geometry.js";

/** @typedef {Pick<Page, "layout" | "locator">} ArrowKeysNeeds */

/**
 * Like {@link slotTowards}, but Up and Down also stop at each note on the face of a stack.
 * @param {ArrowKeysNeeds} services
 * @param {Slot | undefined} from
 * @param {string} key
 * @returns {Slot | undefined}
 */
export function slotOrNoteTowards(services, from, key) {
  const { layout, locator } = services;
  const next = slotTowards(services, from, key);
  const row = from && layout.cells.rowOf(from);
  if (!row || (key !== "ArrowUp" && key !== "ArrowDown")) return next;
  const stack = [row.item, ...locator.notesOn(row)];
  const within = stack[stack.indexOf(from.item) + (key === "ArrowUp" ? -1 : 1)];
  if (within) return { ...row, item: within };
  if (!next || (next.item === row.item && next.cell === row.cell)) return from;
  return key === "ArrowUp" ? { ...next, item: locator.notesOn(next).at(-1) ?? next.item } : next;
}

/**
 * Where an arrow, Home or End takes the focus. A cell's heading counts as above its first item.
 * @param {ArrowKeysNeeds} services
 * @param {Slot | undefined} from
 * @param {string} key
 * @returns {Slot | undefined}
 */
export function slotTowards({ layout: { cells }, locator }, from, key) {
  if (!from) {
    const first = cells.ofCards.find(canTakeFocus);
    return slotIn(first, first?.items[0]);
  }
  const start = cells.rowOf(from);
  const cell = start && (cells.headedBy(start.item) ?? cells.get(start.cell));
  if (!start || !cell) return undefined;

  const [back, forward] = inlineArrowKeys();
  if (key === back || key === forward) {
    if (cell.kind === "subcards") return undefined;
    const beside = nextWithFocus(cells, cell, key === back ? "previous" : "next");
    const box = start.item !== cell.heading && locator.locate(start.item, cell.key)?.box;
    const level = box ? locator.view(beside?.key)?.list.rowAt(centre(box)) : undefined;
    return slotIn(beside, level ?? beside?.heading ?? beside?.items[0]);
  }
  if (key === "Home" || key === "End") {
    const item = cell.items.at(key === "Home" ? 0 : -1);
    return item ? slotIn(cell, item) : undefined;
  }
  const column = cell.heading ? [cell.heading, ...cell.items] : cell.items;
  const index = column.indexOf(start.item) + (key === "ArrowUp" ? -1 : 1);
  const beyond = !column[index] && nextWithFocus(cells, cell, index < 0 ? "above" : "below");
  if (beyond) return slotIn(beyond, beyond.items.at(index < 0 ? -1 : 0));
  return slotIn(cell, column[clamp(index, 0, column.length - 1)]);
}

/**
 * The nearest cell to one side, passing over empty lanes and days.
 * @param {Cells} cells
 * @param {Cell} from
 * @param {"previous" | "next" | "above" | "below"} side
 */
function nextWithFocus(cells, from, side) {
  let cell = cells.get(from[side]);
  while (cell && !canTakeFocus(cell)) cell = cells.get(cell[side]);
  return cell;
}

/** @param {Cell} cell */
function canTakeFocus({ heading, items }) {
  return heading !== undefined || items.length > 0;
}

/**
 * @param {Cell | undefined} cell
 * @param {string | undefined} item By default, the cell's heading.
 */
function slotIn(cell, item = cell?.heading) {
  return cell && item ? { item, cell: cell.key } : undefined;
}
