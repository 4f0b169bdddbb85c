/** @import { Page } from "../../page.js" */
import { t } from "../../language/text.js";
import { setAttribute } from "../../lib/dom.js";
import { InboxView } from "../inbox/inbox-view.js";
import { iconButton } from "../widgets/controls.js";
import { Popover } from "../widgets/popover.js";

/** @typedef {Pick<Page, "store" | "unread">} BellNeeds */

const MOST_COUNTED = 99;

/** Opens the inbox, and says how much of it is unread. */
export class Bell {
  element = iconButton("bell", t("people.inbox"), () => this.#open());
  #services;

  /** @param {BellNeeds} services */
  constructor(services) {
    this.#services = services;
    this.element.classList.add("bell");
  }

  draw() {
    const { count } = this.#services.unread;
    const label = count > 0 ? t("people.inboxUnread", { count }) : t("people.inbox");
    const badge = count > MOST_COUNTED ? t("people.manyUnread", { count: MOST_COUNTED }) : count;
    setAttribute(this.element, "hidden", !this.#services.store.account);
    setAttribute(this.element, "aria-label", label);
    setAttribute(this.element, "data-count", count > 0 && badge);
  }

  #open() {
    const { unread } = this.#services;
    const popover = new Popover(this.element, t("people.inbox"));
    popover.element.classList.add("inbox-popover");
    const inbox = new InboxView({ onUnread: (count) => unread.set(count) });
    popover.closed.on(unread.announced.on(() => inbox.refresh()));
    popover.show(inbox.element);
    inbox.refresh();
  }
}
