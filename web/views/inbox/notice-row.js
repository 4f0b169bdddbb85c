/** @import { Notice } from "../../sync/account-api.js" */
import { t } from "../../language/text.js";
import { systemClock } from "../../lib/clock.js";
import { h, setAttribute, setText } from "../../lib/dom.js";
import { formatDue, formatMoment } from "../../model/dates.js";
import { cardAddress } from "../../sync/api.js";

/** Leaving the page cancels its requests, so a click waits this long for the mark to be stored. */
const MARK_WAIT_MS = 1_000;

/** One notice, as a link to its card. */
export class NoticeRow {
  #sentence = h("span", { class: "inbox-sentence" });
  #quote = h("span", { class: "inbox-quote", dir: "auto" });
  #source = h("small");
  #dot = h("span", { class: "inbox-dot", role: "img", "aria-label": t("inbox.unread") });

  /**
   * @param {Notice} notice
   * @param {() => Promise<void>} markRead
   */
  constructor({ board, item }, markRead) {
    const link = h(
      "a",
      { href: cardAddress(board, item) },
      h("span", { class: "row-text" }, this.#sentence, this.#quote, this.#source),
      this.#dot,
    );
    link.addEventListener("auxclick", ({ button }) => button === 1 && markRead());
    link.addEventListener("click", async (event) => {
      if (this.#dot.hidden) return;
      const marked = markRead();
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      const timeout = new Promise((resolve) => systemClock.after(MARK_WAIT_MS, () => resolve(0)));
      await Promise.race([marked, timeout]);
      location.assign(link.href);
    });
    this.element = h("li", { class: "inbox-row" }, link);
  }

  /** @param {Notice} notice */
  show(notice) {
    const board = notice.boardTitle || t("common.untitled");
    setText(this.#sentence, sentenceOf(notice));
    setText(this.#quote, ["mention", "comment"].includes(notice.kind) ? notice.detail : "");
    setText(this.#source, t("inbox.source", { board, when: formatMoment(notice.at, new Date()) }));
    setAttribute(this.element, "data-unread", !notice.read);
    this.#dot.hidden = notice.read;
  }
}

/** @param {Notice} notice */
function sentenceOf(notice) {
  const title = notice.title || t("common.untitled");
  const name = notice.guest ? t("people.guestName", { name: notice.name }) : notice.name;
  switch (notice.kind) {
    case "due":
      return t("inbox.due", { title, date: formatDue(notice.detail, new Date()) });
    case "mention":
    case "assigned":
    case "comment":
      return t(`inbox.${notice.kind}`, { name, title });
    default:
      return notice.text;
  }
}
