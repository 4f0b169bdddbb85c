/** @import { Op, Result, Role, Snapshot } from "../model/protocol.js" */
import { wellFormedJson } from "../lib/text.js";
import { refusedResult } from "../model/protocol.js";

/** Where the server is, also under a proxy's sub-path. This file is at BASE/assets/sync/. */
export const BASE = new URL("../../", import.meta.url);

const TIMEOUT_MS = 30_000;

/** The server answered, and the answer was no. */
export class HttpError extends Error {
  /**
   * @param {number} status
   * @param {string} [message]
   */
  constructor(status, message = `The server answered ${status}.`) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} path
 * @param {string} key
 * @param {unknown} [body] Makes it a POST.
 */
function request(path, key, body) {
  return fetch(new URL(path, BASE), {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${key}`, "Content-Type": "application/json" },
    body: body ? wellFormedJson(body) : undefined,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
}

/** @param {Response} response */
async function readJson(response) {
  if (response.ok) return response.json();
  const problem = await response.json().catch(() => ({}));
  throw new HttpError(response.status, problem.message);
}

/**
 * @param {string} adminKey
 * @param {string} title
 * @returns {Promise<{id: string, keys: Record<Role, string>}>}
 */
export async function createBoard(adminKey, title) {
  return readJson(await request("api/boards", adminKey, { title }));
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
  async snapshot() {
    return readJson(await request(this.#path, this.key));
  }

  /** @returns {Promise<Record<Role, string>>} */
  async keys() {
    return readJson(await request(`${this.#path}/keys`, this.key));
  }

  /**
   * Rejects only when the op is worth sending again.
   * @param {Op & {client: string, name: string}} op
   * @returns {Promise<Result>}
   */
  async post(op) {
    const response = await request(`${this.#path}/ops`, this.key, op);
    const answer = await response.json();
    if (answer.refusals) return answer;
    if (![400, 403, 413].includes(response.status)) throw new HttpError(response.status);
    return refusedResult(op.id, answer.code, answer.message);
  }

  /**
   * An address for `src` and `href`, which cannot send a key.
   * @param {string} file
   * @param {string} token
   * @param {{thumbnail?: boolean}} [representation]
   */
  fileUrl(file, token, { thumbnail } = {}) {
    const path = `${this.#path}/files/${encodeURIComponent(file)}${thumbnail ? "/thumbnail" : ""}`;
    return new URL(`${path}?${new URLSearchParams({ token })}`, BASE).href;
  }

  /** @param {string} file */
  async download(file) {
    const url = new URL(`${this.#path}/files/${encodeURIComponent(file)}`, BASE);
    const response = await fetch(url, { headers: { Authorization: `Bearer ${this.key}` } });
    if (!response.ok) throw new HttpError(response.status);
    return response.blob();
  }

  /**
   * @param {string} placeholder
   * @param {Blob} bytes
   * @param {{signal: AbortSignal, thumbnail?: boolean}} options
   */
  async upload(placeholder, bytes, { signal, thumbnail }) {
    const path = `${this.#path}/placeholders/${placeholder}${thumbnail ? "/thumbnail" : ""}`;
    const headers = { Authorization: `Bearer ${this.key}` };
    const response = await fetch(new URL(path, BASE), { method: "PUT", headers, body: bytes, signal });
    if (!response.ok) throw new HttpError(response.status);
  }
}
