/** @import { Test } from "./query.js" */
/** @import { Tree } from "./tree.js" */
import { Signal } from "../lib/signal.js";
import { dueTest, memberTest, parseQuery, testsOf } from "./query.js";

/** @typedef {"labels" | "assignees" | "due" | "changed"} Facet */

/** Among the chosen people, whoever is looking. So one link shows each person their own cards. */
export const ME = "$me";

/**
 * Which cards the lists show: those that match, and those with a subcard that does.
 *
 * The search box holds a query. Each group of the filter menu adds one any-of term to it, so two
 * ticked labels mean `#bug|idea`.
 */
export class Filter {
  changed = new Signal();
  /** The same filter now matches other cards, since the server has told more about them. */
  learned = new Signal();
  text = "";
  /** @type {Record<Facet, Set<string>>} */
  choices = { labels: new Set(), assignees: new Set(), due: new Set(), changed: new Set() };

  #me;
  /** @type {string[][]} */
  #terms = [];
  /** Cards made under this filter, which must not vanish as they appear. @type {Set<string>} */
  #exempt = new Set();

  /** The cards whose comments have each folded word. @type {ReadonlyMap<string, ReadonlySet<string>>} */
  #commented = new Map();
  /** @type {ReadonlySet<string>} */
  #changedCards = new Set();

  /** @param {() => string | undefined} me Which of the board's people `@me` means. */
  constructor(me = () => undefined) {
    this.#me = me;
  }

  get choiceCount() {
    return Object.values(this.choices).reduce((count, { size }) => count + size, 0);
  }

  get isActive() {
    return this.#terms.length > 0 || this.choiceCount > 0;
  }

  /** @param {string} text */
  search(text) {
    this.text = text;
    this.#terms = parseQuery(text);
    this.#restart();
  }

  /**
   * @param {Facet} facet
   * @param {string} choice A tag's id; for `due`, `overdue`, `today`, `week` or `none`; for `changed`, `yes`.
   */
  toggle(facet, choice) {
    if (!this.choices[facet].delete(choice)) this.choices[facet].add(choice);
    this.#restart();
  }

  clear() {
    for (const choices of Object.values(this.choices)) choices.clear();
    this.search("");
  }

  /**
   * Takes the text and every choice at once.
   * @param {string} text
   * @param {(facet: Facet) => string[]} chosen
   */
  restore(text, chosen) {
    for (const facet of /** @type {Facet[]} */ (Object.keys(this.choices)))
      this.choices[facet] = new Set(chosen(facet));
    this.search(text);
  }

  /** @param {ReadonlyMap<string, ReadonlySet<string>>} commented */
  learnComments(commented) {
    this.#commented = commented;
    this.learned.emit();
  }

  /** @param {ReadonlySet<string>} cards Those that changed while this person was away. */
  learnChanges(cards) {
    this.#changedCards = cards;
    this.learned.emit();
  }

  /** @param {string} id */
  exempt(id) {
    this.#exempt.add(id);
  }

  /**
   * The test that a list's cards have to pass, if there is one.
   * @param {Tree} tree
   */
  predicate(tree) {
    if (!this.isActive) return undefined;
    const tests = this.#tests(tree);
    return (/** @type {string} */ id) => this.#admits(tree, id, tests);
  }

  #restart() {
    this.#exempt.clear();
    this.changed.emit();
  }

  /**
   * @param {Tree} tree
   * @param {string} id
   * @param {Test[]} tests
   * @returns {boolean}
   */
  #admits(tree, id, tests) {
    const item = tree.item(id);
    if (this.#exempt.has(id)) return true;
    // Most subcards have no date, so ticking “No due date” would otherwise show nearly every card.
    if (!item || (item.due && this.choices.due.size === 1 && this.choices.due.has("none")))
      return false;
    return (
      tests.every((test) => test(item, id)) ||
      tree.children(id).some((child) => this.#admits(tree, child, tests))
    );
  }

  /** @param {Tree} tree */
  #tests(tree) {
    const now = new Date();
    const me = this.#me();
    const tests = testsOf(this.#terms, { tree, me, now, commented: this.#commented });
    for (const set of /** @type {const} */ (["labels", "assignees"])) {
      const chosen = new Set([...this.choices[set]].map((id) => (id === ME && me) || id));
      if (chosen.size > 0) tests.push(memberTest(set, chosen));
    }
    if (this.choices.changed.size > 0) tests.push((_, id) => this.#changedCards.has(id));
    const dues = [...this.choices.due].flatMap((word) => dueTest(word, now) ?? []);
    if (dues.length > 0) tests.push((card, id) => dues.some((test) => test(card, id)));
    return tests;
  }
}
