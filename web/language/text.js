// Every sentence that the page shows comes from here, by its key.

import { english } from "./english.js";

/** @typedef {keyof typeof english} Key */
/** @typedef {string | (Partial<Record<Intl.LDMLPluralRule, string>> & {other: string})} Message */
/** @typedef {string | number | readonly string[]} Argument */

/**
 * The names in braces.
 * @template Text
 * @typedef {Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Names<Rest> : never} Names
 */

/**
 * @template Entry
 * @typedef {Entry extends string ? Names<Entry> : "count" | Names<Entry[keyof Entry]>} NamesIn
 */

/**
 * @template {Key} K
 * @typedef {[NamesIn<(typeof english)[K]>] extends [never]
 *   ? []
 *   : [Record<NamesIn<(typeof english)[K]>, Argument>]} ArgumentsOf
 */

/** One language's messages, and its way with plurals, numbers and lists. */
class Catalogue {
  #messages;
  #plurals;
  #numbers;
  #lists;

  /**
   * @param {string} language
   * @param {Partial<Record<Key, Message>>} messages
   */
  constructor(language, messages) {
    this.#messages = messages;
    this.#plurals = new Intl.PluralRules(language);
    this.#numbers = new Intl.NumberFormat(language);
    this.#lists = new Intl.ListFormat(language);
  }

  /**
   * @param {Key} key
   * @param {Record<string, Argument>} args
   */
  format(key, args) {
    const message = this.#messages[key];
    const form =
      typeof message === "object"
        ? (message[this.#plurals.select(Number(args.count))] ?? message.other)
        : message;
    // One pass, so that braces in what people wrote stay as they are.
    return form?.replace(/\{(\w+)\}/g, (_, name) => this.formatArgument(args[name]));
  }

  /** @param {Argument} value */
  formatArgument(value) {
    if (typeof value === "number") return this.#numbers.format(value);
    return typeof value === "object" ? this.#lists.format(value) : value;
  }
}

const fallback = new Catalogue("en", english);
let chosen = fallback;

/**
 * The sentence for a key: `t("search.matches", { count: 3 })` is "3 cards". `count` picks the
 * plural form, a number is formatted, and an array becomes "a, b, and c". Call it where the text
 * is shown, and not as a module loads, when the language is not known yet.
 * @template {Key} K
 * @param {K} key
 * @param {ArgumentsOf<K>} args
 */
export function t(key, ...args) {
  const [values = {}] = /** @type {Record<string, Argument>[]} */ (args);
  return chosen.format(key, values) ?? fallback.format(key, values) ?? key;
}

/**
 * A number that stands by itself.
 * @param {number} number
 */
export function formatNumber(number) {
  return chosen.formatArgument(number);
}

/**
 * Words everything from now on in another language. What it lacks stays English.
 * @param {string} language
 * @param {Partial<Record<Key, Message>>} messages
 */
export function useTranslation(language, messages) {
  chosen = new Catalogue(language, messages);
}
