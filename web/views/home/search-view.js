import { t } from "../../language/text.js";
import { systemClock, Timer } from "../../lib/clock.js";
import { fill, h, setText } from "../../lib/dom.js";
import { searchCards } from "../../sync/account-api.js";
import { explain } from "../../sync/http.js";
import { cardRow } from "./card-row.js";

const TYPING_PAUSE_MS = 150;

/** The cards, on any of an account's boards, whose text or comments match. */
export class SearchView {
  title = t("homeSearch.heading");
  #status = h("p", { class: "hint", role: "status" });
  #list = h("ul", { class: "sheet rows", hidden: true });
  #timer = new Timer(systemClock);
  #text = "";
  element = h(
    "section",
    { class: "stack" },
    h("h2", { class: "unseen" }, this.title),
    this.#status,
    this.#list,
  );

  /** @param {string} text */
  lookFor(text) {
    this.#text = text;
    this.#timer.start(TYPING_PAUSE_MS, () => this.#search(text));
    return this;
  }

  /** @param {string} text */
  async #search(text) {
    try {
      const { cards, more } = await searchCards(text);
      if (text !== this.#text) return;
      const found = t(more ? "homeSearch.more" : "homeSearch.found", { count: cards.length });
      this.#show(cards.length > 0 ? found : t("homeSearch.none", { text }), cards.map(cardRow));
    } catch (error) {
      if (text === this.#text) this.#show(explain(error), []);
    }
  }

  /**
   * @param {string} status
   * @param {HTMLElement[]} rows
   */
  #show(status, rows) {
    setText(this.#status, status);
    fill(this.#list, ...rows);
    this.#list.hidden = rows.length === 0;
  }
}
