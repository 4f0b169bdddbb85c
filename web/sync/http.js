// HTTP requests that time out on silence, never on their total length, and report their progress.

import { t } from "../language/text.js";
/** @import { Clock } from "../lib/clock.js" */
import { systemClock, Timer } from "../lib/clock.js";

/**
 * `total` is absent if the server does not say. `isWaiting` means that it asked us to try later.
 * @typedef {{bytes: number, total?: number, isWaiting?: boolean}} Progress
 */
/**
 * @typedef {object} RequestOptions
 * @property {string} [method]
 * @property {string | Blob} [body]
 * @property {Record<string, string>} [headers] Further ones, for a request with a body.
 * @property {AbortSignal} [signal] With one, the request waits for a busy server until aborted.
 * @property {(progress: Progress) => void} [onProgress] Of the body if any, or else of the answer.
 * @property {boolean} [ridesOutGaps] Whether to try again for a few seconds after a broken
 *   connection or a gateway's error. That must be harmless, so by default only a GET does.
 * @property {boolean} [isFile] The answer goes to the browser's store of blobs as it arrives, which
 *   moves a large one to the disk.
 * @property {number} [silence] How many milliseconds without a byte make the request fail.
 * @property {Clock} [clock]
 */

const SILENCE_MS = 30_000;
/** Longer than another server takes to pick up the boards of one that has died. */
const BUSY_PATIENCE_MS = 15_000;
const GAP_RETRIES_MS = [250, 500, 1_000, 1_000];
const LONGEST_RETRY_MS = 60_000;
/** 128 kbit/s. */
const SLOWEST_BYTES_PER_MS = 16;
const SEND_BUFFER_BYTES = 2_000_000;

/** The server, or a proxy in front of it, answered with an error status. */
export class HttpError extends Error {
  /**
   * @param {number} status
   * @param {Record<string, any>} answer The response's JSON. A proxy's error page has no `code`.
   */
  constructor(status, answer) {
    super(answer.message ?? t("request.status", { status }));
    this.status = status;
    this.answer = answer;
  }
}

class SilenceError extends Error {}

/** A response that has arrived in full. */
class Reply {
  #chunks;

  /**
   * @param {number} status
   * @param {(name: string) => string | null} header
   * @param {Uint8Array<ArrayBuffer>[]} chunks
   * @param {Blob} [file] In place of the chunks, if the request had `isFile`.
   */
  constructor(status, header, chunks, file = new Blob()) {
    this.status = status;
    this.header = header;
    this.file = file;
    this.#chunks = chunks;
  }

  json() {
    const decoder = new TextDecoder();
    return JSON.parse(this.#chunks.map((part) => decoder.decode(part, { stream: true })).join(""));
  }
}

/**
 * Rejects with an `HttpError` unless the status is 2xx. A 503 with `Retry-After` is tried again.
 * @param {URL} url
 * @param {string} key Empty to act as whoever is signed in.
 * @param {RequestOptions} [options]
 */
export async function request(url, key, options = {}) {
  const { signal, onProgress, clock = systemClock, method = "GET", body } = options;
  const { ridesOutGaps = method === "GET" && body === undefined } = options;
  const gapDelays = ridesOutGaps ? [...GAP_RETRIES_MS] : [];
  const deadline = signal ? Infinity : clock.now() + BUSY_PATIENCE_MS;
  for (;;) {
    let delay;
    try {
      const reply = await exchange(url, key, options);
      if (reply.status >= 200 && reply.status < 300) return reply;
      delay = reply.status === 503 && retryDelay(reply.header("Retry-After"), clock);
      if (!delay || clock.now() > deadline) throw errorOf(reply);
      onProgress?.({ bytes: 0, isWaiting: true });
    } catch (error) {
      delay = isGap(error) && gapDelays.shift();
      if (!delay) throw error;
    }
    await wait(delay, clock, signal);
  }
}

/**
 * Whether a request failed as it does while a server restarts, or another takes its place.
 * @param {unknown} error
 */
export function isGap(error) {
  if (error instanceof HttpError)
    return [502, 503, 504].includes(error.status) && !error.answer.code;
  return error instanceof TypeError && globalThis.navigator?.onLine !== false;
}

/**
 * What to tell a person about a request that failed.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof HttpError) return error.message;
  if (error instanceof SilenceError) return t("request.silent");
  return t("request.unreachable");
}

/**
 * Whether the server itself turned the key down. A proxy's own 401 says nothing about the key.
 * @param {unknown} error
 */
export function isWrongKey(error) {
  return error instanceof HttpError && error.answer.code === "wrongKey";
}

/**
 * How long bytes may take to reach the server after the browser reports them as sent. It counts
 * them once the operating system has them, so a slow line looks silent while that buffer drains.
 * @param {number} bytes
 */
export function drainTime(bytes) {
  return Math.min(bytes, SEND_BUFFER_BYTES) / SLOWEST_BYTES_PER_MS;
}

/**
 * @typedef {object} Watch
 * @property {AbortSignal} signal
 * @property {(extraTime?: number) => void} restart Called whenever bytes move.
 */

/**
 * One attempt, which is aborted when it falls silent.
 * @param {URL} url
 * @param {string} key
 * @param {RequestOptions} options
 */
async function exchange(url, key, options) {
  const { signal, silence = SILENCE_MS, clock = systemClock } = options;
  signal?.throwIfAborted();
  const attempt = new AbortController();
  const abort = () => attempt.abort(signal?.reason);
  const timer = new Timer(clock);
  /** @type {Watch} */
  const watch = {
    signal: attempt.signal,
    restart: (extra = 0) => timer.start(silence + extra, () => attempt.abort(new SilenceError())),
  };
  signal?.addEventListener("abort", abort);
  watch.restart();
  try {
    return await (options.body === undefined ? download : upload)(url, key, options, watch);
  } catch (error) {
    throw attempt.signal.aborted ? attempt.signal.reason : error;
  } finally {
    timer.stop();
    signal?.removeEventListener("abort", abort);
  }
}

/**
 * @param {URL} url
 * @param {string} key
 * @param {RequestOptions} options
 * @param {Watch} watch
 */
async function download(url, key, { method, onProgress, isFile }, { signal, restart }) {
  const response = await ((!method && takeOver(url, key, signal)) ||
    fetch(url, { method, headers: credentials(key), signal }));
  const { status, headers } = response;
  // The chunks are already inflated, so a compressed length is of no use.
  const plainLength = headers.has("Content-Encoding") ? null : headers.get("Content-Length");
  const total = Number(headers.get("Liftboard-Length") ?? plainLength) || undefined;
  const header = (/** @type {string} */ name) => headers.get(name);
  let bytes = 0;
  /** @param {number} more */
  const advance = (more) => {
    bytes += more;
    restart();
    if (response.ok) onProgress?.({ bytes, total });
  };
  advance(0);
  if (isFile && response.ok) {
    const counter = new TransformStream({
      transform(chunk, next) {
        advance(chunk.length);
        next.enqueue(chunk);
      },
    });
    const file = await new Response(response.body?.pipeThrough(counter)).blob();
    return new Reply(status, header, [], file);
  }
  const reader = response.body?.getReader();
  const chunks = [];
  while (reader) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    advance(value.length);
  }
  return new Reply(status, header, chunks);
}

