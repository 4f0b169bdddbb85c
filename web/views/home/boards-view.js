/** @import { MyBoard } from "../../sync/account-api.js" */
/** @import { HomeState } from "./home-state.js" */
import { t } from "../../language/text.js";
import { arrange, h, setText } from "../../lib/dom.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { keepSavedOnlyFor } from "../../offline/saved-boards.js";
import { markBoard, myBoards } from "../../sync/account-api.js";
import { listBoards } from "../../sync/admin.js";
import { explain, isWrongKey } from "../../sync/http.js";
import { knownBoards } from "../../sync/saved-keys.js";
import { signInSheet } from "../account/sign-in.js";
import { adminTile, knownBoardTiles, savedBoardTiles } from "./board-list.js";
import { ImportZone } from "./import-zone.js";
import { MemberTile } from "./member-tile.js";
import { newBoardForm } from "./new-board.js";

/** A titled grid of boards, which is hidden while it has none. */
class TileSection {
  #list = h("ul", { class: "tiles" });
  #shown = "";

  /** @param {string} title */
  constructor(title) {
    const attributes = { "aria-label": title, hidden: true };
    this.element = h("section", attributes, h("h2", {}, title), this.#list);
  }

  /** @param {HTMLElement[]} tiles */
  show(tiles) {
    this.element.hidden = tiles.length === 0;
    arrange(this.#list, tiles);
  }

  /**
   * Keeps the old tiles, and so the focus, unless what they were made from has changed.
   * @param {unknown} source
   * @param {HTMLElement[]} tiles
   */
  replace(source, tiles) {
    const shown = JSON.stringify([source, tiles.map((tile) => tile.textContent)]);
    if (shown !== this.#shown) this.show(tiles);
    this.#shown = shown;
  }
}

/** An account's boards, those that this browser knows by link, and making and importing more. */
export class BoardsView {
  /** @type {ImportZone | undefined} */
  importer;
  #state;
  #problem = h("p", { class: "problem", role: "alert" });
  #hint = h("p", { class: "hint" });
  #mine = new TileSection(t("home.yourBoards"));
  #known;
  #others = new TileSection(t("home.otherBoards"));
  /** @type {MyBoard[]} */
  #boards = [];
  /** Counts refreshes, so that a slow answer never replaces a newer one. */
  #turn = 0;
  /** @type {KeyedList<MyBoard, MemberTile>} */
  #tiles = new KeyedList({
    key: ({ id }) => id,
    create: ({ id }) => new MemberTile(id, (starred) => this.#star(id, starred)),
  });

  /** @param {HomeState} state */
  constructor(state) {
    this.#state = state;
    const { account, hasAccounts } = state.session;
    const key = state.keyToMakeBoards;
    this.#known = new TileSection(account ? t("myBoards.byLink") : t("home.yourBoards"));
    let maker;
    if (key !== undefined) {
      this.importer = new ImportZone(key, () => this.refresh());
      const form = newBoardForm(key, (error) => this.#report(error, key));
      maker = h("div", { class: "stack maker" }, form, this.importer.element);
    } else if (!state.canSignIn) {
      maker = h("p", { class: "hint" }, t("home.noAdminKey"));
    } else if (!account) {
      maker = signInSheet(state, "");
    }
    const lists = [this.#hint, this.#mine.element, this.#known.element];
    const making = [maker, this.#problem];
    this.element = h(
      "div",
      { class: "home-view" },
      ...(account ? [...lists, ...making] : [...making, ...lists]),
      this.#others.element,
      Boolean(state.adminKey) && !hasAccounts && firstAccountOffer(),
    );
  }

  /** @param {HomeState} state */
  static whyNoMaker(state) {
    if (state.session.account) return t("myBoards.adminsMake");
    return state.canSignIn ? t("myBoards.signInToMake") : t("home.noAdminKey");
  }

  async refresh() {
    const { session, adminKey } = this.#state;
    const turn = ++this.#turn;
    try {
      const boards = session.account ? await myBoards() : [];
      if (turn !== this.#turn) return;
      this.#boards = boards;
      if (session.account)
        keepSavedOnlyFor(
          session.account.id,
          boards.map(({ id }) => id),
        );
      setText(this.#problem, "");
      if (session.account) this.#showMine(session.account.handle);
    } catch (error) {
      this.#report(error, "");
    }
    const mine = new Set(this.#boards.map(({ id }) => id));
    // With nobody signed in, an account's copies are left only if the server could not be asked.
    const saved = session.account ? [] : savedBoardTiles();
    this.#known.replace(knownBoards(), [...saved, ...knownBoardTiles(mine, () => this.refresh())]);
    if (adminKey) await this.#showOthers(adminKey).catch((error) => this.#report(error, adminKey));
  }

  /** @param {string} handle */
  #showMine(handle) {
    const boards = [...this.#boards].sort((a, b) => Number(b.starred) - Number(a.starred));
    const tiles = this.#tiles.update(boards);
    for (const [index, tile] of tiles.entries()) tile.show(boards[index]);
    this.#mine.show(tiles.map((tile) => tile.element));
    const none = t(this.importer ? "myBoards.none" : "myBoards.noneToMake", { handle });
    setText(this.#hint, boards.length > 0 ? "" : none);
  }

  /** @param {string} adminKey */
  async #showOthers(adminKey) {
    // The keys of a board whose links are off open nothing.
    const all = (await listBoards(adminKey)).filter(({ links }) => links !== false);
    const owned = new Map(knownBoards().map(([id, { keys }]) => [id, keys.owner]));
    const mine = new Set(this.#boards.filter(({ role }) => role === "owner").map(({ id }) => id));
    const others = all.filter(({ id, keys }) => !mine.has(id) && owned.get(id) !== keys.owner);
    this.#others.replace(others, others.map(adminTile));
  }

  /**
   * @param {string} id
   * @param {boolean} starred
   */
  async #star(id, starred) {
    try {
      await markBoard(id, { starred });
      await this.refresh();
    } catch (error) {
      this.#report(error, "");
    }
  }

  /**
   * @param {unknown} error
   * @param {string} key The one that the request had.
   */
  #report(error, key) {
    if (key && isWrongKey(error)) this.#state.dropAdminKey();
    else setText(this.#problem, explain(error));
  }
}

function firstAccountOffer() {
  return h(
    "p",
    { class: "offer" },
    h("span", {}, t("firstAccount.offer")),
    h("a", { href: "#first-account" }, t("firstAccount.heading")),
  );
}
