/** @import { Notice } from "../../sync/account-api.js" */
import { t } from "../../language/text.js";
import { arrange, h, setText } from "../../lib/dom.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { markRead, readInbox } from "../../sync/account-api.js";
import { explain } from "../../sync/http.js";
import { button } from "../widgets/controls.js";
import { NoticeRow } from "./notice-row.js";

const NOTICES_PER_PAGE = 50;

/** The notices of whoever is signed in, newest first. It asks the server only when refreshed. */
export class InboxView {
  #onUnread;
  /** @type {Notice[]} */
  #notices = [];
  #pages = 1;
  /** Counts refreshes, so that a slow answer never replaces a newer one. */
  #turn = 0;
  /** @type {KeyedList<Notice, NoticeRow>} */
  #rows = new KeyedList({
    key: ({ id }) => id,
    create: (notice) => new NoticeRow(notice, () => this.#mark({ ids: [notice.id] })),
  });
  #list = h("ul");
  #summary = h("p", { class: "hint", tabindex: -1 });
  #problem = h("p", { class: "inbox-problem", role: "alert" });
  #markAll = button(t("inbox.markAll"), () => this.#mark({ through: this.#notices[0].id }), {
    look: "link",
  });
  #older = button(t("inbox.older"), () => this.#showOlder(), { look: "quiet" });

  /** @param {{onUnread?: (count: number) => void}} [listeners] */
  constructor({ onUnread = () => {} } = {}) {
    this.#onUnread = onUnread;
    this.#markAll.hidden = this.#older.hidden = true;
    const head = h("div", { class: "inbox-head" }, this.#summary, this.#markAll);
    this.element = h("div", { class: "inbox" }, head, this.#problem, this.#list, this.#older);
  }

  /** Never rejects: a failure is shown above the list. */
  async refresh() {
    const turn = ++this.#turn;
    try {
      let page = await readInbox({ limit: NOTICES_PER_PAGE });
      const notices = page.notices;
      for (let count = 1; count < this.#pages && page.more; count++) {
        page = await readInbox({ limit: NOTICES_PER_PAGE, before: notices.at(-1)?.id });
        notices.push(...page.notices);
      }
      if (turn !== this.#turn) return;
      this.#notices = notices;
      this.#draw(page);
    } catch (error) {
      if (turn === this.#turn) setText(this.#problem, explain(error));
    }
  }

  /** @param {{more: boolean, unread: number}} page */
  #draw({ more, unread }) {
    const focused = document.activeElement;
    const rows = this.#rows.update(this.#notices);
    for (const [index, row] of rows.entries()) row.show(this.#notices[index]);
    arrange(
      this.#list,
      rows.map((row) => row.element),
    );
    const calm = rows.length > 0 ? t("inbox.allRead") : t("inbox.empty");
    setText(this.#summary, unread > 0 ? t("inbox.unreadCount", { count: unread }) : calm);
    setText(this.#problem, "");
    this.#markAll.hidden = unread === 0 || rows.length === 0;
    this.#older.hidden = !more;
    if ([this.#markAll, this.#older].some((control) => control.hidden && control === focused))
      this.#summary.focus({ preventScroll: true });
    this.#onUnread(unread);
  }

  #showOlder() {
    this.#pages++;
    this.refresh();
  }

  /** @param {{ids?: number[], through?: number}} which */
  async #mark(which) {
    try {
      await markRead(which);
      this.refresh();
    } catch (error) {
      setText(this.#problem, explain(error));
    }
  }
}
