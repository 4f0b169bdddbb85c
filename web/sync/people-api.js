/** @import { Profile } from "./account-api.js" */
/** @import { Role } from "../model/protocol.js" */
/** @import { BoardApi } from "./api.js" */
import { wellFormedJson } from "../lib/text.js";
import { path, query } from "../lib/urls.js";
import { boardRoute } from "./api.js";
import { credentials, HttpError, isWrongKey, request } from "./http.js";

/**
 * `role` is null for someone who is one of the board's people and no member.
 * @typedef {Profile & {role: Role | null, hasAccess: boolean}} Member
 */
/** @typedef {{members: Member[], links: boolean, everyone: Role | null}} Sharing */
/** @typedef {{id: string, name: string, role: Role, expires: string | null, lastUsed: string | null}} NamedLink */
/** @typedef {Profile & {person: string}} Claim */
/** @typedef {{id: number, at: string, name: string, action: string, subject: string | null, role: Role | null}} AuditEntry */
/** @typedef {{key: string, secret: string, name: string | null, color: number | null}} GuestCookie */

const TIMEOUT_MS = 30_000;

/** The HTTP routes for a board's members, links, guests and watchers. */
export class PeopleApi {
  #board;

  /** @param {Pick<BoardApi, "id" | "key">} board */
  constructor(board) {
    this.#board = board;
  }

  /** @returns {Promise<Sharing>} */
  sharing() {
    return this.#send("GET", "/members");
  }

  /** @param {{links?: boolean, everyone?: string | null}} settings */
  share(settings) {
    return this.#send("PUT", "/sharing", settings);
  }

  /**
   * @param {string} account Its id, or `@` and its handle.
   * @param {string} role
   */
  setMember(account, role) {
    return this.#send("PUT", path`/members/${account}`, { role });
  }

  /**
   * @param {string} account
   * @returns {Promise<{knowsKeys: boolean}>}
   */
  removeMember(account) {
    return this.#send("DELETE", path`/members/${account}`);
  }

  leave() {
    return this.#send("DELETE", "/membership");
  }

  /** @returns {Promise<NamedLink[]>} */
  async links() {
    return (await this.#send("GET", "/links")).links;
  }

  /**
   * @param {{name: string, role: string, expires?: string}} link
   * @returns {Promise<{id: string, key: string}>}
   */
  makeLink(link) {
    return this.#send("POST", "/links", link);
  }

  /** @param {string} link */
  revokeLink(link) {
    return this.#send("DELETE", path`/links/${link}`);
  }

  /**
   * @param {{before?: number, limit: number}} paging
   * @returns {Promise<{entries: AuditEntry[], more: boolean}>}
   */
  audit(paging) {
    return this.#send("GET", `/audit?${query(paging)}`);
  }

  /** @returns {Promise<string>} The account's own person, which is made if need be. */
  async join() {
    return (await this.#send("POST", "/person")).person;
  }

  /**
   * @param {{secret: string} | {person: string}} claim
   * @returns {Promise<boolean>} False if an owner has yet to agree.
   */
  async claim(claim) {
    return (await this.#request("POST", "/claims", claim)).status !== 202;
  }

  /** @returns {Promise<Claim[]>} */
  async claims() {
    return (await this.#send("GET", "/claims")).claims;
  }

  /** @param {Claim} claim */
  approve({ id, person }) {
    return this.#send("PUT", path`/claims/${id}`, { person });
  }

  /** @param {Claim} claim */
  decline({ id }) {
    return this.#send("DELETE", path`/claims/${id}`);
  }

  /** @returns {Promise<GuestCookie | null>} */
  async recallGuest() {
    return (await this.#send("GET", "/guest")).guest;
  }

  /**
   * @param {GuestCookie} guest
   * @returns {Promise<string>} The id of the guest's person.
   */
  async rememberGuest({ key, ...guest }) {
    return (await this.#request("PUT", "/guest", guest, key)).json().person;
  }

  forgetGuest() {
    return this.#send("DELETE", "/guest");
  }

  /**
   * What a key allows by itself. Without the page's header, the server ignores the session.
   * @param {string} key
   * @returns {Promise<Role | undefined>} Nothing for a key that no longer works.
   */
  async roleOfKey(key) {
    const response = await fetch(this.#url("/access"), {
      headers: { Authorization: `Bearer ${key}` },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const answer = await response.json();
    const error = new HttpError(response.status, answer);
    if (!response.ok && !isWrongKey(error)) throw error;
    return answer.role;
  }

  /**
   * @param {string} card
   * @returns {Promise<boolean>}
   */
  async isWatching(card) {
    return (await this.#send("GET", path`/watches/${card}`)).watching;
  }

  /**
   * @param {string} card
   * @param {boolean} watching
   */
  setWatching(card, watching) {
    return this.#send("PUT", path`/watches/${card}`, { watching });
  }

  /**
   * The request outlives the page, which often sends it as it closes.
   * @param {number} seen
   */
  async markSeen(seen) {
    const response = await fetch(this.#url("/marks"), {
      method: "PUT",
      headers: credentials(this.#board.key),
      body: JSON.stringify({ seen }),
      keepalive: true,
    });
    if (!response.ok) throw new HttpError(response.status, {});
  }

  /** @param {string} route */
  #url(route) {
    return boardRoute(this.#board.id, route);
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {object} [body]
   */
  #request(method, route, body, key = this.#board.key) {
    return request(this.#url(route), key, { method, body: body && wellFormedJson(body) });
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {object} [body]
   */
  async #send(method, route, body) {
    return (await this.#request(method, route, body)).json();
  }
}
