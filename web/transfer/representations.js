// Converts cards to and from the formats of the clipboard and of native drags.

/** @import { Item } from "../model/protocol.js" */
/** @import { Tree } from "../model/tree.js" */
import { isId } from "../lib/ids.js";
import { byteLength, shorten } from "../lib/text.js";
import { path, query, safeLink } from "../lib/urls.js";
import { listedLines } from "../model/lines.js";
import { CARD_TYPE, LIMITS } from "../model/protocol.js";

/** @typedef {{id?: string, name: string, mediaType: string}} PortableFile It cannot be fetched without an id. */
/** @typedef {{fields: Item, files: PortableFile[], cover?: string, subcards: PortableCard[]}} PortableCard */
/** @typedef {{server: string, board?: string, cards: PortableCard[]}} CopiedCards */

const DEEPEST_LEVEL = 4;
const LONGEST_DROPPED_TITLE = 200;

/**
 * Cards as text, as links and as a whole structure, by media type. None of them holds a key.
 * @param {Tree} tree
 * @param {readonly string[]} ids
 * @param {{server: string, board: string}} source
 * @returns {Record<string, string>}
 */
export function represent(tree, ids, { server, board }) {
  /** @type {(parts: readonly string[]) => PortableCard[]} */
  const pack = (parts) =>
    parts.flatMap((id) => {
      const item = tree.item(id);
      if (item?.kind !== "card") return [];
      const { files = [], cover } = item;
      return { fields: portableFields(item), files, cover, subcards: pack(tree.children(id)) };
    });
  const cards = pack(ids);
  return {
    "text/plain": cards.map(asText).join("\n\n"),
    "text/uri-list": ids
      .map((id) => `${server}${path`b/${board}`}?${query({ card: id })}`)
      .join("\r\n"),
    [CARD_TYPE]: JSON.stringify({ server, board, cards }),
  };
}

/** @param {PortableCard} card */
function asText({ fields, subcards }) {
  /** @type {(cards: PortableCard[], indent: string) => string[]} */
  const outline = (cards, indent) =>
    cards.flatMap((card) => [
      `${indent}- [${card.fields.done ? "x" : " "}] ${card.fields.title ?? ""}`,
      ...outline(card.subcards, `${indent}  `),
    ]);
  return [fields.title, fields.description, ...outline(subcards, "")].filter(Boolean).join("\n");
}

/**
 * The fields that mean the same on any board, where they have the right type.
 * @param {Record<string, any>} fields
 * @returns {Item}
 */
function portableFields(fields) {
  const texts = ["title", "description", "due", "url"].filter(
    (name) => typeof fields[name] === "string",
  );
  const custom = Object.entries(fields.custom ?? {}).filter(
    ([, value]) => typeof value === "string",
  );
  return {
    kind: "card",
    ...Object.fromEntries(texts.map((name) => [name, fields[name]])),
    ...(fields.done === true && { done: true }),
    ...(custom.length > 0 && { custom: Object.fromEntries(custom) }),
  };
}

/**
 * Reads cards that were copied on a board. Any program may have written them, and their ids go
 * into requests that carry a key, so malformed ids are left out.
 * @param {string} json
 * @returns {CopiedCards | null}
 */
export function readCopiedCards(json) {
  /** @type {(cards: any[], level: number) => PortableCard[]} */
  const unpack = (cards, level) =>
    cards.map(({ fields, files = [], cover, subcards = [] }) => ({
      fields: portableFields(fields),
      files: files.map(portableFile),
      cover: checkedId(cover),
      subcards: level < DEEPEST_LEVEL ? unpack(subcards, level + 1) : [],
    }));
  try {
    const { server, board, cards } = JSON.parse(json);
    return cards.length > 0
      ? { server: String(server), board: checkedId(board), cards: unpack(cards, 1) }
      : null;
  } catch {
    return null;
  }
}

/**
 * @param {Record<string, unknown>} file
 * @returns {PortableFile}
 */
function portableFile({ id, name, mediaType }) {
  return { id: checkedId(id), name: String(name), mediaType: String(mediaType ?? "") };
}

/** @param {unknown} value */
function checkedId(value) {
  return isId(value) ? value : undefined;
}

/**
 * One card for each link of a `text/uri-list`.
 * @param {string} uriList
 * @param {string} text The plain text that came with it, which may be the link's label.
 * @returns {Item[]}
 */
export function cardsFromLinks(uriList, text) {
  const links = uriList.split(/\r?\n/).flatMap((line) => safeLink(line.trim()) ?? []);
  const label = links.length === 1 && !text.includes("\n") && !safeLink(text) ? text : "";
  return links.map(({ href }) => {
    const title = label || href.replace(/^(https?:\/\/(www\.)?|mailto:)|\/$/g, "");
    return { kind: "card", title: shorten(title, LONGEST_DROPPED_TITLE), url: href };
  });
}

/**
 * The first line is the title and the rest the description. A long first line is kept there too.
 * @param {string} text
 * @returns {Item | null} Null if it is too long for a card.
 */
export function cardFromText(text) {
  if (byteLength(text) > LIMITS.descriptionBytes) return null;
  const lines = text.trim().split(/\r\n?|\n/);
  const first = listedLines(lines[0]).at(0)?.title ?? "";
  const title = shorten(first, LONGEST_DROPPED_TITLE);
  const description = lines
    .slice(title === first ? 1 : 0)
    .join("\n")
    .trim();
  return { kind: "card", title, ...(description && { description }) };
}
