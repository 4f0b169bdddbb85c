/** @import { Slot } from "../../layout/cells.js" */
/** @import { Page } from "../../page.js" */
import { isTextInput } from "../../lib/dom.js";
import { slotAt } from "./slots.js";

/** Gives items the keyboard's focus, and keeps it with them as their elements come and go. */
export class FocusKeeper {
  #services;
  /** About to get the focus, and so to be drawn wherever it is. @type {Slot | undefined} */
  #wanted;

  /** @param {Pick<Page, "layout" | "locator" | "frames">} services */
  constructor(services) {
    this.#services = services;
  }

  /** The item that has the focus, or is about to get it. A view has to draw its cell. */
  get slot() {
    return this.#wanted ?? slotAt(document.activeElement);
  }

  /**
   * Scrolls to an item and focuses it.
   * @param {string} item
   * @param {string} [cell] The key of the cell to prefer.
   */
  moveTo(item, cell) {
    const { frames, locator } = this.#services;
    this.#wanted = { item, cell };
    frames.flush();
    this.#wanted = undefined;
    locator.reveal(item, cell);
    const element = locator.elementOf(item, cell);
    // A stack can be taller than its list.
    if (element?.matches(".note")) element.scrollIntoView({ block: "nearest" });
    this.#focus(element ? item : (locator.locate(item, cell)?.item ?? item), cell);
  }

  /**
   * A card that changes cells gets a new element, and one that leaves the board has none. If drawing
   * loses the focus in that way, this hands it to the card, to what holds it, or to a neighbour.
   * @param {(focusable: string[]) => void} draw Has to draw the items that it is given.
   */
  keepThrough(draw) {
    const { layout, locator } = this.#services;
    // Someone who was typing gets no new focus, where their next keys would be shortcuts.
    const focused =
      this.#wanted ??
      (isTextInput(document.activeElement) ? undefined : slotAt(document.activeElement));
    if (!focused) return draw([]);

    const neighbours = this.#neighboursOf(focused);
    draw([layout.cells.rowOf(focused)?.item ?? focused.item, ...neighbours]);
    if (document.activeElement !== document.body) return;
    const around = layout.cells.slotsAround(focused.item, focused.cell).map(({ item }) => item);
    const successor = [focused.item, ...around, ...neighbours].find((id) =>
      locator.elementOf(id, focused.cell),
    );
    if (successor) this.#focus(successor, focused.cell);
  }

  /**
   * @param {string} item
   * @param {string} [cell]
   */
  #focus(item, cell) {
    const element = this.#services.locator.elementOf(item, cell);
    const handle = element?.matches("[tabindex]") ? element : element?.querySelector("button");
    handle?.focus({ preventScroll: true });
  }

  /**
   * At most one item, going by the last frame: the next that is still in the cell, or else the last,
   * or else the cell's container.
   * @param {Slot} slot
   */
  #neighboursOf({ item, cell: key }) {
    const { layout, locator } = this.#services;
    const { cells } = layout;
    const view = [locator.view(key), ...locator.views].find((other) => other?.list.elementOf(item));
    const cell = cells.get(view?.key);
    if (!view || !cell) return [];
    const { offsets } = view.list;
    const index = offsets.indexOf(item);
    const isStaying = (/** @type {string} */ id) => cells.showing(id, cell.key) === cell;
    return [
      offsets.ids.find((id, place) => place > index && isStaying(id)) ??
        offsets.ids.findLast(isStaying) ??
        cell.drop.to?.in ??
        "",
    ];
  }
}
