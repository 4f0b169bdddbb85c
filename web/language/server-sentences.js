// Words the `key` and `args` of a refusal or of activity. For a key that is new to this page, the
// server's own English is shown.

/** @import { Activity, Refusal, Sentence } from "../model/protocol.js" */
/** @import { Argument, Part } from "./text.js" */
import { formatSeries, lookUp, lookUpParts, t } from "./text.js";

/** An argument's name has the same type in every sentence. */
const TITLES = new Set([
  "item",
  "list",
  "container",
  "from",
  "to",
  "old",
  "new",
  "label",
  "person",
]);

/** @param {Refusal} refusal */
export function wordRefusal({ key = "", args, message }) {
  return lookUp(key, wordArguments(args)) ?? message;
}

/**
 * In parts, since a language may put the person's name anywhere.
 * @param {Activity} activity
 * @returns {Part[]}
 */
export function wordActivity({ key = "", args, name, text }) {
  return (
    lookUpParts(key, { name, ...wordArguments(args) }) ?? [
      { text: name, argument: "name" },
      { text: ` ${text}` },
    ]
  );
}

/** @param {Sentence["args"]} args */
function wordArguments(args = {}) {
  const worded = Object.fromEntries(
    Object.entries(args).map(([name, value]) => [name, wordArgument(name, value)]),
  );
  // The number that a translation's plural forms go by.
  const count = worded.count ?? worded.more ?? worded.room ?? worded.limit ?? worded.megabytes;
  return { ...worded, count };
}

/**
 * @param {string} name
 * @param {Argument | null} value
 */
function wordArgument(name, value) {
  if (value === null) return t("term.deletedItem");
  if (TITLES.has(name)) return t("common.quoted", { title: value || t("term.untitled") });
  if (typeof value !== "object") return value;
  return formatSeries(new Set(value.map((type) => lookUp(`type.${type}`) ?? type)));
}
