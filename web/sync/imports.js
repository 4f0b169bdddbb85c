// The routes that read a file. An empty key acts as whoever is signed in.

/** @import { Item, NewBoard } from "../model/protocol.js" */
/** @import { RequestOptions } from "./http.js" */
import { path, query } from "../lib/urls.js";
import { BASE } from "./api.js";
import { request } from "./http.js";

/**
 * @typedef {object} ImportReport
 * @property {string} format
 * @property {string} title
 * @property {Record<string, number>} counts
 * @property {string[]} notes
 */
/**
 * What a person has changed about how a file is read. `columns` has uses by column number.
 * @typedef {{dates?: string, encoding?: string, sheet?: string, layout?: string,
 *   columns?: Record<string, string>}} Choices
 */
/** @typedef {{number: number, heading: string, use: string, example: string}} Column */
/** @typedef {Omit<Choices, "columns"> & {sheets: string[], columns: Column[]}} Reading */
/**
 * @typedef {Pick<Item, "title" | "due" | "done" | "coverColor"> & {labels: Item[], assignees: Item[],
 *   subcards: number, doneSubcards: number, comments: number, described: boolean}} PreviewCard
 */
/** @typedef {{title: string, count: number, cards: PreviewCard[]}} PreviewList */
/**
 * It has either `lists` and a `report`, or a `problem` that other choices may solve.
 * @typedef {{reading: Reading, lists?: PreviewList[], report?: ImportReport, problem?: string}} Preview
 */
/** @typedef {{key: string, board?: string}} Target A new board, unless `board` names one. */

/** The server sends nothing while it reads a large file, or while other imports are ahead. */
const SILENCE_MS = 300_000;
/** The name of an archive's first entry, which its first bytes spell. */
const ARCHIVE_MARK = "liftboard.json\0";

/**
 * @param {Target} target
 * @param {File} file
 * @param {Choices} choices
 * @param {RequestOptions} options
 * @returns {Promise<Preview>}
 */
export function previewImport(target, file, choices, options) {
  return send(target, "/preview", file, choices, options);
}

/**
 * @param {string} key
 * @param {File} file
 * @param {Choices} choices
 * @param {RequestOptions} options
 * @returns {Promise<NewBoard & {report: ImportReport}>}
 */
export async function importBoard(key, file, choices, options) {
  // Told so, the server reads an archive as it comes, whatever its size.
  const headers = (await isArchive(file)) ? { "Content-Type": "application/x-tar" } : undefined;
  return send({ key }, "", file, choices, { ...options, headers });
}

/**
 * Adds a file's cards as one op of a client. Sending the same `id` again adds nothing twice.
 * @param {Required<Target>} target
 * @param {File} file
 * @param {Choices & {id: string, by: string, client: string}} choices
 * @param {RequestOptions} options
 * @returns {Promise<{report: ImportReport}>}
 */
export function importCards(target, file, { client, ...choices }, options) {
  return send(target, "", file, choices, { ...options, headers: { "Liftboard-Client": client } });
}

/**
 * An archive leaves nothing to choose, and may be far too large to send twice.
 * @param {File} file
 */
export async function isArchive(file) {
  return (await file.slice(0, ARCHIVE_MARK.length).text()) === ARCHIVE_MARK;
}

/**
 * @param {Target} target
 * @param {string} route
 * @param {File} file
 * @param {Choices} choices
 * @param {RequestOptions} options
 */
async function send({ key, board }, route, file, { columns, ...choices }, options) {
  const parameters = { name: file.name, ...choices, columns: columns && JSON.stringify(columns) };
  const start = board ? path`api/boards/${board}` : "api";
  const url = new URL(`${start}/import${route}?${query(parameters)}`, BASE);
  const upload = { ...options, method: "POST", body: file, silence: SILENCE_MS };
  return (await request(url, key, upload)).json();
}
