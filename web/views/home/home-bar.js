/** @import { HomeState } from "./home-state.js" */
/** @import { Route } from "./route.js" */
import { formatNumber, t } from "../../language/text.js";
import { fill, h, setAttribute, setText } from "../../lib/dom.js";
import { wellFormedJson } from "../../lib/text.js";
import { signOut } from "../../sync/account-api.js";
import { explain } from "../../sync/http.js";
import { button, form } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { face } from "./parts.js";
import { clearRoute, parseRoute } from "./route.js";

/** What is around the home page's title: who is signed in, the views, and the search. */
export class HomeBar {
  element = h("div", { class: "home-bar" });
  #state;
  #listeners;
  /** @type {Route["view"]} */
  #view = "boards";
  #count = h("span", { class: "count", hidden: true });
  #inbox = h("a", { href: "#inbox" }, t("inbox.heading"), this.#count);
  #search = h("input", {
    type: "search",
    maxlength: 200,
    "aria-label": t("homeSearch.label"),
    placeholder: t("homeSearch.label"),
    on: { input: () => this.#searched() },
  });

  /**
   * @param {HomeState} state
   * @param {{onSearch: () => void, onProblem: (text: string) => void}} listeners
   */
  constructor(state, listeners) {
    this.#state = state;
    this.#listeners = listeners;
  }

  draw() {
    const { session, keyToAdminister, canSignIn } = this.#state;
    const { account } = session;
    const isAdmin = canSignIn && keyToAdminister !== undefined;
    const tabs = h(
      "nav",
      { "aria-label": t("nav.label") },
      h("a", { href: "#" }, t("nav.boards")),
      account && h("a", { href: "#cards" }, t("nav.cards")),
      account && this.#inbox,
      isAdmin && h("a", { href: "#admin" }, t("nav.admin")),
      !account && h("a", { href: "#sign-in" }, t("signIn.heading")),
    );
    const search = form("home-search", () => this.#searched(), icon("search"), this.#search);
    search.setAttribute("role", "search");
    fill(
      this.element,
      account &&
        h(
          "div",
          { class: "who" },
          h(
            "a",
            { class: "button quiet", href: "#account", title: t("nav.account") },
            face(account),
            h("span", { class: "unseen" }, t("nav.account")),
            h("span", { dir: "auto" }, account.name),
          ),
          button(t("nav.signOut"), () => this.#signOut(), { look: "quiet" }),
        ),
      !account && h("p", { class: "tagline" }, t("home.tagline")),
      (account || isAdmin) && h("div", { class: "home-tabs" }, tabs, account && search),
    );
    this.#markCurrent();
  }

  /** @param {Route} route */
  select({ view, value }) {
    this.#view = view;
    this.#markCurrent();
    if (view !== "search") this.#search.value = "";
    else if (document.activeElement !== this.#search) this.#search.value = value;
  }

  /** @param {number} count */
  showUnread(count) {
    this.#count.hidden = count === 0;
    setText(this.#count, formatNumber(count));
    setAttribute(this.#inbox, "aria-label", count > 0 && t("nav.inboxUnread", { count }));
  }

  #markCurrent() {
    for (const link of this.element.querySelectorAll("a"))
      setAttribute(link, "aria-current", parseRoute(link.hash)?.view === this.#view && "page");
  }

  /** A search is one history entry, however many keys it takes. */
  #searched() {
    // `encodeURIComponent` throws on a lone surrogate.
    const text = JSON.parse(wellFormedJson(this.#search.value));
    const address = text ? `#search=${encodeURIComponent(text)}` : "#";
    if (this.#view === "search") history.replaceState(null, "", address);
    else if (text) history.pushState(null, "", address);
    else return;
    this.#listeners.onSearch();
  }

  async #signOut() {
    try {
      const { next } = await signOut();
      clearRoute();
      if (next) location.assign(next);
      else await this.#state.load();
    } catch (error) {
      this.#listeners.onProblem(explain(error));
    }
  }
}
