/** @import { Comment } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
/** @import { ActivityFeedNeeds } from "./activity-view.js" */
/** @import { FeedViewNeeds } from "./feed-view.js" */
/** @import { Section } from "./panel.js" */

import { Draft } from "../../drafts/draft.js";
import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { closest, fill, h, setAttribute } from "../../lib/dom.js";
import { Mentions } from "../people/mentions.js";
import { button, iconButton } from "../widgets/controls.js";
import { confirmFirst } from "../widgets/modal.js";
import { avatar } from "../widgets/tags.js";
import { TextArea } from "../widgets/text-area.js";
import { activityFeed } from "./activity-view.js";
import { FeedView } from "./feed-view.js";
import { Markdown } from "./markdown.js";

/**
 * @typedef {Pick<Page, "api" | "commands" | "drafts" | "identity" | "roster" | "store">
 *   & ActivityFeedNeeds & FeedViewNeeds} DiscussionNeeds
 */

/** Text with none of these reads the same unrendered, which saves a request for each comment. */
const MARKDOWN_SIGNS = /[*_`[#>|~\\<&@]|:\/\/|www\.|^\s*([-+=]|\d+[.)])/m;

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
    );
    this.#choose("comments");
  }

  draw() {
    const { store, identity } = this.#services;
    this.#feed?.draw();
    if (!this.#inputs.changed(store.unconfirmed)) return;
    const texts = store.unconfirmed.flatMap((op) =>
      op.kind === "comment" && op.item === this.#id ? op.text : [],
    );
    fill(
      this.#waiting,
      ...texts
        .reverse()
        .map((text) =>
          this.#row(
            { name: identity.name, account: store.account?.id, text },
            h("time", {}, t("comments.sending")),
          ),
        ),
    );
  }

  dispose() {
    this.#feed?.dispose?.();
    this.#draft.close();
  }

  /** @param {"comments" | "activity"} chosen */
  #choose(chosen) {
    for (const [name, tab] of Object.entries(this.#tabs))
      setAttribute(tab, "aria-pressed", String(name === chosen));
    this.#writer.hidden = chosen !== "comments" || !this.#services.store.canEdit;
    this.#feed?.dispose?.();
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
   * @param {{id?: number, name: string, account?: string, text: string}} comment
   * @param {HTMLElement} time
   */
  #row({ id, name, account, text }, time) {
    const { api, roster, store } = this.#services;
    const markdown = new Markdown(api);
    markdown.show(text, { isPlain: id === undefined || !MARKDOWN_SIGNS.test(text) });
    const question = {
      title: t("comments.delete.title"),
      text: t("comments.delete.text"),
      action: t("common.delete"),
    };
    const remove =
      id !== undefined &&
      store.canEdit &&
      iconButton("trash", t("comments.delete", { name }), () =>
        confirmFirst(question, () =>
          store.submit({ kind: "uncomment", item: this.#id, comment: id }),
        ),
      );
    // An imported comment has a negative id, and was no guest's.
    const shownName = id !== undefined && id < 0 ? name : roster.nameOf({ name, account });
    const byline = h("div", { class: "byline" }, h("strong", {}, shownName), time, remove);
    const picture = avatar({ kind: "person", title: name, color: roster.colorOf(account) });
    picture.setAttribute("aria-hidden", "true");
    return h(
      "li",
      { class: "comment" },
      picture,
      h("div", { class: "row-text" }, byline, markdown.element),
    );
  }

  #send() {
    const text = this.#area.value.trim();
    this.#draft.clear();
    if (text) this.#services.commands.perform({ kind: "comment", item: this.#id, text });
    this.#area.value = "";
    this.#area.input.focus();
  }
}
