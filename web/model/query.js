// The query language that the terminal and the commands have too: `menu #bug|idea due:week`.
// docs/terminal.md describes it, and Tests/Vectors/filters.json holds both sides to the same answers.

/** @import { Item } from "./protocol.js" */
/** @import { Tree } from "./tree.js" */
import { fold } from "../lib/text.js";
import { numberIn } from "./cards.js";
import { dayAfter, splitDue, urgency } from "./dates.js";
import { LABELS, PEOPLE } from "./protocol.js";

/** @typedef {(card: Item, id: string) => boolean} Test */
/**
 * `commented` has the cards whose comments have each word, as far as that is known.
 * @typedef {{tree: Tree, me?: string, now: Date, commented?: ReadonlyMap<string, ReadonlySet<string>>}} Context
 */

// Terms are compared after `fold`, which makes them upper case.
const PREFIXES = ["#", "@", "DUE:"];
const DUE_WORDS = ["OVERDUE", "TODAY", "WEEK", "ANY", "NONE"];
const WEEKDAYS = ["SUNDAY", "MONDAY", "TUESDAY", "WEDNESDAY", "THURSDAY", "FRIDAY", "SATURDAY"];
const CLOCK = "(?:[01]\\d|2[0-3]):[0-5]\\d";
const LOCAL_TIME = new RegExp(`^(?:[ T](?:${CLOCK}|\\d:[0-5]\\d))?$`);
const ZONED_TIME = new RegExp(`^T${CLOCK}:(?:[0-5]\\d|60)(?:\\.\\d{1,9})?(?:Z|[+-]${CLOCK})$`);

/** Items are replaced when they change, so their folded text never goes stale. @type {WeakMap<Item, string>} */
const foldedTexts = new WeakMap();

/**
 * The query's terms without case or accents, each split at every `|` that is not in quotes.
 * @param {string} text
 */
export function parseQuery(text) {
  return splitTerms(fold(text));
}

/**
 * The terms that are plain text, as they were typed. These are also looked for in comments.
 * @param {string} text
 */
export function plainTerms(text) {
  const terms = splitTerms(text).map((parts) => parts.join("|"));
  return terms.filter((term) => !prefixOf(fold(term)) && /[\p{L}\p{N}]/u.test(term));
}

/** @param {string} text */
function splitTerms(text) {
  const terms = [[""]];
  let isQuoted = false;
  for (const character of text) {
    const parts = terms[terms.length - 1];
    if (character === '"') isQuoted = !isQuoted;
    else if (character === "|" && !isQuoted) parts.push("");
    else if (/\s/.test(character) && !isQuoted) terms.push([""]);
    else parts[parts.length - 1] += character;
  }
  return terms.filter((parts) => parts.length > 1 || parts[0] !== "");
}

/**
 * A test for each term. A card matches if it passes them all.
 * @param {string[][]} terms
 * @param {Context} context
 * @returns {Test[]}
 */
export function testsOf(terms, context) {
  return terms.map((parts) => {
    const whole = parts.join("|");
    return namedTest(whole, context) ?? anyOfTest(parts, context) ?? textTest(whole, context);
  });
}

/**
 * @param {"labels" | "assignees"} set
 * @param {Set<string>} ids
 * @returns {Test}
 */
export function memberTest(set, ids) {
  return (card) => card[set]?.some((id) => ids.has(id)) ?? false;
}

/**
 * The test for what follows `due:`, or undefined if that is no known word or date.
 * @param {string} text
 * @param {Date} now
 * @returns {Test | undefined}
 */
export function dueTest(text, now) {
  const word = text.toUpperCase();
  /** @type {(first: string, last: string) => Test} */
  const within = (first, last) => (card) => {
    const { day } = splitDue(card.due);
    return first <= day && day <= last;
  };
  const today = dayAfter(now, 0);
  switch (word === "" ? "ANY" : DUE_WORDS.find((known) => known.startsWith(word))) {
    case "OVERDUE":
      return (card) => urgency(card, now) === "overdue";
    case "TODAY":
      return within(today, today);
    case "WEEK":
      return within(today, dayAfter(now, 7));
    case "ANY":
      return (card) => card.due !== undefined;
    case "NONE":
      return (card) => card.due === undefined;
  }
  const day = typedDay(word.trim(), now);
  return day ? within(day, day) : undefined;
}

/**
 * The local day of `tomorrow`, `friday`, `+3`, a date, or a date with a time.
 * @param {string} word In upper case.
 * @param {Date} now
 */
