/** @import { Activity, BoardEvent, Comment, Destination, NewBoard, Op, Result, Role, Snapshot } from "../model/protocol.js" */
/** @import { Profile } from "./account-api.js" */
/** @import { RequestOptions } from "./http.js" */
import { wellFormedJson } from "../lib/text.js";
import { path, query } from "../lib/urls.js";
import { refusedResult } from "../model/protocol.js";
import { HttpError, request } from "./http.js";

/** Where the server is, also under a proxy's sub-path. This file is at BASE/assets/sync/. */
export const BASE = new URL("../../", import.meta.url);

/** @typedef {{item?: string, before?: number, limit: number}} Paging */
/** @typedef {{name?: string, account?: string, from?: string, to?: string}} Narrowing */
/** @typedef {{role: Role, fileToken: string, account?: Profile, hasAccounts?: boolean}} Access */
/** @typedef {{count: number, names: string[]}} MissingFiles Only the first few are named. */

const EVENTS_PER_PAGE = 200;
/** A POST that the server may get twice with no harm done. */
const REPEATABLE = { method: "POST", ridesOutGaps: true };

/**
 * A board's address, with no key in it.
 * @param {string} id
 */
export function boardAddress(id) {
  return new URL(path`b/${id}`, BASE).href;
}

/**
 * @param {string} board
 * @param {string} card
 */
export function cardAddress(board, card) {
  return `${boardAddress(board)}?${query({ card })}`;
}

/**
 * @param {string} board
 * @param {string} route Such as `/comments`.
 */
export function boardRoute(board, route) {
  return new URL(path`api/boards/${board}` + route, BASE);
}

/** The HTTP routes of one board. */
export class BoardApi {
  /**
   * @param {string} id
   * @param {string} key
   */
  constructor(id, key) {
    this.id = id;
    this.key = key;
  }