/** @typedef {{key: string, response: Promise<Response>, abort: AbortController}} EarlyRequest */

function earlyRequests() {
  return /** @type {{earlyRequests?: Map<string, EarlyRequest>}} */ (globalThis).earlyRequests;
}

/** Ends the requests of `pages/head-start.js` that nothing has taken over. */
export function abandonEarlyRequests() {
  for (const { abort } of earlyRequests()?.values() ?? []) abort.abort();
  earlyRequests()?.clear();
}

/**
 * The response to a request that `pages/head-start.js` has made already, if there is one.
 * @param {URL} url
 * @param {string} key
 * @param {AbortSignal} signal
 */
function takeOver({ href }, key, signal) {
  const early = earlyRequests()?.get(href);
  earlyRequests()?.delete(href);
  if (early?.key !== key) return undefined;
  signal.addEventListener("abort", () => early.abort.abort());
  return early.response;
}

/**
 * Uses `XMLHttpRequest`, since `fetch` does not report an upload's progress.
 * @param {URL} url
 * @param {string} key
 * @param {RequestOptions} options
 * @param {Watch} watch
 * @returns {Promise<Reply>}
 */
function upload(url, key, { method = "POST", body, headers, onProgress }, { signal, restart }) {
  return new Promise((resolve, reject) => {
    const xhr = new XMLHttpRequest();
    xhr.open(method, url);
    for (const [name, value] of Object.entries({ ...credentials(key), ...headers }))
      xhr.setRequestHeader(name, value);
    xhr.responseType = "arraybuffer";
    xhr.upload.onprogress = ({ loaded, total }) => {
      restart(drainTime(loaded));
      onProgress?.({ bytes: loaded, total });
    };
    xhr.onprogress = () => restart();
    xhr.onerror = xhr.onabort = () => reject(new TypeError("The request did not finish."));
    xhr.onload = () => {
      const chunks = [new Uint8Array(/** @type {ArrayBuffer} */ (xhr.response))];
      resolve(new Reply(xhr.status, (name) => xhr.getResponseHeader(name), chunks));
    };
    signal.addEventListener("abort", () => xhr.abort());
    xhr.send(body);
  });
}

/**
 * The server heeds a session's cookie only beside `Liftboard-Page`, which another site cannot send.
 * @param {string} key
 * @returns {Record<string, string>}
 */
export function credentials(key) {
  return { "Liftboard-Page": "1", ...(key && { Authorization: `Bearer ${key}` }) };
}

/** @param {Reply} reply */
function errorOf(reply) {
  try {
    return new HttpError(reply.status, { ...reply.json() });
  } catch {
    return new HttpError(reply.status, {});
  }
}

/**
 * @param {string | null} header A number of seconds or a date (RFC 9110, section 10.2.3).
 * @param {Clock} clock
 */
function retryDelay(header, clock) {
  if (!header) return undefined;
  const delay = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - clock.now();
  // The random part keeps pages that were refused together from coming back together.
  return Math.min(Math.max(delay || 0, 1000), LONGEST_RETRY_MS) * (1 + Math.random() / 4);
}

/**
 * Ends early if the signal is aborted.
 * @param {number} delay
 * @param {Clock} clock
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
function wait(delay, clock, signal) {
  return new Promise((resolve) => {
    const finish = () => {
      cancel();
      signal?.removeEventListener("abort", finish);
      resolve();
    };
    const cancel = clock.after(delay, finish);
    signal?.addEventListener("abort", finish);
  });
}
