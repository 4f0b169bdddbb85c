/** @import { Change, Fields, Item, Snapshot } from "./protocol.js" */
import { ARCHIVE } from "./protocol.js";

/** @type {readonly string[]} */
const NO_CHILDREN = Object.freeze([]);

/**
 * A board's items and their order. It applies settled changes and holds none of the rules.
 *
 * Items and arrays of children are replaced, never mutated, so a view can compare them by identity.
 */
export class Tree {
  /** @type {Map<string, Item | undefined>} */
  #items = new Map();
  /** @type {Map<string, readonly string[] | undefined>} */
  #children = new Map();
  /** @type {Map<string, string | undefined>} */
  #parents = new Map();
  /** @type {Map<string, object>} */
  #revisions = new Map();
  /** @type {Tree | undefined} */
  #base;

  /** @param {Pick<Snapshot, "items" | "children">} snapshot */
  static from(snapshot) {
    const tree = new Tree();
    tree.#items = new Map(Object.entries(snapshot.items));
    for (const [parent, ids] of Object.entries(snapshot.children)) {
      tree.#children.set(parent, ids);
      for (const id of ids) tree.#parents.set(id, parent);
    }
    return tree;
  }

  /** The reverse of `from`. A fork has only its own changes. */
  contents() {
    const [items, children] = [this.#items, this.#children].map(Object.fromEntries);
    return /** @type {Pick<Snapshot, "items" | "children">} */ ({ items, children });
  }

  /** A tree that reads through to this one and keeps its own changes apart. Nothing is copied. */
  fork() {
    const tree = new Tree();
    tree.#base = this;
    return tree;
  }

  /**
   * @param {string} id
   * @returns {Item | undefined}
   */
  item(id) {
    return this.#items.has(id) ? this.#items.get(id) : this.#base?.item(id);
  }

  /**
   * @param {string} id
   * @returns {readonly string[]}
   */
  children(id) {
    const ids = this.#children.has(id) ? this.#children.get(id) : this.#base?.children(id);
    return ids ?? NO_CHILDREN;
  }

  /**
   * @param {string} id
   * @returns {string | undefined}
   */
  parent(id) {
    return this.#parents.has(id) ? this.#parents.get(id) : this.#base?.parent(id);
  }

  /**
   * An object that stays the same until anything under a container changes. What is worked out from
   * a container's contents can be kept by it.
   * @param {string} container
   * @returns {object}
   */
  revision(container) {
    const own = this.#revisions.get(container);
    if (own) return own;
    if (this.#base) return this.#base.revision(container);
    this.#revisions.set(container, {});
    return this.revision(container);
  }

  /**
   * The item itself, then each container above it, up to its root.
   * @param {string} id
   */
  lineage(id) {
    const ids = [id];
    for (let above = this.parent(id); above; above = this.parent(above)) ids.push(above);
    return ids;
  }

  /**
   * The list that an item is, or lies in.
   * @param {string} id
   */
  listOf(id) {
    return this.lineage(id).find((above) => this.item(above)?.kind === "list");
  }

  /** @param {string} id */
  isArchived(id) {
    return this.lineage(id).at(-1) === ARCHIVE;
  }

  /** @param {Change} change */
  apply(change) {
    if ("put" in change) this.#put(change.put, change.fields);
    else if ("place" in change) this.#place(change.place, change.in, change.after);
    else if ("remove" in change) this.#remove(change.remove);
  }

  /**
   * @param {string} id
   * @param {Fields} fields
   */
  #put(id, fields) {
    this.#revise(this.parent(id));
    const merged = Object.entries({ ...this.item(id), ...fields });
    const kept = Object.fromEntries(merged.filter(([, value]) => value !== null));
    this.#items.set(id, /** @type {Item} */ (/** @type {Fields} */ (kept)));
  }

  /**
   * @param {string[]} ids
   * @param {string} container
   * @param {string | null} after
   */
  #place(ids, container, after) {
    this.#detach(ids);
    this.#revise(container);
    const siblings = this.children(container);
    const index = after === null ? 0 : siblings.indexOf(after) + 1;
    this.#children.set(container, siblings.slice(0, index).concat(ids, siblings.slice(index)));
    for (const id of ids) this.#parents.set(id, container);
  }

  /** @param {string[]} ids */
  #remove(ids) {
    this.#detach(ids);
    const doomed = [...ids];
    for (const id of doomed) {
      for (const child of this.children(id)) doomed.push(child);
      this.#revisions.delete(id);
      for (const map of [this.#items, this.#children, this.#parents]) {
        // A fork has to remember the absence, or its base would show through.
        if (this.#base) map.set(id, undefined);
        else map.delete(id);
      }
    }
  }

  /** @param {string | undefined} container */
  #revise(container) {
    for (let id = container; id; id = this.parent(id)) this.#revisions.set(id, {});
  }

  /** @param {string[]} ids */
  #detach(ids) {
    const leaving = new Set(ids);
    for (const parent of new Set(ids.map((id) => this.parent(id)))) {
      if (parent === undefined) continue;
      this.#revise(parent);
      const staying = this.children(parent).filter((id) => !leaving.has(id));
      this.#children.set(parent, staying);
    }
  }
}
