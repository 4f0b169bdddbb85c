/** @import { ArrowKeysNeeds } from "../../input/arrow-keys.js" */
/** @import { Page } from "../../page.js" */
/** @import { Column } from "./columns.js" */
import { slotTowards } from "../../input/arrow-keys.js";
import { inlineArrowKeys } from "../../lib/axis.js";
import { closest } from "../../lib/dom.js";
import { itemAt, slotAt } from "../cells/slots.js";

/** @typedef {Pick<Page, "focus" | "selection" | "store"> & ArrowKeysNeeds} TableInputNeeds */

const CELL = "[role=gridcell]";

/**
 * Clicks and keys on the table's cells. What it leaves alone goes on to mean what it does on any card.
 * @param {TableInputNeeds} services
 * @param {HTMLElement} table
 * @param {() => Column[]} columns
 */
export function listenToTable(services, table, columns) {
  const { focus, selection, store } = services;

  /** @param {HTMLElement | null} cell */
  const editorOf = (cell) => {
    const id = itemAt(cell);
    const edit = columns().find((column) => column.id === cell?.dataset.column)?.edit;
    const isEditable = store.canEdit && store.tree.item(id ?? "")?.kind === "card";
    return cell && id && edit && isEditable ? () => edit(id, cell) : undefined;
  };

  table.addEventListener("click", (event) => {
    const cell = closest(event.target, CELL);
    const edit = editorOf(cell);
    const isTapping =
      event instanceof PointerEvent && event.pointerType === "touch" && selection.size > 0;
    const isSelecting = event.shiftKey || event.ctrlKey || event.metaKey || isTapping;
    // A click on the title opens the card, as it does in every view.
    if (!edit || isSelecting || cell?.dataset.column === "title" || closest(event.target, "button"))
      return;
    event.stopPropagation();
    edit();
  });

  table.addEventListener("keydown", (event) => {
    const row = closest(event.target, ".table-row");
    if (!row || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
    const cell = closest(event.target, CELL);
    const column = cell ? [...row.children].indexOf(cell) : -1;
    const [back, forward] = inlineArrowKeys();
    const changeRow = () => {
      const next = slotTowards(services, slotAt(row), event.key);
      if (next) focus.moveTo(next.item, next.cell);
      focusCell(closest(document.activeElement, ".table-row"), column);
    };
    /** @type {Record<string, (() => void) | null | undefined>} */
    const keymap = {
      [back]: () => (column > 0 ? focusCell(row, column - 1) : row.focus({ preventScroll: true })),
      [forward]: () => focusCell(row, column + 1),
      ArrowUp: cell && changeRow,
      ArrowDown: cell && changeRow,
      Enter: editorOf(cell),
      F2: editorOf(cell),
    };
    const action = keymap[event.key];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  });
}

/**
 * @param {HTMLElement | null} row
 * @param {number} column
 */
function focusCell(row, column) {
  const cell = row?.querySelectorAll(CELL)[column];
  if (cell instanceof HTMLElement) cell.focus();
}
