import { firstIndexWhere } from "./bisect.js";
import { indexIn } from "./index-in.js";

/**
 * The offsets of rows along one axis, with room for one gap. It finds a row's offset, and the row
 * at an offset, whether or not that row is drawn.
 */
export class RowOffsets {
  /** @type {readonly string[]} */
  ids = [];
  /** Room in front of the row at `index`. @type {{index: number, size: number} | null} */
  gap = null;
  #spacing;
  /** Where each row starts while there is no gap, and then where the last one ends. */
  #starts;

  /** @param {number} spacing Between rows, and at both ends. */
  constructor(spacing) {
    this.#spacing = spacing;
    this.#starts = Float64Array.of(spacing);
  }

  /**
   * @param {readonly string[]} ids
   * @param {(id: string) => number} sizeOf
   */
  setRows(ids, sizeOf) {
    this.ids = ids;
    const starts = new Float64Array(ids.length + 1).fill(this.#spacing);
    ids.forEach((id, index) => {
      starts[index + 1] = starts[index] + sizeOf(id) + this.#spacing;
    });
    this.#starts = starts;
  }

  get length() {
    return this.start(this.ids.length);
  }

  /** @param {string} id */
  indexOf(id) {
    return indexIn(this.ids, id);
  }

  /** @param {number} index */
  start(index) {
    const shift = this.gap && index >= this.gap.index ? this.gap.size + this.#spacing : 0;
    return this.#starts[index] + shift;
  }

  /**
   * Where a row would start without the gap, which is where a gap in front of it starts.
   * @param {number} index
   */
  restingStart(index) {
    return this.#starts[index];
  }

  /** @param {number} index */
  size(index) {
    return this.#starts[index + 1] - this.#starts[index] - this.#spacing;
  }

  /**
   * The first row that ends beyond an offset, or the count of rows if none does.
   * @param {number} offset
   */
  indexAt(offset) {
    return firstIndexWhere(this.ids.length, (at) => this.start(at) + this.size(at) > offset);
  }

  /**
   * Which gap a pointer asks for. Either edge of a row asks for the gap on that side. Its middle
   * asks for the one that leaves the row where it is, so that the pointer can dwell on it.
   * @param {number} offset
   * @param {number} edge The part of a row, at each end, that counts as its edge.
   * @returns {{index: number, middleOf?: string}}
   */
  probe(offset, edge) {
    const index = this.indexAt(offset);
    if (index === this.ids.length) return { index };
    const fraction = (offset - this.start(index)) / this.size(index);
    if (fraction < edge) return { index };
    if (fraction >= 1 - edge) return { index: index + 1 };
    const isBehindGap = this.gap !== null && this.gap.index <= index;
    return { index: isBehindGap ? index : index + 1, middleOf: this.ids[index] };
  }
}
