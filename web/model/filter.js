/** @import { Item } from "./protocol.js" */
/** @import { Tree } from "./tree.js" */
import { Signal } from "../lib/signal.js";
import { fold } from "../lib/text.js";
import { urgency } from "./dates.js";
import { shownChildren } from "./places.js";

/** @typedef {"labels" | "assignees" | "due"} Facet */

/** Items are replaced when they change, so their folded text never goes stale. @type {WeakMap<Item, string>} */
const foldedTexts = new WeakMap();

/** @param {Item} item */
function foldedText(item) {
  let text = foldedTexts.get(item);
  if (text === undefined) {
    const { title, description, url, custom = {}, files = [] } = item;
    text = fold(
      [title, description, url, ...Object.values(custom), ...files.map(({ name }) => name)].join(
        "\n",
      ),
    );
    foldedTexts.set(item, text);
  }
  return text;
}

/**
 * Which cards the lists show. A card needs every word, and one choice of each facet that has any.
 * It is also shown for a subcard that matches.
 */
export class Filter {
  changed = new Signal();
  text = "";
  /** @type {Record<Facet, Set<string>>} */
  choices = { labels: new Set(), assignees: new Set(), due: new Set() };

  /** @type {string[]} */
  #words = [];
  /** Cards made under this filter, which must not vanish as they appear. @type {Set<string>} */
  #exempt = new Set();
  /** @type {Map<string, {source: unknown, ids: readonly string[]}>} */
  #shown = new Map();

  get choiceCount() {
    return Object.values(this.choices).reduce((count, { size }) => count + size, 0);
  }

  get isActive() {
    return this.#words.length > 0 || this.choiceCount > 0;
  }

  /** @param {string} text */
  search(text) {
    this.text = text;
    this.#words = fold(text).split(/\s+/).filter(Boolean);
    this.#restart();
  }

  /**
   * @param {Facet} facet
   * @param {string} choice A tag's id; for `due`, `overdue`, `today`, `week` or `none`.
   */
  toggle(facet, choice) {
    if (!this.choices[facet].delete(choice)) this.choices[facet].add(choice);
    this.#restart();
  }

  clear() {
    for (const choices of Object.values(this.choices)) choices.clear();
    this.search("");
  }

  /** @param {string} id */
  exempt(id) {
    this.#exempt.add(id);
    this.#shown.clear();
  }

  /**
   * A container's children as they are drawn. It is the same array for as long as it can be.
   * @param {Tree} tree
   * @param {string} container
   */
  shown(tree, container) {
    const isFiltered = this.isActive && tree.item(container)?.kind === "list";
    const source = isFiltered ? tree : tree.children(container);
    const known = this.#shown.get(container);
    if (known?.source === source) return known.ids;
    const now = new Date();
    const all = shownChildren(tree, container);
    const ids = isFiltered ? all.filter((id) => this.#admits(tree, id, now)) : all;
    this.#shown.set(container, { source, ids });
    return ids;
  }

  /**
   * The test that a list's cards have to pass, if there is one.
   * @param {Tree} tree
   */
  predicate(tree) {
    const now = new Date();
    return this.isActive ? (/** @type {string} */ id) => this.#admits(tree, id, now) : undefined;
  }

  #restart() {
    this.#exempt.clear();
    this.#shown.clear();
    this.changed.emit();
  }

  /**
   * @param {Tree} tree
   * @param {string} id
   * @param {Date} now
   * @returns {boolean}
   */
  #admits(tree, id, now) {
    const item = tree.item(id);
    if (this.#exempt.has(id)) return true;
    // Most subcards have no date, which says nothing about their card.
    if (!item || (item.due && this.choices.due.size === 1 && this.choices.due.has("none")))
      return false;
    return (
      this.#matches(tree, item, now) ||
      tree.children(id).some((child) => this.#admits(tree, child, now))
    );
  }

  /**
   * @param {Tree} tree
   * @param {Item} item
   * @param {Date} now
   */
  #matches(tree, item, now) {
    const { labels, assignees, due } = this.choices;
    if (labels.size > 0 && !item.labels?.some((id) => labels.has(id))) return false;
    if (assignees.size > 0 && !item.assignees?.some((id) => assignees.has(id))) return false;
    if (due.size > 0) {
      const state = urgency(item, now) ?? "none";
      if (!due.has(state) && !(state === "today" && due.has("week"))) return false;
    }
    const tags = [...(item.labels ?? []), ...(item.assignees ?? [])].flatMap(
      (id) => tree.item(id) ?? [],
    );
    return this.#words.every((word) =>
      [item, ...tags].some((part) => foldedText(part).includes(word)),
    );
  }
}
