/** @import { Messages } from "../actions/messages.js" */
/** @import { BoardEvent, Destination, DropItem, Op, Result } from "../model/protocol.js" */
/** @import { BoardApi } from "../sync/api.js" */
/** @import { Connection } from "../sync/connection.js" */
/** @import { Progress } from "../sync/http.js" */
/** @import { Presence } from "../sync/presence.js" */
/** @import { Store } from "../sync/store.js" */
/** @import { PendingFiles, PromisedFile } from "./pending-files.js" */

import { t } from "../language/text.js";
import { randomId } from "../lib/ids.js";
import { Signal } from "../lib/signal.js";
import { HttpError, isGap } from "../sync/http.js";
import { makeThumbnail } from "./thumbnail.js";

/** @typedef {"promised" | "queued" | "sending" | "failed"} UploadState */
/** @typedef {PromisedFile & {state: UploadState, isStored: boolean, abort: AbortController, problem?: string}} Upload */

/** Browsers allow six connections to a host, and covers need some. */
const AT_ONCE = 3;

/** @param {{type: string}} file */
export function mediaTypeOf(file) {
  return file.type || "application/octet-stream";
}

/** Uploads the file of each of this page's placeholders, once the server has stored that. */
export class Uploads {
  changed = new Signal();
  #services;
  /** By placeholder. @type {Map<string, Upload>} */
  #uploads = new Map();

  /**
   * @param {{api: BoardApi, connection: Connection, presence: Presence, store: Store, messages: Messages}} services
   * @param {PendingFiles} pendingFiles
   */
  constructor({ api, connection, presence, store, messages }, pendingFiles) {
    this.#services = { api, connection, presence, store, messages, pendingFiles };
    store.answered.on(({ op, result }) => this.#followResult(op, result));
    store.happened.on((event) => this.#followEvent(event));
  }

  /** Whether closing the page now would lose nothing. */
  get isDurable() {
    return [...this.#uploads.values()].every(({ isStored }) => isStored);
  }

  /** @param {string} placeholder */
  stateOf(placeholder) {
    return this.#uploads.get(placeholder)?.state;
  }

  /**
   * Why the server refused the file, if it did.
   * @param {string} placeholder
   */
  problemOf(placeholder) {
    return this.#uploads.get(placeholder)?.problem;
  }

  /**
   * The item that stands for a file in a drop.
   * @param {File} file
   * @param {Destination} to
   * @param {boolean} [cover]
   * @returns {DropItem}
   */
  promise(file, to, cover = false) {
    const id = randomId();
    const upload = this.#track(id, { file, to, cover }, false);
    this.#services.pendingFiles.put(id, { file, to, cover }).then((isStored) => {
      upload.isStored = isStored;
    });
    const name = file.name || t("common.untitled");
    return {
      promise: id,
      name,
      mediaType: mediaTypeOf(file),
      size: file.size,
      ...(cover && { cover }),
    };
  }

  /** Goes on with the uploads of earlier pages, and with those that failed. */
  async resume() {
    const { pendingFiles, store } = this.#services;
    for (const [id, promised] of await pendingFiles.adopt()) this.#track(id, promised, true);
    for (const [id, { state }] of this.#uploads) {
      if (state === "failed" || (state === "promised" && !store.pending.has(id))) this.retry(id);
    }
  }

  /** Marks unfinished uploads as free for the next page to take over. */
  leave() {
    for (const id of this.#uploads.keys()) this.#services.pendingFiles.leave(id);
  }

  /** @param {string} placeholder */
  retry(placeholder) {
    const upload = this.#uploads.get(placeholder);
    if (upload && upload.state !== "sending") upload.state = "queued";
    this.#sendNext();
  }

  /**
   * Any editor may cancel any upload.
   * @param {string} placeholder
   */
  cancel(placeholder) {
    this.#forget(placeholder);
    this.#services.store.submit({ kind: "delete", items: [placeholder] });
  }

  /**
   * @param {string} id
   * @param {PromisedFile} promised
   * @param {boolean} isStored
   */
  #track(id, promised, isStored) {
    /** @type {Upload} */
    const upload = { ...promised, state: "promised", isStored, abort: new AbortController() };
    this.#uploads.set(id, upload);
    return upload;
  }

  /**
   * @param {Op} op
   * @param {Result} result
   */
  #followResult(op, { status, refusals }) {
    for (const item of op.kind === "drop" ? op.items : []) {
      if (!("promise" in item)) continue;
      const isRefused =
        status === "refused" || refusals.some((refusal) => refusal.item === item.promise);
      if (isRefused) this.#forget(item.promise);
      else this.retry(item.promise);
    }
  }