export function typedDay(word, now) {
  if (word === "TODAY") return dayAfter(now, 0);
  if (word === "TOMORROW") return dayAfter(now, 1);
  if (/^\+\d+$/.test(word)) return Number(word) <= 0xffff ? dayAfter(now, Number(word)) : undefined;
  const weekday = WEEKDAYS.findIndex((name) => word.length >= 3 && name.startsWith(word));
  if (weekday >= 0) return dayAfter(now, ((weekday - now.getDay() + 6) % 7) + 1);

  const [day, time] = [word.slice(0, 10), word.slice(10)];
  // A date that does not exist, such as February 30, does not come back as it went in.
  if (!/^\d{4}-\d\d-\d\d$/.test(day) || !new Date(day).toJSON()?.startsWith(day)) return undefined;
  if (LOCAL_TIME.test(time)) return day;
  return ZONED_TIME.test(time) ? splitDue(word).day : undefined;
}

/** @param {string} term */
function prefixOf(term) {
  return PREFIXES.find((prefix) => term.startsWith(prefix));
}

/**
 * Undefined if the term names nothing. It is then searched for as text, so `@x` finds “Mail a@x.org”.
 * `#42` is the card with that number, besides whatever it matches as a label or as text.
 * @param {string} term
 * @param {Context} context
 * @returns {Test | undefined}
 */
function namedTest(term, context) {
  const [test, number] = [prefixedTest(term, context), numberIn(term)];
  if (number === undefined) return test;
  const other = test ?? textTest(term, context);
  return (card, id) => card.number === number || other(card, id);
}

/**
 * @param {string} term
 * @param {Context} context
 */
function prefixedTest(term, { tree, me, now }) {
  const prefix = prefixOf(term);
  if (!prefix) return undefined;
  const rest = term.slice(prefix.length);
  if (prefix === "DUE:") return dueTest(rest, now);

  const all = tree.children(prefix === "#" ? LABELS : PEOPLE);
  /** @param {string} id */
  const nameOf = (id) => fold(searchableName(tree.item(id)));
  const isMe = term === "@ME" && me !== undefined;
  // A whole name wins over a part of one.
  const exact = all.filter((id) => (isMe ? id === me : nameOf(id) === rest));
  const found = exact.length > 0 ? exact : all.filter((id) => nameOf(id).includes(rest));
  if (found.length === 0) return undefined;
  return memberTest(prefix === "#" ? "labels" : "assignees", new Set(found));
}

/**
 * A label with no name goes by its colour.
 * @param {Item | undefined} item
 */
function searchableName(item) {
  if (item?.title?.trim()) return item.title;
  return (item?.kind === "label" && item.color) || "Untitled";
}

/**
 * The test for `#bug|idea|@ana`, where a part with no prefix takes that of the part before it.
 * Undefined unless the first part has a prefix and some part names something.
 * @param {string[]} parts
 * @param {Context} context
 * @returns {Test | undefined}
 */
function anyOfTest(parts, context) {
  let prefix = prefixOf(parts[0]);
  if (parts.length < 2 || !prefix) return undefined;
  const terms = parts.filter(Boolean).map((part) => {
    prefix = prefixOf(part) ?? prefix;
    return prefixOf(part) ? part : prefix + part;
  });
  const named = terms.map((term) => namedTest(term, context));
  if (!named.some(Boolean)) return undefined;
  const tests = named.map((test, index) => test ?? textTest(terms[index], context));
  return (card, id) => tests.some((test) => test(card, id));
}

/**
 * @param {string} word
 * @param {Context} context
 * @returns {Test}
 */
function textTest(word, { tree, commented }) {
  /** @param {string} id */
  const isNamed = (id) => foldedText(tree.item(id)).includes(word) && !tree.isArchived(id);
  const inComments = commented?.get(word);
  return (card, id) =>
    foldedText(card).includes(word) ||
    (inComments?.has(id) ?? false) ||
    (card.labels?.some(isNamed) ?? false) ||
    (card.assignees?.some(isNamed) ?? false);
}

/** @param {Item | undefined} item */
function foldedText(item) {
  if (!item) return "";
  let text = foldedTexts.get(item);
  if (text === undefined) {
    const { title, description, url, custom = {}, files = [] } = item;
    const names = files.map(({ name }) => name);
    text = fold([title, description, url, ...Object.values(custom), ...names].join("\n"));
    foldedTexts.set(item, text);
  }
  return text;
}
