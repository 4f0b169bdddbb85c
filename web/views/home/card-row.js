/** @import { CardSummary } from "../../sync/account-api.js" */
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { shorten } from "../../lib/text.js";
import { formatDue } from "../../model/dates.js";
import { cardAddress } from "../../sync/api.js";
import { icon } from "../widgets/icons.js";

const LONGEST_TITLE = 200;

/**
 * A card from any board, as a link to it.
 * @param {CardSummary} card
 */
export function cardRow({ board, boardTitle, item, title, list, due, comment }) {
  const untitled = t("common.untitled");
  const words = h(
    "span",
    { class: "row-text" },
    h("span", { class: "card-row-title" }, shorten(title || untitled, LONGEST_TITLE)),
    comment && h("span", { class: "excerpt" }, icon("comment"), h("span", {}, comment)),
    h("small", {}, t("myCards.place", { board: boardTitle || untitled, list: list || untitled })),
  );
  const date = due && h("time", { class: "pill", datetime: due }, formatDue(due, new Date()));
  return h("li", { class: "card-row" }, h("a", { href: cardAddress(board, item) }, words, date));
}
