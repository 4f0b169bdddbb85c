// Every sentence that the page shows comes from here, by its key.

import { english } from "./english.js";

/** @typedef {keyof typeof english} Key */
/** @typedef {Intl.LDMLPluralRule | "=1"} Form */
/** @typedef {string | (Partial<Record<Form, string>> & {other: string})} Message */
/** @typedef {Partial<Record<string, Message>>} Translation */
/** @typedef {{text: string, argument?: string}} Part */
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
  #lists;

  /**
   * @param {string} language
   * @param {Partial<Record<string, Message>>} messages
   */
  constructor(language, messages) {
    this.language = language;
    this.#messages = messages;
    this.#plurals = new Intl.PluralRules(language);
    this.numbers = new Intl.NumberFormat(language);
    this.#lists = new Intl.ListFormat(language);
  }

  /**
   * @param {string} key
   * @param {Record<string, Argument | undefined>} args
   * @returns {Part[] | undefined} Nothing if the message, or one of its arguments, is missing.
   */
  formatToParts(key, args) {
    const message = Object.hasOwn(this.#messages, key) ? this.#messages[key] : undefined;
    if (message === undefined) return undefined;
    const parts = [];
    // The message is split before it is filled, so braces in what people wrote stay as they are.
    for (const [index, piece] of this.#form(message, args.count).split(/[{}]/).entries()) {
      const isArgument = index % 2 === 1;
      const value = isArgument ? args[piece] : piece;
      if (value === undefined) return undefined;
      parts.push({ text: this.#formatArgument(value), argument: isArgument ? piece : undefined });
    }
    return parts;
  }

  /**
   * @param {Message} message
   * @param {Argument | undefined} count
   */
  #form(message, count) {
    if (typeof message === "string") return message;
    const exact = count === 1 ? message["=1"] : undefined;
    return exact ?? message[this.#plurals.select(Number(count))] ?? message.other;
  }

  /** @param {Argument} value */
  #formatArgument(value) {
    if (typeof value === "number") return this.numbers.format(value);
    return typeof value === "object" ? this.#lists.format(value) : value;
  }
}

const fallback = new Catalogue("en", english);
let chosen = fallback;
/** @type {string | undefined} */
let datesLocale;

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
  return lookUp(key, values) ?? key;
}

/**
 * Like `t`, for a key that comes from data, and that the catalogue may not have.
 * @param {string} key
 * @param {Record<string, Argument | undefined>} [args]
 */
export function lookUp(key, args = {}) {
  return lookUpParts(key, args)
    ?.map(({ text }) => text)
    .join("");
}

/**
 * A sentence in pieces, for a view that marks up one of its arguments.
 * @param {string} key
 * @param {Record<string, Argument | undefined>} args
 */
export function lookUpParts(key, args) {
  return chosen.formatToParts(key, args) ?? fallback.formatToParts(key, args);
}

/**
 * A number that stands by itself.
 * @param {number} number
 * @param {Intl.NumberFormatOptions} [options]
 */
export function formatNumber(number, options) {
  return options ? number.toLocaleString(chosen.language, options) : chosen.numbers.format(number);
}

/**
 * "a, b, c", with no "and" in English.
 * @param {Iterable<string>} items
 */
export function formatSeries(items) {
  return new Intl.ListFormat(chosen.language, { type: "conjunction", style: "narrow" }).format(
    items,
  );
}

/**
 * Words everything from now on in another language. What it lacks stays English.
 * @param {string} language
 * @param {Translation} messages
 * @param {string} [locale] For dates. By default they follow the browser.
 */
export function useTranslation(language, messages, locale) {
  chosen = new Catalogue(language, messages);
  datesLocale = locale;
}

export function dateLocale() {
  return datesLocale;
}
