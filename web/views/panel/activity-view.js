/** @import { Part } from "../../language/text.js" */
/** @import { Activity } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
/** @import { FeedViewNeeds } from "./feed-view.js" */
/** @import { TitledViewNeeds } from "./parts.js" */

import { wordActivity } from "../../language/server-sentences.js";
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { ActivityFilter } from "./activity-filter.js";
import { FeedView } from "./feed-view.js";
import { titledView } from "./parts.js";

/** @typedef {Pick<Page, "api" | "roster"> & FeedViewNeeds} ActivityFeedNeeds */
/** @typedef {ActivityFeedNeeds & TitledViewNeeds} ActivityViewNeeds */

/**
 * What has happened to a card, or to the whole board.
 * @param {ActivityFeedNeeds} services
 * @param {string} [item]
 * @param {ActivityFilter} [filter]
 * @returns {FeedView<Activity>}
 */
export function activityFeed(services, item, filter) {
  return new FeedView(services, {
    load: (paging) =>
      services.api
        .activity({ ...paging, ...filter?.narrowing, item })
        .then(({ activity, more }) => ({ entries: activity, more })),
    positionOf: ({ seq }) => seq,
    isTouchedBy: () => true,
    makeRow: (activity, time) => {
      filter?.offer(activity);
      const name = services.roster.nameOf(activity);
      const parts = wordActivity({ ...activity, name, args: { ...activity.args, name } });
      return h("li", { class: "activity" }, h("span", {}, ...parts.map(emphasizeName)), time);
    },
    emptyText: filter?.isActive ? t("activityFilter.noneFound") : t("feed.noActivity"),
  });
}

/** @param {Part} part */
function emphasizeName({ text, argument }) {
  return argument === "name" ? h("strong", {}, h("bdi", {}, text)) : text;
}

export class ActivityView {
  /** @type {FeedView<Activity>} */
  #feed;

  /** @param {ActivityViewNeeds} services */
  constructor(services) {
    const filter = new ActivityFilter(services, () => {
      const old = this.#feed;
      this.#feed = activityFeed(services, undefined, filter);
      old.element.replaceWith(this.#feed.element);
      old.dispose();
      services.frames.request();
    });
    this.#feed = activityFeed(services, undefined, filter);
    this.element = titledView(
      services,
      t("panel.view.activity"),
      filter.element,
      this.#feed.element,
    );
  }

  draw() {
    this.#feed.draw();
  }

  dispose() {
    this.#feed.dispose();
  }
}
