/** @import { Comment } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
/** @import { ActivityFeedNeeds } from "./activity-view.js" */
/** @import { CommentRowNeeds } from "./comment-row.js" */
/** @import { FeedViewNeeds } from "./feed-view.js" */
/** @import { Section } from "./panel.js" */

import { Draft } from "../../drafts/draft.js";
import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { closest, fill, h, setAttribute } from "../../lib/dom.js";
import { Mentions } from "../people/mentions.js";
import { button } from "../widgets/controls.js";
import { TextArea } from "../widgets/text-area.js";
import { activityFeed } from "./activity-view.js";
import { CommentRow } from "./comment-row.js";
import { FeedView } from "./feed-view.js";
import { takePastedImages } from "./inline-images.js";

/**
 * @typedef {Pick<Page, "api" | "commands" | "drafts" | "identity" | "roster" | "store">
 *   & ActivityFeedNeeds & CommentRowNeeds & FeedViewNeeds} DiscussionNeeds
 */

/** A card's comments, or its activity. */
export class Discussion {
  #services;
  #id;
  #area;
  #draft;
  #writer;
  #waiting = h("ol", { class: "feed" });
  #host = h("div");
  #tabs;
  /** @type {Section | undefined} */
  #feed;
  /** By the comment's id. @type {Map<number, CommentRow>} */
  #rows = new Map();
  #stopFollowing;
  #inputs = new ChangeDetector();

  /**
   * @param {DiscussionNeeds} services
   * @param {string} id
   */
  constructor(services, id) {
    this.#services = services;
    this.#id = id;
    this.#area = new TextArea({
      label: t("comments.write"),
      placeholder: t("comments.placeholder"),
      isProse: true,
      onSubmit: () => this.#send(),
      onCancel: () => closest(this.element, "[tabindex]")?.focus(),
    });
    this.#draft = new Draft(services.drafts, { kind: "comment", item: id });
    this.#area.value = this.#draft.resume()?.text ?? "";
    this.#area.input.addEventListener("input", () => this.#draft.write(this.#area.value));
    const actions = h(
      "div",
      { class: "actions" },
      button(t("comments.send"), () => this.#send(), { look: "primary" }),
    );
    new Mentions(services, this.#area.input);
    takePastedImages(services, id, this.#area.input);
    this.#writer = h("div", { class: "stack comment-writer" }, this.#area.element, actions);
    this.#tabs = {
      comments: button(t("comments.tab"), () => this.#choose("comments"), { look: "tab" }),
      activity: button(t("comments.activityTab"), () => this.#choose("activity"), { look: "tab" }),
    };
    const tabs = h("div", { class: "tabs" }, ...Object.values(this.#tabs));
    this.element = h(
      "div",
      { class: "section stack discussion" },
      tabs,
      this.#writer,
      this.#waiting,
      this.#host,
      button(t("comments.unfold"), () => setAttribute(this.element, "data-unfolded", true), {
        look: "link unfold",
      }),
    );
    // A row follows its edits itself, so that it keeps the focus.
    this.#stopFollowing = services.store.happened.on(({ editedComment: change }) => {
      if (change?.text)
        this.#rows.get(change.id)?.draw({ text: change.text, edited: new Date().toISOString() });
    });
    this.#choose("comments");
  }

  draw() {
    const { store, identity } = this.#services;
    this.#feed?.draw();
    if (!this.#inputs.changed(store.unconfirmed)) return;
    const texts = store.unconfirmed.flatMap((op) =>
      op.kind === "comment" && op.item === this.#id ? op.text : [],
    );
    const author = { name: identity.name, account: store.account?.id };
    const waiting = texts.reverse().map((text) => {
      const time = h("time", {}, t("comments.sending"));
      return new CommentRow(this.#services, this.#id, { ...author, text }, time).element;
    });
    fill(this.#waiting, ...waiting);
    for (const row of this.#rows.values()) row.draw();
  }

  dispose() {
    this.#closeFeed();
    this.#stopFollowing();
    this.#draft.close();
  }

  /** @param {"comments" | "activity"} chosen */
  #choose(chosen) {
    for (const [name, tab] of Object.entries(this.#tabs))
      setAttribute(tab, "aria-pressed", String(name === chosen));
    this.#writer.hidden = chosen !== "comments" || !this.#services.store.canEdit;
    this.#closeFeed();
    this.#feed =
      chosen === "comments" ? this.#commentFeed() : activityFeed(this.#services, this.#id);
    fill(this.#host, this.#feed.element);
    this.#feed.draw();
  }

  /** @returns {FeedView<Comment>} */
  #commentFeed() {
    const item = this.#id;
    return new FeedView(this.#services, {
      load: (paging) =>
        this.#services.api
          .comments({ ...paging, item })
          .then(({ comments, more }) => ({ entries: comments, more })),
      positionOf: ({ id }) => id,
      isTouchedBy: ({ comment }) => comment?.item === item,
      makeRow: (comment, time) => this.#row(comment, time),
      emptyText: t("comments.none"),
    });
  }

  /**
   * @param {Comment} comment
   * @param {HTMLElement} time
   */
  #row(comment, time) {
    const row = new CommentRow(this.#services, this.#id, comment, time);
    this.#rows.set(comment.id, row);
    return row.element;
  }

  #closeFeed() {
    this.#feed?.dispose?.();
    for (const row of this.#rows.values()) row.dispose();
    this.#rows.clear();
  }

  #send() {
    const text = this.#area.value.trim();
    this.#draft.clear();
    if (text) this.#services.commands.perform({ kind: "comment", item: this.#id, text });
    this.#area.value = "";
    this.#area.input.focus();
  }
}
