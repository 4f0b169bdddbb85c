// The keys that this browser has saved, and the boards that they open.

/** @import { Role } from "../model/protocol.js" */
import { Records } from "../lib/records.js";
import { forgetSaved } from "../offline/saved-boards.js";
import { BASE } from "./api.js";

/** @typedef {{title: string, openedAt: number, keys: Partial<Record<Role, string>>}} KnownBoard */

/** Strongest first. @type {Role[]} */
export const ROLES = ["owner", "editor", "viewer"];

// Several servers may share an origin, each under its own path.
/** @type {Records<KnownBoard>} */
const boards = new Records(`${BASE.pathname}boards`);
/** @type {Records<string>} */
const admin = new Records(`${BASE.pathname}admin`);
/** The key that this tab was opened with, which may be weaker than the best saved one. @type {Records<string>} */
const tabKeys = new Records(`${BASE.pathname}tab`, () => sessionStorage);

/**
 * Takes the key out of the address bar, where it would be shown, bookmarked and copied.
 * @param {Records<string>} records
 * @param {string} name
 */
function takeKeyFromAddress(records, name) {
  const key = location.hash.slice(1);
  // If it cannot be stored, it stays in the address so that a reload still works.
  if (key && records.set(name, key))
    history.replaceState(null, "", location.pathname + location.search);
  return key || records.get(name);
}

export function readAdminKey() {
  return takeKeyFromAddress(admin, "key");
}

/** For an address whose fragment is not a key. */
export function savedAdminKey() {
  return admin.get("key");
}

export function forgetAdminKey() {
  admin.delete("key");
}

/** @param {string} board */
export function readBoardKey(board) {
  return takeKeyFromAddress(tabKeys, board) ?? bestKey(board);
}

/**
 * @param {string} board
 * @param {string} key
 */
export function replaceTabKey(board, key) {
  tabKeys.set(board, key);
}

/** @param {string} board */
export function bestKey(board) {
  const keys = boards.get(board)?.keys ?? {};
  return ROLES.map((role) => keys[role]).find(Boolean);
}

/**
 * @param {string} board
 * @param {string} key
 */
export function roleOfSavedKey(board, key) {
  return ROLES.find((role) => boards.get(board)?.keys[role] === key);
}

/**
 * @param {string} board
 * @param {{title: string, role: Role, key: string}} visit
 */
export function rememberBoard(board, { title, role, key }) {
  // An older page may have saved this key under a role that it guessed.
  const others = Object.entries(boards.get(board)?.keys ?? {}).filter(([, other]) => other !== key);
  const keys = { ...Object.fromEntries(others), [role]: key };
  boards.set(board, { title, openedAt: Date.now(), keys });
}

/**
 * @param {string} board
 * @param {string} key One that the server has turned down.
 */
export function forgetKey(board, key) {
  tabKeys.delete(board);
  const known = boards.get(board);
  if (!known) return;
  const kept = Object.entries(known.keys).filter(([, other]) => other !== key);
  if (kept.length > 0) boards.set(board, { ...known, keys: Object.fromEntries(kept) });
  else boards.delete(board);
}

/** @param {string} board */
export function forgetBoard(board) {
  forgetSaved(board);
  boards.delete(board);
  tabKeys.delete(board);
}

/** The boards that this browser has opened, latest first. */
export function knownBoards() {
  return boards.entries().sort(([, a], [, b]) => b.openedAt - a.openedAt);
}
