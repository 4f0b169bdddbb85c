/** @import { BoardEvent } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
import { arrange, h, setText } from "../../lib/dom.js";
import { Inputs } from "../../lib/inputs.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { formatMoment } from "../../model/dates.js";
import { Feed } from "../../sync/feed.js";
import { button } from "../widgets/controls.js";

/**
 * Comments or activity, live for as long as they are shown.
 * @template {{at: string, text: string}} Entry
 */
export class FeedView {
  #page;
  #options;
  #feed;
  #list = h("ol", { class: "feed" });
  #note = h("p", { class: "hint" });
  #more;
  /** A refresh leaves unchanged rows alone. @type {KeyedList<Entry, HTMLElement>} */
  #rows = new KeyedList({
    key: (entry) => `${this.#options.positionOf(entry)} ${entry.text}`,
    create: (entry) => this.#options.makeRow(entry, h("time", { datetime: entry.at })),
  });
  #inputs = new Inputs();
  #cleanUps;

  /**
   * @param {Page} page
   * @param {object} options
   * @param {(paging: {before?: number, limit: number}) => Promise<{entries: Entry[], more: boolean}>} options.load
   * @param {(entry: Entry) => number} options.positionOf
   * @param {(event: BoardEvent) => boolean} options.isTouchedBy
   * @param {(entry: Entry, time: HTMLElement) => HTMLElement} options.makeRow
   * @param {string} options.emptyText
   */
  constructor(page, options) {
    this.#page = page;
    this.#options = options;
    const feed = new Feed(options);
    this.#feed = feed;
    this.#more = button("Show older", () => feed.showMore());
    this.element = h("div", { class: "stack" }, this.#list, this.#note, this.#more);
    this.#cleanUps = [
      feed.changed.on(page.frames.request),
      page.store.happened.on((event) => options.isTouchedBy(event) && feed.refresh()),
      page.store.reloaded.on(() => feed.refresh()),
      page.connection.changed.on(() => feed.state === "failed" && feed.refresh()),
    ];
    feed.refresh();
  }

  draw() {
    const { entries, hasMore, state } = this.#feed;
    const { emptyText } = this.#options;
    if (!this.#inputs.changed(entries, state, this.#page.now)) return;
    arrange(this.#list, this.#rows.update(entries));
    for (const time of this.#list.querySelectorAll("time"))
      setText(time, formatMoment(time.dateTime, new Date()));
    const notes = {
      loading: "Loading…",
      failed: "This could not be loaded. It will be when the board is live again.",
      loaded: entries.length > 0 ? "" : emptyText,
    };
    setText(this.#note, notes[state]);
    this.#more.hidden = !hasMore;
  }

  dispose() {
    for (const cleanUp of this.#cleanUps) cleanUp();
  }
}
