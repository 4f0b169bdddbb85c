// What the palette finds: actions, this board's cards, and other boards.

/** @import { Target } from "../../actions/registry.js" */
/** @import { Page } from "../../page.js" */
/** @import { Entry, Group, Palette } from "./palette.js" */
import { t } from "../../language/text.js";
import { shorten } from "../../lib/text.js";
import { cardsUnder, cardWithNumber, numberIn, shownNumber } from "../../model/cards.js";
import { Finder } from "../../model/finding.js";
import { ARCHIVE, BOARD } from "../../model/protocol.js";
import { aboutItems, titleOf } from "../../model/words.js";
import { boardAddress } from "../../sync/api.js";
import { otherBoards } from "../../sync/other-boards.js";
import { standardActions } from "./standard-actions.js";

const MOST_FOUND = 8;
const LONGEST_TITLE = 200;

/**
 * @param {Page} page
 * @param {Palette} palette
 * @param {Target} target
 */
export async function fillPalette(page, palette, target) {
  const { tree } = page.store;
  const standard = standardActions(page, target);
  const labels = new Set(standard.map(({ label }) => label));
  // A feature may register what a menu has too.
  const registered = page.actions.offeredFor(target).filter(({ label }) => !labels.has(label));
  /** @type {Entry[]} */
  const actions = [...standard, ...registered].map((action) => ({
    ...action,
    run: () => action.run(anchorFor(page, target)),
  }));
  const actionFinder = new Finder(actions, ({ label }) => label);
  const cards = [BOARD, ARCHIVE].flatMap((root) => cardsUnder(tree, root));
  const cardFinder = new Finder(cards, (id) => titleOf(tree, id));
  /** @type {Entry[]} */
  let boards = [];
  const heading =
    target.cards.length > 0
      ? t("palette.actionsOn", aboutItems(tree, target.cards))
      : t("palette.actions");

  /** @type {(text: string) => Group[]} */
  const search = (text) => {
    if (!text) {
      return [
        { heading, entries: actions.filter(({ isMinor }) => !isMinor) },
        { heading: t("palette.boards"), entries: boards.slice(0, MOST_FOUND) },
      ];
    }
    const number = numberIn(text) ?? numberIn(`#${text}`);
    const numbered = number === undefined ? undefined : cardWithNumber(tree, number);
    const [byLabel, byTitle] = [actionFinder.find(text), cardFinder.find(text)];
    const byName = new Finder(boards, ({ label }) => label).find(text);
    const ids = [...new Set([numbered ?? [], byTitle.found].flat())].slice(0, MOST_FOUND);
    const groups = [
      { heading, entries: byLabel.found.slice(0, MOST_FOUND), rank: byLabel.isClose ? 1 : 2 },
      {
        heading: t("palette.cards"),
        entries: ids.map((id) => cardEntry(page, id)),
        rank: numbered ? 0 : byTitle.isClose ? 1 : 2,
      },
      {
        heading: t("palette.boards"),
        entries: byName.found.slice(0, MOST_FOUND),
        rank: byName.isClose ? 1 : 2,
      },
    ];
    /** @type {Entry} */
    const everywhere = {
      icon: "search",
      label: t("palette.searchFor", { text }),
      run: () => page.filter.search(text),
    };
    return [
      ...groups.sort((a, b) => a.rank - b.rank),
      { heading: t("search.placeholder"), entries: [everywhere] },
    ];
  };

  const others = otherBoards(page);
  // An account's boards take a request, which the rest does not wait for.
  if (page.store.account) palette.offer(search);
  boards = (await others).map(({ id, title }) => ({
    icon: "board",
    label: title,
    run: () => location.assign(boardAddress(id)),
  }));
  palette.offer(search);
}

/**
 * @param {Pick<Page, "navigation" | "store">} services
 * @param {string} id
 * @returns {Entry}
 */
function cardEntry({ navigation, store: { tree } }, id) {
  const place = tree.isArchived(id)
    ? t("panel.view.archive")
    : titleOf(tree, tree.parent(id) ?? "");
  return {
    icon: "card",
    label: shorten(titleOf(tree, id), LONGEST_TITLE),
    detail: [shownNumber(tree.item(id)), place].filter(Boolean).join(" · "),
    run: () => navigation.openCard(id),
  };
}

/**
 * What a popover goes beside: the selection's bar, the card, its list, or else the top bar.
 * @param {Pick<Page, "locator">} services
 * @param {Target} target
 */
function anchorFor({ locator }, { cards, list }) {
  const candidates = [
    document.querySelector(".selection-bar:not([hidden])"),
    cards.length > 0 && locator.elementOf(cards[0]),
    list && locator.elementOf(list)?.querySelector(".list-header"),
    document.querySelector(".top-end"),
  ];
  return candidates.find((element) => element instanceof HTMLElement) ?? document.body;
}
