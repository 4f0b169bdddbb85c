/** @import { Activity } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
import { h } from "../../lib/dom.js";
import { FeedView } from "./feed-view.js";
import { titledView } from "./parts.js";

/**
 * What has happened to a card, or to the whole board.
 * @param {Page} page
 * @param {string} [item]
 * @returns {FeedView<Activity>}
 */
export function activityFeed(page, item) {
  return new FeedView(page, {
    load: (paging) =>
      page.api
        .activity({ ...paging, item })
        .then(({ activity, more }) => ({ entries: activity, more })),
    positionOf: ({ seq }) => seq,
    isTouchedBy: () => true,
    makeRow: ({ name, text }, time) =>
      h(
        "li",
        { class: "activity" },
        h("span", {}, h("strong", {}, h("bdi", {}, name)), " ", text),
        time,
      ),
    emptyText: "Nothing has happened yet.",
  });
}

export class ActivityView {
  #feed;

  /** @param {Page} page */
  constructor(page) {
    this.#feed = activityFeed(page);
    this.element = titledView(page, "Activity", this.#feed.element);
  }

  draw() {
    this.#feed.draw();
  }

  dispose() {
    this.#feed.dispose();
  }
}
