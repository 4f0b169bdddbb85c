// The routes that take the server's admin key. An empty key acts as whoever is signed in.

/** @import { ImportReport, NewBoard } from "../model/protocol.js" */
/** @import { RequestOptions } from "./http.js" */
import { wellFormedJson } from "../lib/text.js";
import { query } from "../lib/urls.js";
import { BASE } from "./api.js";
import { request } from "./http.js";

const BOARDS = new URL("api/boards", BASE);
/** The server sends nothing while it reads a large file, or while other imports are ahead. */
const IMPORT_SILENCE_MS = 300_000;

/**
 * @param {string} adminKey
 * @param {string} title
 * @param {string} [template] Without one, the board is blank.
 * @returns {Promise<NewBoard>}
 */
export async function createBoard(adminKey, title, template) {
  const body = wellFormedJson({ title, template });
  return (await request(BOARDS, adminKey, { method: "POST", body })).json();
}

/**
 * @param {string} adminKey
 * @returns {Promise<(NewBoard & {title: string, links?: boolean})[]>}
 */
export async function listBoards(adminKey) {
  return (await request(BOARDS, adminKey)).json().boards;
}

/**
 * @param {string} adminKey
 * @param {File} file
 * @param {RequestOptions & {dates?: string}} options
 * @returns {Promise<NewBoard & {report: ImportReport}>}
 */
export async function importBoard(adminKey, file, { dates, ...options }) {
  const url = new URL(`api/import?${query({ name: file.name, dates })}`, BASE);
  const upload = { ...options, method: "POST", body: file, silence: IMPORT_SILENCE_MS };
  return (await request(url, adminKey, upload)).json();
}
