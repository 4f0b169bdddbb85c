/** @import { Activity, Comment, Op, Result, Role, Snapshot } from "../model/protocol.js" */
import { wellFormedJson } from "../lib/text.js";
import { refusedResult } from "../model/protocol.js";

/** Where the server is, also under a proxy's sub-path. This file is at BASE/assets/sync/. */
export const BASE = new URL("../../", import.meta.url);

/** @typedef {{item?: string, before?: number, limit: number}} Paging */

const TIMEOUT_MS = 30_000;

/** The server answered, and the answer was no. */
export class HttpError extends Error {
  /**
   * @param {number} status
   * @param {Record<string, any>} answer The response's JSON.
   */
  constructor(status, answer) {
    super(answer.message ?? `The server answered ${status}.`);
    this.status = status;
    this.answer = answer;
  }
}

/**
 * A request that rejects with an `HttpError` unless the server says yes.
 * @param {string} path
 * @param {string} key
 * @param {RequestInit} [options]
 */
export async function request(path, key, options) {
  const response = await fetch(new URL(path, BASE), {
    headers: { Authorization: `Bearer ${key}` },
    signal: AbortSignal.timeout(TIMEOUT_MS),
    ...options,
  });
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  throw new HttpError(response.status, answer);
}

/**
 * What to tell a person about a request that failed.
 * @param {unknown} error
 */
export function explain(error) {
  return error instanceof HttpError ? error.message : "The server could not be reached.";
}

/** Whether plain HTTP reaches the server. */
export function isReachable() {
  const options = { cache: /** @type {const} */ ("no-store"), signal: AbortSignal.timeout(5_000) };
  return fetch(new URL("healthz", BASE), options).then(
    (response) => response.ok,
    () => false,
  );
}

/**
 * A board's address, with no key in it.
 * @param {string} id
 */
export function boardAddress(id) {
  return new URL(`b/${id}`, BASE).href;
}

/**
 * @param {string} board
 * @param {string} card
 */
export function cardAddress(board, card) {
  return `${boardAddress(board)}?card=${card}`;
}

/** The HTTP routes of one board. */
export class BoardApi {
  #path;

  /**
   * @param {string} id
   * @param {string} key
   */
  constructor(id, key) {
    this.id = id;
    this.key = key;
    this.#path = `api/boards/${id}`;
  }

  get socketUrl() {
    return new URL(`${this.#path}/socket`, BASE).href.replace(/^http/, "ws");
  }

  /** @returns {Promise<Snapshot>} */
  snapshot() {
    return this.#json("");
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
    return (await this.#json(`/keys/${role}`, { method: "POST" })).key;
  }

  async delete() {
    await request(this.#path, this.key, { method: "DELETE" });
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
      if (error.answer.refusals) return /** @type {Result} */ (error.answer);
      if (![400, 403, 413].includes(error.status)) throw error;
      return refusedResult(op.id, error.answer.code, error.message);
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
   * @param {Paging} paging
   * @returns {Promise<{activity: Activity[], more: boolean}>}
   */
  activity(paging) {
    return this.#json(`/activity?${query(paging)}`);
  }

  /**
   * @param {string} markdown
   * @returns {Promise<string>} HTML that the server has made safe.
   */
  async render(markdown) {
    return (await this.#json("/markdown", { method: "POST", body: markdown })).html;
  }

  /** @param {string} format */
  export(format) {
    return this.#blob(`/export?${query({ format })}`);
  }

  /**
   * An address for `src` and `href`, which cannot send a key.
   * @param {string} file
   * @param {string} token
   * @param {{thumbnail?: boolean}} [representation]
   */
  fileUrl(file, token, { thumbnail } = {}) {
    const path = `${this.#path}/files/${encodeURIComponent(file)}${thumbnail ? "/thumbnail" : ""}`;
    return new URL(`${path}?${query({ token })}`, BASE).href;
  }

  /** @param {string} file */
  download(file) {
    return this.#blob(`/files/${encodeURIComponent(file)}`);
  }

  /**
   * @param {string} placeholder
   * @param {Blob} body
   * @param {{signal: AbortSignal, thumbnail?: boolean}} options
   */
  async upload(placeholder, body, { signal, thumbnail }) {
    const path = `${this.#path}/placeholders/${placeholder}${thumbnail ? "/thumbnail" : ""}`;
    await request(path, this.key, { method: "PUT", body, signal });
  }

  /**
   * @param {string} route
   * @param {RequestInit} [options]
   */
  async #json(route, options) {
    return (await request(this.#path + route, this.key, options)).json();
  }

  /** @param {string} route */
  async #blob(route) {
    // No deadline, since a large file on a slow line takes as long as it takes.
    return (await request(this.#path + route, this.key, { signal: null })).blob();
  }
}

/** @param {Record<string, string | number | undefined>} parameters */
export function query(parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  return given.map(([name, value = ""]) => `${name}=${encodeURIComponent(value)}`).join("&");
}
