/** @import { Clock } from "../lib/clock.js" */
/** @import { BoardApi } from "./api.js" */
/** @import { Progress, RequestOptions } from "./http.js" */
/** @import { Store } from "./store.js" */
import { systemClock } from "../lib/clock.js";
import { Signal } from "../lib/signal.js";
import { abandonEarlyRequests, explain, HttpError } from "./http.js";

/** A file token lasts at least 11 hours, and each use of an expired one counts as a wrong key. */
const ACCESS_REFRESH_MS = 60 * 60 * 1000;
/** Further behind than this, a snapshot is likely to be the smaller download. */
const MOST_EVENT_PAGES = 20;
/** The server no longer has our position (410), or does not show a viewer that far back (403). */
const NEEDS_SNAPSHOT = [403, 410];
/** Quicker downloads show no progress, which would only flicker. */
const PROGRESS_DELAY_MS = 400;

/**
 * Loads the store from this browser's copy of the board, once `access` has come. It returns nothing
 * if there is no copy that would be quicker than a download.
 * @typedef {(access: Promise<void>) => Promise<void> | undefined} OpenCopy
 */

/** Brings the store up to date over HTTP: by the events that it lacks, or else by a snapshot. */
export class BoardLoader {
  /** Present during a download that takes a while. @type {Progress | undefined} */
  progress;
  /** Why the last attempt failed, as a sentence, until bytes arrive again. */
  problem = "";
  changed = new Signal();

  #api;
  #store;
  #clock;
  #openCopy;
  /** @type {{key: string, done: Promise<void>, abort: AbortController} | undefined} */
  #run;
  /** @type {{key: string, at: number} | undefined} */
  #lastAccess;

  /**
   * @param {object} services
   * @param {Pick<BoardApi, "key" | "access" | "snapshot" | "events">} services.api
   * @param {Store} services.store
   * @param {OpenCopy} [services.openCopy]
   * @param {Clock} [clock]
   */
  constructor({ api, store, openCopy }, clock = systemClock) {
    this.#openCopy = openCopy;
    this.#api = api;
    this.#store = store;
    this.#clock = clock;
  }

  /** Callers share the download that is under way. */
  catchUp() {
    const { key } = this.#api;
    if (this.#run?.key !== key) {
      this.#run?.abort.abort();
      const abort = new AbortController();
      this.#run = { key, abort, done: this.#loadWithProgress(abort) };
    }
    return this.#run.done;
  }

  /**
   * Asks again who this page is. Another tab may have signed in or out, or the session ended.
   * @param {AbortSignal} [signal]
   */
  async checkAccess(signal) {
    const [key, at] = [this.#api.key, this.#clock.now()];
    const access = await this.#api.access({ signal, ridesOutGaps: false });
    signal?.throwIfAborted();
    this.#lastAccess = { key, at };
    this.#store.setAccess(access);
  }

  /** Has the next `catchUp` check the access. */
  doubtAccess() {
    this.#lastAccess = undefined;
  }

  /** Abandons the download that is under way. Nothing more of it reaches the store. */
  cancel() {
    this.#run?.abort.abort();
    this.#run = undefined;
    this.#report(undefined, "");
  }

  /** @param {AbortController} abort */
  async #loadWithProgress(abort) {
    const { signal } = abort;
    /** @type {Progress} */
    let latest = { bytes: 0 };
    let isSlow = false;
    const show = () => {
      if (isSlow && !signal.aborted) this.#report(latest, latest.bytes > 0 ? "" : this.problem);
    };
    const cancelDelay = this.#clock.after(PROGRESS_DELAY_MS, () => {
      isSlow = true;
      show();
    });
    /** @param {Progress} progress */
    const onProgress = (progress) => {
      latest = progress;
      show();
    };
    let problem = "";
    try {
      // The connection tries again, and meanwhile the page should know that it is offline.
      await this.#load({ signal, onProgress, ridesOutGaps: false });
    } catch (error) {
      problem = explain(error);
      throw error;
    } finally {
      cancelDelay();
      if (!signal.aborted) {
        // Of two parallel requests, one may have failed while the other goes on.
        abort.abort();
        this.#run = undefined;
        this.#report(undefined, problem);
      }
    }
  }

  /** @param {RequestOptions & {signal: AbortSignal}} options */
  async #load(options) {
    const access = this.#refreshAccess(options.signal);
    const opening = this.#store.isLoaded ? undefined : this.#openCopy?.(access);
    if (opening) {
      abandonEarlyRequests();
      await opening;
    }
    if (this.#store.since) {
      await access;
      if (await this.#applyEvents(options)) return;
    }
    // The board is shown only once the role is known, and the token that its covers need.
    const [{ snapshot, history }] = await Promise.all([this.#api.snapshot(options), access]);
    options.signal.throwIfAborted();
    this.#store.load(snapshot, history);
    // After a long download the board has moved on, maybe further than a socket can resume.
    if (this.progress) await this.#applyEvents(options);
  }

  /** @param {AbortSignal} signal */
  async #refreshAccess(signal) {
    const [last, key, at] = [this.#lastAccess, this.#api.key, this.#clock.now()];
    if (last?.key === key && at - last.at < ACCESS_REFRESH_MS) return;
    await this.checkAccess(signal);
  }

  /**
   * @param {RequestOptions & {signal: AbortSignal}} options
   * @returns {Promise<boolean>} False if a snapshot is needed.
   */
  async #applyEvents(options) {
    const store = this.#store;
    try {
      for (let page = 0; store.since && page < MOST_EVENT_PAGES; page++) {
        const { events, more, history } = await this.#api.events(store.since, options);
        options.signal.throwIfAborted();
        if (!store.apply(events, history)) return false;
        if (!more) return true;
      }
    } catch (error) {
      if (!(error instanceof HttpError && NEEDS_SNAPSHOT.includes(error.status))) throw error;
    }
    return false;
  }

  /**
   * @param {Progress | undefined} progress
   * @param {string} problem
   */
  #report(progress, problem) {
    if (progress === this.progress && problem === this.problem) return;
    this.progress = progress;
    this.problem = problem;
    this.changed.emit();
  }
}
