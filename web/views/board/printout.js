/** @import { Page } from "../../page.js" */
import { formatNumber, t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { shownNumber, tagsOf } from "../../model/cards.js";
import { formatDue } from "../../model/dates.js";
import { shownChildren } from "../../model/places.js";
import { BOARD } from "../../model/protocol.js";
import { titleOf } from "../../model/words.js";
import { icon } from "../widgets/icons.js";
import { tagChip } from "../widgets/tags.js";

/** @typedef {Pick<Page, "filter" | "navigation" | "now" | "roster" | "store">} PrintoutNeeds */

/**
 * The screen scrolls both ways and draws only what is in view. So paper gets a document of its own,
 * with every list and every card that the filter shows. An open panel is printed instead.
 * @param {PrintoutNeeds} services
 */
export function prepareToPrint(services) {
  /** @type {HTMLElement | undefined} */
  let element;
  /** @param {boolean} isPrinting */
  const follow = (isPrinting) => {
    if (isPrinting === (element !== undefined)) return;
    element?.remove();
    element = isPrinting && !services.navigation.place ? printout(services) : undefined;
    if (element) document.body.append(element);
  };
  addEventListener("beforeprint", () => follow(true));
  addEventListener("afterprint", () => follow(false));
  matchMedia("print").addEventListener("change", ({ matches }) => follow(matches));
}

/** @param {PrintoutNeeds} services */
function printout(services) {
  const { filter, store } = services;
  const { tree } = store;
  const isShown = filter.predicate(tree) ?? Boolean;
  const lists = shownChildren(tree, BOARD).map((id) => ({
    id,
    cards: shownChildren(tree, id).filter(isShown),
  }));
  const count = lists.reduce((sum, { cards }) => sum + cards.length, 0);
  return h(
    "article",
    { class: "printout" },
    h("h1", { dir: "auto" }, titleOf(tree, BOARD)),
    filter.isActive && h("p", { class: "hint" }, t("print.filtered", { count })),
    ...lists.map(({ id, cards }) =>
      h(
        "section",
        {},
        h(
          "h2",
          {},
          h("bdi", {}, titleOf(tree, id)),
          h("span", { class: "hint" }, formatNumber(cards.length)),
        ),
        printedCards(services, cards),
      ),
    ),
  );
}

/**
 * @param {PrintoutNeeds} services
 * @param {readonly string[]} ids
 * @returns {HTMLElement}
 */
function printedCards(services, ids) {
  const { now, roster, store } = services;
  const { tree } = store;
  const list = h("ul");
  for (const id of ids) {
    const card = tree.item(id) ?? { kind: "card" };
    const tags = [...tagsOf(tree, card, "labels"), ...tagsOf(tree, card, "assignees")];
    const subcards = shownChildren(tree, id);
    const row = h(
      "div",
      { class: "printed-card" },
      h("span", { class: "card-number" }, shownNumber(card)),
      card.done && icon("check"),
      h("bdi", { class: "row-text" }, titleOf(tree, id)),
      ...tags.map((tag) => tagChip(roster.tag(tag))),
      card.due && h("small", {}, t("face.due", { due: formatDue(card.due, now) })),
    );
    list.append(h("li", {}, row, subcards.length > 0 && printedCards(services, subcards)));
  }
  return list;
}