  /** @param {BoardEvent} event */
  #followEvent(event) {
    const { changes, op } = event;
    const isCommit = !op && changes.some((change) => "put" in change && change.fields.files);
    const isOurUndo = op && this.#services.store.isOwn(event);
    for (const id of changes.flatMap((change) => ("remove" in change ? change.remove : []))) {
      if (isCommit || isOurUndo) this.#forget(id);
      else this.#offerAgain(id);
    }
  }

  #sendNext() {
    const uploads = [...this.#uploads];
    const free = AT_ONCE - uploads.filter(([, { state }]) => state === "sending").length;
    const queued = uploads.filter(([, { state }]) => state === "queued");
    for (const [id, upload] of queued.slice(0, free)) this.#send(id, upload);
    this.changed.emit();
  }

  /**
   * @param {string} id
   * @param {Upload} upload
   */
  async #send(id, upload) {
    const { api, connection, presence, messages } = this.#services;
    const { signal } = upload.abort;
    // The server reports progress only over the socket.
    const onProgress = (/** @type {Progress} */ { bytes }) =>
      connection.isOnline || presence.merge({ progress: { [id]: bytes } });
    const topic = `upload ${id}`;
    messages.withdraw(topic);
    upload.state = "sending";
    try {
      const thumbnail = await makeThumbnail(upload.file);
      // A thumbnail is optional. If something is really wrong, the file itself fails next.
      if (thumbnail) await api.upload(id, thumbnail, { signal, thumbnail: true }).catch(() => {});
      await api.upload(id, upload.file, { signal, onProgress });
      this.#forget(id);
    } catch (failure) {
      const error = failure instanceof HttpError ? failure : await this.#askWhy(id, upload);
      upload.state = "failed";
      upload.problem = error?.message;
      if (error?.status === 404) this.#offerAgain(id);
      // After a gap in the service, it is sent again when the page reconnects.
      else if (error && !isGap(error)) {
        const text = t("upload.refused", { name: upload.file.name, reason: error.message });
        messages.show({ text, isProblem: true, topic });
      }
    }
    this.#sendNext();
  }

  /**
   * A server that refuses a large file hangs up while it is still coming, and a browser then reports
   * only the broken connection. A request with no body gets the same refusal, or else a 400.
   * @param {string} id
   * @param {Upload} upload
   */
  async #askWhy(id, { file, abort }) {
    if (file.size === 0) return undefined;
    const error = await this.#services.api
      .upload(id, new Blob(), { signal: abort.signal, ridesOutGaps: false })
      .catch((failure) => failure);
    return error instanceof HttpError && error.status !== 400 ? error : undefined;
  }

  /** @param {string} id A placeholder that was cancelled by someone else, or timed out. */
  #offerAgain(id) {
    const upload = this.#uploads.get(id);
    if (!upload) return;
    this.#forget(id);
    const { file, to, cover } = upload;
    const run = () =>
      this.#services.store.submit({ kind: "drop", items: [this.promise(file, to, cover)], to });
    this.#services.messages.show({
      text: t("upload.cancelled", { name: file.name }),
      isProblem: true,
      actions: [{ label: t("upload.again"), run }],
    });
  }

  /** @param {string} id */
  #forget(id) {
    this.#uploads.get(id)?.abort.abort();
    if (this.#uploads.delete(id)) this.#services.pendingFiles.delete(id);
  }
}