  openSocket() {
    return new WebSocket(this.#url("/socket").href.replace(/^http/, "ws"));
  }

  /**
   * @param {RequestOptions} [options]
   * @returns {Promise<Access>}
   */
  access(options) {
    return this.#json("/access", options);
  }

  /** In milliseconds since 1970, or 0 if a proxy has taken the header out. */
  async serverTime() {
    return Number((await this.#request("/access")).header("Liftboard-Time"));
  }

  /**
   * @param {RequestOptions} [options]
   * @returns {Promise<{snapshot: Snapshot, history?: string}>}
   */
  async snapshot(options) {
    const reply = await this.#request("", options);
    return { snapshot: reply.json(), history: reply.header("Liftboard-History") ?? undefined };
  }

  /**
   * The next page of events, oldest first.
   * @param {{history: string, seq: number}} since
   * @param {RequestOptions} [options]
   * @returns {Promise<{events: BoardEvent[], more: boolean, history: string}>}
   */
  events({ history, seq }, options) {
    return this.#json(`/events?${query({ after: seq, limit: EVENTS_PER_PAGE, history })}`, options);
  }

  /** @returns {Promise<Record<Role, string>>} */
  async keys() {
    return (await this.#json("/keys")).keys;
  }

  /**
   * @param {Role} role
   * @returns {Promise<string>}
   */
  async replaceKey(role) {
    return (await this.#json(path`/keys/${role}`, { method: "POST" })).key;
  }

  async delete() {
    await this.#request("", { method: "DELETE" });
  }

  /**
   * Rejects only when the op is worth sending again.
   * @param {Op & {client: string, name: string}} op
   * @returns {Promise<Result>}
   */
  async post(op) {
    try {
      return await this.#json("/ops", { method: "POST", body: wellFormedJson(op) });
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      const { status, answer, message } = error;
      if (answer.refusals) return /** @type {Result} */ (answer);
      // A proxy's 400 or 403 may pass, but an op that is too large for it will always be.
      const isFinal = status === 413 || (answer.code && [400, 403].includes(status));
      if (!isFinal) throw error;
      return refusedResult(op.id, answer.code ?? "tooLarge", message);
    }
  }

  /**
   * @param {Paging} paging
   * @returns {Promise<{comments: Comment[], more: boolean}>}
   */
  comments(paging) {
    return this.#json(`/comments?${query(paging)}`);
  }

  /**
   * @param {Paging & Narrowing} paging
   * @returns {Promise<{activity: Activity[], more: boolean}>}
   */
  activity(paging) {
    return this.#json(`/activity?${query(paging)}`);
  }

  /**
   * @param {number} after A `seq`.
   * @returns {Promise<string[]>}
   */
  async cardsChangedSince(after) {
    return (await this.#json(`/changes?${query({ after })}`)).items;
  }

  /**
   * @param {string} words
   * @returns {Promise<string[]>}
   */
  async cardsCommentedWith(words) {
    return (await this.#json(`/search?${query({ q: words })}`)).items;
  }

  /**
   * Moves cards to another board. Sending the same `id` again moves nothing twice.
   * @param {{id: string, items: string[], board: string, to: Destination, key?: string, name: string}} transfer
   * @returns {Promise<Record<string, string>>} Each card's id there.
   */
  async transfer(transfer) {
    return (await this.#json("/transfers", { ...REPEATABLE, body: wellFormedJson(transfer) }))
      .items;
  }

  /**
   * @param {string} title
   * @param {string} [adminKey] Someone who is not signed in needs it to make a board.
   * @returns {Promise<NewBoard>}
   */
  duplicate(title, adminKey) {
    return this.#json("/duplicate", { method: "POST", body: wellFormedJson({ title, adminKey }) });
  }

  /**
   * @param {string} markdown
   * @returns {Promise<string>} HTML that the server has made safe.
   */
  async render(markdown) {
    return (await this.#json("/markdown", { ...REPEATABLE, body: markdown })).html;
  }

  /**
   * @param {string} format
   * @param {RequestOptions} [options]
   * @returns {Promise<{bytes: Blob, missing: MissingFiles}>}
   */
  async export(format, options) {
    const reply = await this.#request(`/export?${query({ format })}`, { ...options, isFile: true });
    const names = reply.header("Liftboard-Missing-Files")?.split(",") ?? [];
    const missing = {
      count: Number(reply.header("Liftboard-Missing-Count")),
      names: names.map((name) => decodeURIComponent(name.trim())),
    };
    return { bytes: reply.file, missing };
  }

  /**
   * An address for `src` and `href`, which cannot send a key.
   * @param {string} file
   * @param {string} token
   * @param {{thumbnail?: boolean, inline?: boolean}} [representation]
   */
  fileUrl(file, token, { thumbnail, inline } = {}) {
    const route = thumbnail ? path`/files/${file}/thumbnail` : path`/files/${file}`;
    return this.#url(`${route}?${query({ token })}${inline ? "&inline" : ""}`).href;
  }

  /**
   * @param {string} file
   * @param {RequestOptions} [options]
   */
  async download(file, options) {
    return (await this.#request(path`/files/${file}`, { ...options, isFile: true })).file;
  }

  /**
   * @param {string} placeholder
   * @param {Blob} body
   * @param {RequestOptions & {thumbnail?: boolean}} options
   */
  async upload(placeholder, body, { thumbnail, ...options }) {
    const route = path`/placeholders/${placeholder}` + (thumbnail ? "/thumbnail" : "");
    await this.#request(route, { ridesOutGaps: true, ...options, method: "PUT", body });
  }

  /** @param {string} route */
  #url(route) {
    return boardRoute(this.id, route);
  }

  /**
   * @param {string} route
   * @param {RequestOptions} [options]
   */
  #request(route, options) {
    return request(this.#url(route), this.key, options);
  }

  /**
   * @param {string} route
   * @param {RequestOptions} [options]
   */
  async #json(route, options) {
    return (await this.#request(route, options)).json();
  }
}
