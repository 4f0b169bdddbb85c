// The copies of boards that this browser keeps for when the server is out of reach.

/** @import { Role, Snapshot } from "../model/protocol.js" */
/** @import { Profile } from "../sync/account-api.js" */
import { LargeRecords } from "../lib/large-records.js";
import { Records } from "../lib/records.js";
import { BASE } from "../sync/api.js";

/** @typedef {{snapshot: Snapshot, history: string}} Contents */
/**
 * Who saved a copy, and with what role. It holds no key and no token.
 * @typedef {{title: string, savedAt: number, role: Role, account?: Profile, hasAccounts: boolean,
 *   itemCount?: number}} Summary
 */

const MOST_BOARDS = 20;

/** @type {Records<Summary>} */
const summaries = new Records(`${BASE.pathname}saved`);
/** As JSON, which is quicker than a structured clone. @type {LargeRecords<string>} */
const contents = new LargeRecords(`${BASE.pathname}saved`, "boards");

/** Latest first. */
export function savedBoards() {
  return summaries.entries().sort(([, a], [, b]) => b.savedAt - a.savedAt);
}

/** @param {string} board */
export function summaryOf(board) {
  return summaries.get(board);
}

/**
 * @param {string} board
 * @returns {Promise<Contents | undefined>}
 */
export async function readSaved(board) {
  const json = await contents.get(board);
  return json === undefined ? undefined : JSON.parse(json);
}

/**
 * @param {string} board
 * @param {Summary} summary
 * @param {Contents} content
 */
export async function saveBoard(board, summary, content) {
  const isNew = !summaries.get(board);
  const isStored =
    summaries.set(board, summary) && (await contents.set(board, JSON.stringify(content)));
  // An older copy may have text that has been deleted for good since.
  if (!isStored) return forgetSaved(board);
  if (isNew) for (const [old] of savedBoards().slice(MOST_BOARDS)) forgetSaved(old);
}

/** @param {string} board */
export async function forgetSaved(board) {
  if (!summaries.get(board)) return;
  summaries.delete(board);
  await contents.delete(board);
}

/**
 * Forgets what accounts have saved, except for the one that is signed in.
 * @param {string | undefined} account
 * @param {readonly string[]} [boards] If known, all that it still has.
 */
export async function keepSavedOnlyFor(account, boards) {
  const lost = savedBoards().filter(
    ([board, { account: saver }]) =>
      saver && (saver.id !== account || boards?.includes(board) === false),
  );
  await Promise.all(lost.map(([board]) => forgetSaved(board)));
}
