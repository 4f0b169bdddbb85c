/** @import { Page } from "../page.js" */
/** @import { OpenCopy } from "../sync/board-loader.js" */
/** @import { Contents } from "./saved-boards.js" */
import { ChangeDetector } from "../lib/change-detector.js";
import { BOARD } from "../model/protocol.js";
import { titleOf } from "../model/words.js";
import { roleOfSavedKey } from "../sync/saved-keys.js";
import { forgetSaved, keepSavedOnlyFor, readSaved, saveBoard, summaryOf } from "./saved-boards.js";

/** After this long with no word from the server, it counts as out of reach. */
const PATIENCE_MS = 2_000;
/** A smaller board downloads about as fast as its copy is read, and is then never out of date. */
const LARGE_BOARD_ITEMS = 2_000;
const SHORTEST_PAUSE_MS = 300;
/** Saving takes at most this share of the page's time, however large and busy the board. */
const TIME_SHARE = 1 / 200;
/** A save that the machine happened to hold up must not put the next one off for minutes. */
const LONGEST_PAUSE_MS_PER_ITEM = 5;
const SMALL_BOARD_ITEMS = 1_000;

/**
 * Keeps a copy of the open board in this browser, and shows it when the board is large, or the
 * server slow or out of reach. The copy is the server's last state, with the outbox laid over it.
 */
export class OfflineCopy {
  /** The store shows the copy, and has not heard from the server since. */
  isStale = false;
  #services;
  #saved = new ChangeDetector();
  #accounts = new ChangeDetector();
  #pause = SHORTEST_PAUSE_MS;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #isOpening = false;

  /** @param {Pick<Page, "api" | "connection" | "id" | "store" | "sync">} services */
  constructor(services) {
    this.#services = services;
  }

  start() {
    const { id, connection, store, sync } = this.#services;
    const { loader } = sync;
    loader.changed.on(
      () => (loader.problem || (loader.progress && store.fileToken)) && this.#open(),
    );
    setTimeout(() => this.#open(), PATIENCE_MS);
    store.changed.on(() => this.#saveSoon());
    connection.changed.on(() => {
      if (connection.state === "denied") return forgetSaved(id);
      if (!connection.reachesServer) return this.#saveNow();
      this.isStale = false;
      this.#saveSoon();
    });
    document.addEventListener("visibilitychange", () => document.hidden && this.#saveNow());
  }

  /** @type {OpenCopy} */
  openIfLarge(access) {
    const { id, store } = this.#services;
    if ((summaryOf(id)?.itemCount ?? 0) < LARGE_BOARD_ITEMS) return undefined;
    // Storage that never answers must not keep the board from opening.
    const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    return Promise.all([Promise.race([readSaved(id), tooLate]), access]).then(([saved]) => {
      if (saved && !store.isLoaded) this.#show(saved);
    });
  }

  async #open() {
    const { id, connection, store, sync } = this.#services;
    if (store.isLoaded || this.#isOpening || !summaryOf(id)) return;
    this.#isOpening = true;
    const saved = await readSaved(id);
    this.#isOpening = false;
    if (!saved || store.isLoaded || connection.state === "denied") return;
    if (!store.fileToken && !this.#assumeAccess()) return;
    this.#show(saved);
    if (!sync.loader.progress) return;
    // What has happened since is likely to be far less than the download that is under way.
    sync.loader.cancel();
    connection.connect();
  }

  /** @param {Contents} saved */
  #show({ snapshot, history }) {
    this.isStale = true;
    this.#services.store.load(snapshot, history);
  }

  /** Takes the role that this browser last had. The server still decides each op. */
  #assumeAccess() {
    const { id, api, store } = this.#services;
    const summary = summaryOf(id);
    const role = summary?.account ? summary.role : roleOfSavedKey(id, api.key);
    if (summary && role) store.setAccess({ ...summary, role, fileToken: "" });
    return Boolean(summary && role);
  }

  #saveSoon() {
    const { connection, store } = this.#services;
    if (!connection.reachesServer) return;
    if (this.#accounts.changed(store.account?.id)) keepSavedOnlyFor(store.account?.id);
    this.#timer ??= setTimeout(() => this.#saveNow(), this.#pause);
  }

  /** Saves only what came while the server was in reach, so a forgotten copy stays forgotten. */
  #saveNow() {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const { id, connection, store } = this.#services;
    const { role, account, hasAccounts, since, tree } = store;
    if (!since || connection.state === "denied") return;
    if (!this.#saved.changed(since.history, since.seq, role, account?.id)) return;
    const start = performance.now();
    const snapshot = store.snapshot();
    const summary = {
      itemCount: Object.keys(snapshot.items).length,
      title: titleOf(tree, BOARD),
      savedAt: Date.now(),
      role,
      account,
      hasAccounts,
    };
    saveBoard(id, summary, { snapshot, history: since.history });
    const longest = Math.max(summary.itemCount, SMALL_BOARD_ITEMS) * LONGEST_PAUSE_MS_PER_ITEM;
    const earned = (performance.now() - start) / TIME_SHARE;
    this.#pause = Math.max(SHORTEST_PAUSE_MS, Math.min(earned, longest));
  }
}
