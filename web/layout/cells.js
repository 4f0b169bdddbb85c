/** @import { Aim } from "../drag/session.js" */
/** @import { Destination, DropEdit, Item } from "../model/protocol.js" */
/** @import { Tree } from "../model/tree.js" */
/** @import { Cell, Place } from "./layout.js" */
import { firstIndexWhere } from "../lib/bisect.js";
import { indexIn } from "../lib/index-in.js";
import { destinationAt, firstOpenList, shownGapIndex } from "../model/places.js";
import { editedFields } from "../model/predict.js";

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
  /** Each frame asks again for every drag. @type {WeakMap<Destination, {items: readonly string[], index: number}>} */
  #gaps = new WeakMap();
  /** @type {string[] | undefined} */
  #cards;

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

  /** The board's cards that are shown, each once, though lanes repeat them and a table has headings. */
  get cards() {
    this.#cards ??= [...new Set(this.ofCards.flatMap(({ items }) => items))].filter(
      (id) => this.#tree.item(id)?.kind !== "list",
    );
    return this.#cards;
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

  /**
   * The slot that an element stands in: its own, or for a note on the face of a stack, the stack's.
   * @param {Slot} slot
   */
  rowOf({ item, cell }) {
    const around = this.slotsAround(item, cell);
    return around.find((slot) => slot.cell === cell) ?? around.at(0);
  }

  /** @param {string} item */
  headedBy(item) {
    return this.all.find(({ heading }) => heading === item);
  }

  /**
   * The cell that someone's drop would land in. They may have another view, so it goes by what their
   * card would be like afterwards, and failing that by the container alone.
   * @param {Destination | null | undefined} to
   * @param {DropEdit} [edit]
   * @param {string} [item] The first that they hold.
   */
  receiving(to, edit, item = "") {
    const container = to?.in ?? this.#tree.parent(item);
    const card = this.#tree.item(item) ?? { kind: "card" };
    const cells = this.all.filter(({ drop }) =>
      drop.to ? drop.to.in === container : card.kind !== "list",
    );
    const edited = /** @type {Item} */ ({ ...card, ...(edit && editedFields(card, edit)) });
    const fitting = cells.filter(({ admits }) => admits?.(edited));
    const plain = cells.filter(({ admits }) => !admits);
    return (
      fitting.find(({ admits }) => !admits?.(card)) ??
      fitting.at(0) ??
      plain.find(({ drop }) => drop.to && isSameJson(drop.edit, edit)) ??
      plain.find(({ drop }) => drop.to) ??
      plain.at(0)
    );
  }

  /**
   * What a drop in front of `cell.items[index]` does.
   * @param {Cell} cell
   * @param {number} index
   * @param {readonly string[]} [moving]
   * @param {{items: readonly string[], origin?: string}} [held] No items, if it is from outside.
   * @returns {Omit<Aim, "zone">}
   */
  dropAt(cell, index, moving, held = { items: moving ?? [] }) {
    const { key, items } = cell;
    const place = cell.dropBetween?.(items[index - 1], items[index]) ?? cell.drop;
    const aim = { cell: key, ...this.#editing(place, held) };
    if (place.to) {
      // Nothing lies in front of a heading that is a row of its cell.
      const gap = items[0] === place.to.in ? Math.max(index, 1) : index;
      return { ...aim, to: destinationAt(this.#tree, place.to.in, items, gap, moving) };
    }
    const { order } = cell;
    const [first] = held.items;
    const before =
      order && first
        ? items[firstIndexWhere(items.length, (at) => order(first, items[at]) < 0)]
        : items[index];
    const home = first ? undefined : firstOpenList(this.#tree);
    return { ...aim, to: home ? { in: home } : null, before: before ?? null };
  }

  /**
   * The index among `items` of the gap that an aim or a drag names.
   * @param {readonly string[]} items
   * @param {Pick<Aim, "to" | "before">} aim
   */
  gapIndex(items, { to, before }) {
    if (before !== undefined || !to) {
      const index = indexIn(items, before ?? "");
      return index < 0 ? items.length : index;
    }
    const known = this.#gaps.get(to);
    if (known?.items === items) return known.index;
    // In the table, the list is a row above its cards.
    const start = indexIn(items, to.in) + 1;
    const isBeyond = (/** @type {number} */ at) =>
      at >= start && this.#tree.parent(items[at]) !== to.in;
    const own = start > 0 ? items.slice(start, firstIndexWhere(items.length, isBeyond)) : items;
    const index = start + shownGapIndex(this.#tree, own, to);
    this.#gaps.set(to, { items, index });
    return index;
  }

  /**
   * @param {Place} place
   * @param {{items: readonly string[], origin?: string}} held
   * @returns {Pick<Aim, "edit" | "editOf" | "refusal">}
   */
  #editing({ edit, editOf: editFrom, refusal }, { items, origin }) {
    if (refusal) return { refusal };
    if (!editFrom) return edit ? { edit } : {};
    const from = this.get(origin);
    const editOf = (/** @type {Item} */ card) => editFrom(card, from);
    const cards = items.length > 0 ? items.map((id) => this.#tree.item(id)) : [{ kind: "card" }];
    const edited = cards.find((card) => card && card.kind !== "placeholder" && editOf(card));
    return { edit: edited && editOf(edited), editOf };
  }
}

/**
 * Compares members in any order, since an edit that comes from the server was encoded anew.
 * @param {unknown} a
 * @param {unknown} b
 * @returns {boolean}
 */
export function isSameJson(a, b) {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  const others = new Map(Object.entries(b));
  const members = Object.entries(a);
  return (
    members.length === others.size &&
    members.every(([name, value]) => isSameJson(value, others.get(name)))
  );
}
