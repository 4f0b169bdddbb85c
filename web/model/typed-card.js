// What a typed line says about a new card: `Fix the menu #bug @ana due friday`.

/** @import { TagSet } from "./cards.js" */
/** @import { Item } from "./protocol.js" */
/** @import { Tree } from "./tree.js" */
import { matchNames } from "../lib/match-names.js";
import { fold } from "../lib/text.js";
import { TAG_SETS, tagName } from "./cards.js";
import { joinDue } from "./dates.js";
import { ME } from "./filter.js";
import { typedDay } from "./query.js";

/** @typedef {Pick<Item, "labels" | "assignees" | "due"> & {title: string}} TypedCard */

/** @type {Record<string, TagSet | undefined>} */
const SIGNS = { "#": "labels", "@": "assignees" };
const LONGEST_NAME_WORDS = 6;
const END_PUNCTUATION = /[,.;!?]+$/;
const TIME = /^([01]?\d|2[0-3]):[0-5]\d$/;

/** Reads lines against a board's labels and people. A word that names nothing stays in the title. */
export class TypedCardReader {
  #tree;
  #now;
  /** @type {Record<TagSet, Map<string, string>>} */
  #names;

  /**
   * @param {object} context
   * @param {Tree} context.tree
   * @param {Date} context.now
   * @param {string} [context.me] Without it, `@me` reads as `ME`.
   * @param {(person: string) => string | undefined} [context.handleOf]
   */
  constructor({ tree, now, me = ME, handleOf = () => undefined }) {
    this.#tree = tree;
    this.#now = now;
    /** @param {string} id */
    const nameOf = (id) => tagName(tree.item(id));
    const people = tree.children(TAG_SETS.assignees.root);
    this.#names = {
      labels: uniqueNames(tree.children(TAG_SETS.labels.root), nameOf),
      // A later kind of name wins over an earlier one.
      assignees: new Map([
        ...uniqueNames(people, (id) => nameOf(id).trim().split(/\s/)[0]),
        ...uniqueNames(people, nameOf),
        ...uniqueNames(people, (id) => handleOf(id) ?? ""),
        ["ME", me],
      ]),
    };
  }

  /**
   * @param {string} line
   * @returns {TypedCard}
   */
  read(line) {
    const words = line.split(/\s+/);
    /** @type {Omit<TypedCard, "title">} */
    const card = {};
    const kept = [];
    for (let index = 0; index < words.length; ) {
      const next = words.slice(index, index + LONGEST_NAME_WORDS);
      const [tag, date] = [this.#tagAt(next), card.due ? undefined : dueAt(next, this.#now)];
      if (tag) card[tag.set] = [...new Set([...(card[tag.set] ?? []), tag.id])];
      else if (date) card.due = date.due;
      else kept.push(words[index]);
      index += (tag ?? date)?.length ?? 1;
    }
    const isPlain = kept.length === words.length || kept.length === 0;
    return isPlain ? { title: line } : { title: kept.join(" "), ...card };
  }

  /**
   * The labels or people whose names could finish the `#bu` or `@an` at the end of a text.
   * @param {string} text
   * @returns {{id: string, completed: string}[]}
   */
  completions(text) {
    const [, sign = "", begun = ""] = /(?:^|\s)([#@])(\S{0,40})$/.exec(text.slice(-50)) ?? [];
    const set = SIGNS[sign];
    // Digits are more likely to be a card's number.
    if (!set || this.#names[set].has(nameKey(begun)) || /^\d+$/.test(begun)) return [];
    const start = text.slice(0, text.length - begun.length);
    const readable = [...new Set(this.#names[set].values())].filter((id) => this.#tree.item(id));
    /** @param {string} id */
    const nameOf = (id) => tagName(this.#tree.item(id));
    return matchNames(readable, begun, nameOf)
      .found.filter((id) => this.#names[set].get(nameKey(nameOf(id))) === id)
      .map((id) => ({ id, completed: `${start}${nameOf(id)} ` }));
  }

  /**
   * The longest name that the words begin with.
   * @param {string[]} words
   */
  #tagAt(words) {
    const set = SIGNS[words[0].charAt(0)];
    if (!set) return undefined;
    for (let length = words.length; length > 0; length--) {
      const name = nameKey(words.slice(0, length).join(" ").slice(1));
      const id =
        this.#names[set].get(name) ?? this.#names[set].get(name.replace(END_PUNCTUATION, ""));
      if (id) return { set, id, length };
    }
    return undefined;
  }
}

/**
 * The date that words such as `due friday 9:30` or `due:+3` begin with.
 * @param {string[]} words
 * @param {Date} now
 */
function dueAt(words, now) {
  const [first, ...rest] = words.map((word) => word.toUpperCase().replace(END_PUNCTUATION, ""));
  if (!/^DUE(:|$)/.test(first)) return undefined;
  const joined = first.slice("DUE:".length);
  const [word = "", time = ""] = joined ? [joined, ...rest] : rest;
  // The query's dates may have a time, which it drops.
  const day = word.includes(":") ? undefined : typedDay(word, now);
  if (!day) return undefined;
  const hasTime = TIME.test(time);
  const due = joinDue(day, hasTime ? time.padStart(5, "0") : "") ?? day;
  return { due, length: (joined ? 1 : 2) + (hasTime ? 1 : 0) };
}

/**
 * `#"Big bug"`, `#big-bug` and `#big bug` are one name.
 * @param {string} name
 */
function nameKey(name) {
  return fold(name.trim())
    .replaceAll('"', "")
    .replace(/[\s_-]+/g, " ");
}

/**
 * Ids by name, without the names that two have.
 * @param {readonly string[]} ids
 * @param {(id: string) => string} nameOf
 */
function uniqueNames(ids, nameOf) {
  /** @type {Map<string, string>} */
  const names = new Map([["", ""]]);
  for (const id of ids) {
    const name = nameKey(nameOf(id));
    names.set(name, names.has(name) ? "" : id);
  }
  return new Map([...names].filter(([, id]) => id));
}
