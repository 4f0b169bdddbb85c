// The routes for accounts that are not about one board. They act as whoever is signed in. Those
// that take `adminKey` act with that key instead, unless it is empty.

/** @import { Role } from "../model/protocol.js" */
import { wellFormedJson } from "../lib/text.js";
import { path, query } from "../lib/urls.js";
import { keepSavedOnlyFor } from "../offline/saved-boards.js";
import { BASE } from "./api.js";
import { request } from "./http.js";

/** @typedef {"mention" | "assigned" | "comment" | "due"} NoticeKind */
/** @typedef {"off" | "inbox" | "mail"} Delivery */
/** @typedef {{id: string, handle: string, name: string, color: number}} Profile */
/**
 * What an account itself and the admins know of it.
 * @typedef {Profile & {
 *   email: string | null, admin: boolean, adminByGroup: boolean, disabled: boolean,
 *   hasPassword: boolean, signsOn: boolean, created: string, notices: Record<NoticeKind, Delivery>,
 * }} Account
 */
/**
 * @typedef {object} Session
 * @property {Account | null} account
 * @property {boolean} hasAccounts
 * @property {boolean} mayMakeBoards
 * @property {boolean} hasSignOn
 * @property {boolean} hasMail
 * @property {string} [problem] Why single sign-on has just failed. It is told only once.
 */
/**
 * @typedef {{
 *   name?: string, color?: number, email?: string, password?: string, currentPassword?: string,
 *   notices?: Partial<Record<NoticeKind, Delivery>>, admin?: boolean, disabled?: boolean,
 * }} AccountChange
 */
/** @typedef {{id: string, invitation: string, mailed: boolean}} Invitation `invitation` is a link. */
/**
 * A session's `name` is its browser's `User-Agent`.
 * @typedef {{
 *   id: string, kind: "session" | "token", name: string, created: string, lastUsed: string | null,
 *   current: boolean,
 * }} Credential
 */
/** @typedef {{id: string, title: string, role: Role, starred: boolean, changes: number}} MyBoard */
/**
 * `list` is a title. `comment` is from the comment that a search matched.
 * @typedef {{
 *   board: string, boardTitle: string, item: string, title: string, list: string, due?: string,
 *   comment?: string,
 * }} CardSummary
 */
/** @typedef {{cards: CardSummary[], more: boolean}} CardPage */
/**
 * `text` is a sentence in English, made of who acted (`name`), the card's `title` and `detail`.
 * @typedef {{
 *   id: number, board: string, item: string, kind: NoticeKind, text: string, read: boolean,
 *   at: string, name: string, guest: boolean, title: string, boardTitle: string, detail: string,
 * }} Notice
 */

/**
 * @param {string} method
 * @param {string} route
 * @param {object} [fields]
 * @param {string} [key]
 */
async function call(method, route, fields, key = "") {
  const body = fields && wellFormedJson(fields);
  return (await request(new URL(`api/${route}`, BASE), key, { method, body })).json();
}

/** @returns {Promise<Session>} */
export async function readSession() {
  const session = await call("GET", "session");
  // The session may have expired, or have been ended from elsewhere.
  await keepSavedOnlyFor(session.account?.id);
  return session;
}

/**
 * @param {{handle: string, password: string} | {invitation: string, password: string, name?: string}} proof
 * @returns {Promise<{account: Account}>}
 */
export function signIn(proof) {
  return call("POST", "session", proof);
}

/** @returns {Promise<{next: string | null}>} Where the provider ends its own session. */
export async function signOut() {
  await keepSavedOnlyFor(undefined);
  return call("DELETE", "session");
}

/**
 * @param {{next?: string, invitation?: string}} trip `next` is relative to the server's address.
 * @returns {Promise<{url: string}>} The provider's page.
 */
export function beginSignOn(trip) {
  return call("POST", "sign-on", trip);
}

/**
 * The home page's address for signing in and then coming back.
 * @param {string} next Relative to the server's address, such as `b/ID?card=x`.
 */
export function signInAddress(next) {
  return `${BASE.href}#sign-in=${encodeURIComponent(next)}`;
}

/**
 * @param {string} invitation
 * @returns {Promise<Profile & {isNew: boolean}>}
 */
