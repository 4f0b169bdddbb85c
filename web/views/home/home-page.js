/** @import { HomeState } from "./home-state.js" */
/** @import { Route } from "./route.js" */
import { t } from "../../language/text.js";
import { fill, h, setText } from "../../lib/dom.js";
import { readInbox } from "../../sync/account-api.js";
import { BASE } from "../../sync/api.js";
import { accountView } from "../account/account-view.js";
import { firstAccountView } from "../account/first-account.js";
import { invitationView } from "../account/invitation.js";
import { signInView } from "../account/sign-in.js";
import { terminalLoginView } from "../account/terminal-login.js";
import { unsubscribeView } from "../account/unsubscribe.js";
import { AdminView } from "../admin/admin-view.js";
import { InboxView } from "../inbox/inbox-view.js";
import { BoardsView } from "./boards-view.js";
import { HomeBar } from "./home-bar.js";
import { myCardsView } from "./my-cards.js";
import { sheet } from "./parts.js";
import { clearRoute, safeNext, takeRoute } from "./route.js";
import { SearchView } from "./search-view.js";

/**
 * `refresh` fetches what it shows, and never rejects.
 * @typedef {{element: HTMLElement, title?: string, refresh?: () => Promise<void>}} View
 */

/** Shows the view that the address asks for, if this person may see it. */
export class HomePage {
  #state;
  #bar;
  #problem = h("p", { class: "problem", role: "alert" });
  #content = h("div", { class: "home-content", tabindex: -1 });
  #plainTitle = document.title;
  #unread = 0;
  /** @type {View | undefined} */
  #view;
  /** Kept between views, since an import may be under way. @type {BoardsView | undefined} */
  #boards;
  /** @type {InboxView | undefined} */
  #inbox;

  /**
   * @param {HTMLElement} main
   * @param {HomeState} state
   */
  constructor(main, state) {
    this.#state = state;
    this.#bar = new HomeBar(state, {
      onSearch: () => this.show(),
      onProblem: (text) => setText(this.#problem, text),
    });
    main.append(this.#bar.element, this.#problem, this.#content);
    state.changed.on(() => {
      this.#boards = undefined;
      this.#unread = 0;
      this.#bar.draw();
      this.show();
      this.#countUnread().catch(() => {});
    });
  }

  show() {
    const route = takeRoute();
    const isFirst = !this.#view;
    this.#inbox = undefined;
    const view = this.#choose(route);
    if (view !== this.#view) fill(this.#content, view.element);
    this.#view = view;
    setText(this.#problem, this.#state.takeProblem());
    this.#bar.select(route);
    this.#showUnread(this.#unread);
    view.refresh?.();
    const start = view.element.querySelector("[data-start]");
    if (start instanceof HTMLElement) start.focus();
    else if (!isFirst && document.activeElement === document.body)
      this.#content.focus({ preventScroll: true });
  }

  /** Brings what is shown up to date, and notices a session that has ended. */
  async refresh() {
    try {
      await this.#state.check();
      await Promise.all([this.#countUnread(), this.#view?.refresh?.()]);
    } catch {
      // What is shown stays, and the next refresh tries again.
    }
  }

  /** @param {File[]} files */
  receive(files) {
    if (this.#state.keyToMakeBoards !== undefined && this.#view !== this.#boards) {
      history.pushState(null, "", "#");
      this.show();
    }
    if (this.#boards?.importer) this.#boards.importer.receive(files);
    else setText(this.#problem, BoardsView.whyNoMaker(this.#state));
  }

  /**
   * @param {Route} route
   * @returns {View}
   */
  #choose({ view, value }) {
    const state = this.#state;
    const { account, hasAccounts } = state.session;
    const adminKey = state.keyToAdminister;
    if (view === "invitation") return invitationView(state, value);
    if (view === "unsubscribe") return unsubscribeView(state, value);
    if (view === "admin" && adminKey !== undefined) return new AdminView(state, adminKey);
    if (view === "first-account" && state.adminKey && !hasAccounts) return firstAccountView(state);
    if (view === "boards" || view === "first-account") return this.#boardsView();
    if (!account) return signInView(state, view === "sign-in" ? safeNext(value) : location.hash);
    switch (view) {
      case "sign-in":
        return this.#goOn(safeNext(value));
      case "login":
        return terminalLoginView(account);
      case "cards":
        return myCardsView();
      case "search":
        return (this.#view instanceof SearchView ? this.#view : new SearchView()).lookFor(value);
      case "inbox":
        return this.#inboxView();
      case "account":
        return accountView(state, account, () => this.#bar.draw());
      case "admin":
        return { element: sheet(t("nav.admin"), h("p", { class: "hint" }, t("admin.only"))) };
    }
  }

  #boardsView() {
    this.#boards ??= new BoardsView(this.#state);
    return this.#boards;
  }

  /** @returns {View} */
  #inboxView() {
    const inbox = new InboxView({ onUnread: (count) => this.#showUnread(count) });
    this.#inbox = inbox;
    const title = t("inbox.heading");
    const heading = h("h2", { class: "unseen" }, title);
    const element = h("section", { class: "sheet rows" }, heading, inbox.element);
    return { element, title, refresh: () => inbox.refresh() };
  }

  /**
   * Leaves the sign-in address, which Back then skips.
   * @param {string} next
   */
  #goOn(next) {
    if (next) {
      location.replace(BASE.href + next);
      return { element: h("div") };
    }
    clearRoute();
    return this.#boardsView();
  }

  async #countUnread() {
    // The inbox reports its own count.
    if (!this.#state.session.account || this.#inbox) return;
    this.#showUnread((await readInbox({ limit: 1 })).unread);
  }

  /** @param {number} count */
  #showUnread(count) {
    this.#unread = this.#state.session.account ? count : 0;
    this.#bar.showUnread(this.#unread);
    const view = this.#view?.title;
    const title = view ? t("nav.title", { view }) : this.#plainTitle;
    document.title = this.#unread > 0 ? t("nav.titleUnread", { count, title }) : title;
  }
}
