/** @import { Destination, DropEdit } from "../model/protocol.js" */
/** @import { Tree } from "../model/tree.js" */
/** @import { Cell } from "./layout.js" */
import { indexIn } from "../lib/index-in.js";
import { destinationAt, shownGapIndex } from "../model/places.js";

/**
 * One appearance of an item. Without a cell's key, it means the first.
 * @typedef {{item: string, cell?: string}} Slot
 */

/** Answers questions about the cells of one layout, whichever view they were made for. */
export class Cells {
  #tree;
  #byKey;
  /** Filled as items are asked for. @type {Map<string, Cell[]>} */
  #byItem = new Map();

  /**
   * @param {Tree} tree
   * @param {readonly Cell[]} all
   */
  constructor(tree, all) {
    this.#tree = tree;
    this.#byKey = new Map(all.map((cell) => [cell.key, cell]));
    this.all = all;
    /** The cells that hold the board's cards. */
    this.ofCards = all.filter(({ kind }) => kind === "cards");
    /** How many cards and subcards there would be to draw without a filter. */
    this.cardTotal = all.reduce((sum, cell) => sum + (cell.kind === "lists" ? 0 : cell.total), 0);
  }

  /** @param {string | undefined} key */
  get(key) {
    return key === undefined ? undefined : this.#byKey.get(key);
  }

  /**
   * The cell that shows an item. Of several, it is the preferred one, or else the first.
   * @param {string} item
   * @param {string} [preferred] A cell's key.
   */
  showing(item, preferred) {
    let cells = this.#byItem.get(item);
    if (!cells) {
      cells = this.all.filter(({ items }) => indexIn(items, item) >= 0);
      this.#byItem.set(item, cells);
    }
    return cells.find(({ key }) => key === preferred) ?? cells.at(0);
  }

  /**
   * Where an item is shown, and then where each item that holds it is. Hidden ones are left out.
   * @param {string} item
   * @param {string} [preferred] A cell's key.
   * @returns {Required<Slot>[]}
   */
  slotsAround(item, preferred) {
    return this.#tree.lineage(item).flatMap((id) => {
      const cell = this.showing(id, preferred);
      return cell ? [{ item: id, cell: cell.key }] : [];
    });
  }

  /** @param {string} item */
  headedBy(item) {
    return this.all.find(({ heading }) => heading === item);
  }

  /**
   * The cell that someone's drop would land in. They may have another view, so where no cell has
   * their edit, the container alone decides.
   * @param {Destination} to
   * @param {DropEdit} [edit]
   */
  receiving(to, edit) {
    const cells = this.all.filter(({ drop }) => drop.to.in === to.in);
    return cells.find(({ drop }) => isSameJson(drop.edit, edit)) ?? cells.at(0);
  }

  /**
   * What a drop in front of `cell.items[index]` does.
   * @param {Cell} cell
   * @param {number} index
   * @param {readonly string[]} [moving]
   * @returns {{cell: string, to: Destination, edit?: DropEdit}}
   */
  dropAt({ key, items, drop }, index, moving) {
    return { ...drop, cell: key, to: destinationAt(this.#tree, drop.to.in, items, index, moving) };
  }

  /**
   * The index among `items` of the gap that a destination names.
   * @param {readonly string[]} items
   * @param {Destination} to
   */
  gapIndex(items, to) {
    return shownGapIndex(this.#tree, items, to);
  }
}

/**
 * Compares members in any order, since an edit that comes from the server was encoded anew.
 * @param {unknown} a
 * @param {unknown} b
 * @returns {boolean}
 */
function isSameJson(a, b) {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  const others = new Map(Object.entries(b));
  const members = Object.entries(a);
  return (
    members.length === others.size &&
    members.every(([name, value]) => isSameJson(value, others.get(name)))
  );
}