export function readInvitation(invitation) {
  return call("POST", "invitation", { invitation });
}

/** @param {string} handle Or an address. */
export async function requestPasswordReset(handle) {
  await call("POST", "password-reset", { handle });
}

/** @param {string} token */
export async function unsubscribe(token) {
  await call("POST", path`unsubscribe/${token}`, {});
}

/**
 * Everyone who can be made a member.
 * @returns {Promise<Profile[]>}
 */
export async function listProfiles() {
  return (await call("GET", "accounts")).accounts;
}

/**
 * For admins.
 * @param {string} adminKey
 * @returns {Promise<{accounts: Account[], accountsMakeBoards: boolean}>}
 */
export function listAccounts(adminKey) {
  return call("GET", "accounts", undefined, adminKey);
}

/**
 * @param {{handle: string, name: string, email?: string, admin?: boolean, mail?: boolean}} fields
 * @param {string} adminKey
 * @returns {Promise<Invitation>}
 */
export function createAccount(fields, adminKey) {
  return call("POST", "accounts", fields, adminKey);
}

/**
 * @param {string} id
 * @param {AccountChange} change
 * @param {string} [adminKey]
 * @returns {Promise<Account>}
 */
export function updateAccount(id, change, adminKey) {
  return call("PATCH", path`accounts/${id}`, change, adminKey);
}

/**
 * @param {string} id
 * @param {string} adminKey
 */
export async function deleteAccount(id, adminKey) {
  await call("DELETE", path`accounts/${id}`, undefined, adminKey);
}

/**
 * A new link for choosing a password, which ends the earlier ones.
 * @param {string} id
 * @param {{mail: boolean}} options
 * @param {string} adminKey
 * @returns {Promise<Invitation>}
 */
export function renewInvitation(id, options, adminKey) {
  return call("POST", path`accounts/${id}/invitation`, options, adminKey);
}

/**
 * @param {{accountsMakeBoards: boolean}} settings
 * @param {string} adminKey
 */
export async function changeSettings(settings, adminKey) {
  await call("PUT", "settings", settings, adminKey);
}

/**
 * @param {string} account
 * @returns {Promise<Credential[]>}
 */
export async function listCredentials(account) {
  return (await call("GET", path`accounts/${account}/credentials`)).credentials;
}

/**
 * @param {string} account
 * @param {string} name
 * @returns {Promise<{id: string, token: string}>}
 */
export function createToken(account, name) {
  return call("POST", path`accounts/${account}/tokens`, { name });
}

/**
 * @param {string} account
 * @param {string} id
 */
export async function endCredential(account, id) {
  await call("DELETE", path`accounts/${account}/credentials/${id}`);
}

/**
 * The terminal that is waiting with this code.
 * @param {string} code
 * @returns {Promise<{name: string, address: string}>}
 */
export function describeLogin(code) {
  return call("GET", path`logins/${code}`);
}

/** @param {string} code */
export async function approveLogin(code) {
  await call("PUT", path`logins/${code}`, {});
}

/** @returns {Promise<MyBoard[]>} */
export async function myBoards() {
  return (await call("GET", "me/boards")).boards;
}

/**
 * @param {string} board
 * @param {{starred?: boolean, seen?: number}} marks `seen` is the last event that was shown.
 */
export async function markBoard(board, marks) {
  await call("PUT", path`boards/${board}/marks`, marks);
}

/** @returns {Promise<CardPage>} */
export function myCards() {
  return call("GET", "me/cards");
}

/**
 * @param {string} text
 * @returns {Promise<CardPage>}
 */
export function searchCards(text) {
  return call("GET", `me/search?${query({ q: text })}`);
}

/**
 * Newest first.
 * @param {{before?: number, limit?: number}} [paging]
 * @returns {Promise<{notices: Notice[], more: boolean, unread: number}>}
 */
export function readInbox(paging = {}) {
  return call("GET", `me/inbox?${query(paging)}`);
}

/**
 * @param {{ids?: number[], through?: number}} which
 * @returns {Promise<number>} How many are still unread.
 */
export async function markRead(which) {
  return (await call("POST", "me/inbox/read", which)).unread;
}
