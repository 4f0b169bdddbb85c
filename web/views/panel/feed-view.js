/** @import { BoardEvent } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */

import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { arrange, h, setText } from "../../lib/dom.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { formatMoment } from "../../model/dates.js";
import { Feed } from "../../sync/feed.js";
import { button } from "../widgets/controls.js";

/** @typedef {Pick<Page, "connection" | "frames" | "now" | "store">} FeedViewNeeds */

/**
 * Comments or activity, live for as long as they are shown.
 * @template {{at: string, text: string}} Entry
 */
export class FeedView {
  #services;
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
  #inputs = new ChangeDetector();
  #cleanUps;

  /**
   * @param {FeedViewNeeds} services
   * @param {object} options
   * @param {(paging: {before?: number, limit: number}) => Promise<{entries: Entry[], more: boolean}>} options.load
   * @param {(entry: Entry) => number} options.positionOf
   * @param {(event: BoardEvent) => boolean} options.isTouchedBy
   * @param {(entry: Entry, time: HTMLElement) => HTMLElement} options.makeRow
   * @param {string} options.emptyText
   */
  constructor(services, options) {
    this.#services = services;
    this.#options = options;
    const feed = new Feed(options);
    this.#feed = feed;
    this.#more = button(t("feed.older"), () => feed.showMore());
    this.element = h("div", { class: "stack" }, this.#list, this.#note, this.#more);
    this.#cleanUps = [
      feed.changed.on(services.frames.request),
      services.store.happened.on((event) => options.isTouchedBy(event) && feed.refresh()),
      services.store.reloaded.on(() => feed.refresh()),
      services.connection.changed.on(() => feed.state === "failed" && feed.refresh()),
    ];
    feed.refresh();
  }

  draw() {
    const { entries, hasMore, state } = this.#feed;
    const { emptyText } = this.#options;
    if (!this.#inputs.changed(entries, state, this.#services.now)) return;
    arrange(this.#list, this.#rows.update(entries));
    for (const time of this.#list.querySelectorAll("time"))
      setText(time, formatMoment(time.dateTime, new Date()));
    const notes = {
      loading: t("feed.loading"),
      failed: t("feed.failed"),
      loaded: entries.length > 0 ? "" : emptyText,
    };
    setText(this.#note, notes[state]);
    this.#more.hidden = !hasMore;
  }

  dispose() {
    for (const cleanUp of this.#cleanUps) cleanUp();
  }
}
