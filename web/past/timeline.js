/** @import { Extent, PastApi } from "../sync/past-api.js" */
import { Signal } from "../lib/signal.js";
import { Tree } from "../model/tree.js";

/** @typedef {{tree: Tree, seq: number, time: string}} Moment */

/** Any stretch of the past plays in ten seconds at most. */
export const PLAYBACK = { frames: 20, frameMs: 500 };

/**
 * The `seq`s that playing shows after `from`, evenly spread.
 * @param {number} from
 * @param {number} to
 */
export function framesBetween(from, to) {
  const count = Math.max(Math.min(to - from, PLAYBACK.frames), 0);
  return Array.from(
    { length: count },
    (_, n) => from + Math.round(((n + 1) * (to - from)) / count),
  );
}

/** The moment that a person is looking at. The server rebuilds each one, one at a time. */
export class Timeline {
  /** @type {Moment | undefined} */
  moment;
  isPlaying = false;
  changed = new Signal();
  /** @type {Signal<unknown>} */
  failed = new Signal();
  #api;
  #wait;
  /** Counts the person's wishes. An answer to an earlier one than the last starts no playing. */
  #wish = 0;
  /** @type {Promise<void>} */
  #loading = Promise.resolve();

  /**
   * @param {Pick<PastApi, "snapshot">} api
   * @param {Extent} extent
   * @param {(ms: number) => Promise<void>} [wait]
   */
  constructor(api, extent, wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms))) {
    this.#api = api;
    this.#wait = wait;
    this.extent = extent;
  }

  /**
   * While one moment is being loaded, only the last that is asked for waits its turn.
   * @param {number | Date} when A time before the history begins stands for its beginning.
   */
  seek(when) {
    const wish = this.pause();
    const at = typeof when === "number" ? when : this.#within(when);
    this.#loading = this.#loading.then(async () => {
      if (wish === this.#wish) this.#show(await this.#load(at));
    });
    return this.#loading;
  }

  /** @param {number | Date} [from] By default, the moment that is showing. */
  async play(from) {
    if (from === undefined) this.pause();
    else this.seek(from);
    const wish = this.#wish;
    this.isPlaying = true;
    this.changed.emit();
    await this.#loading;
    for (const seq of framesBetween(this.moment?.seq ?? Infinity, this.extent.seq)) {
      if (wish !== this.#wish) return;
      const [moment] = await Promise.all([this.#load(seq), this.#wait(PLAYBACK.frameMs)]);
      if (!moment) break;
      if (wish === this.#wish) this.#show(moment);
    }
    if (wish === this.#wish) this.pause();
  }

  pause() {
    if (this.isPlaying) {
      this.isPlaying = false;
      this.changed.emit();
    }
    return ++this.#wish;
  }

  /** @param {Date} time */
  #within(time) {
    const { first, from, seq, now } = this.extent;
    if (time <= new Date(from)) return first;
    return time >= new Date(now) ? seq : time.toISOString();
  }

  /** @param {number | string} at */
  async #load(at) {
    try {
      const { snapshot, time } = await this.#api.snapshot(at);
      return { tree: Tree.from(snapshot), seq: snapshot.seq, time };
    } catch (error) {
      this.failed.emit(error);
      return undefined;
    }
  }

  /** @param {Moment | undefined} moment */
  #show(moment) {
    if (!moment) return;
    this.moment = moment;
    this.changed.emit();
  }
}
