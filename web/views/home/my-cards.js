/** @import { CardPage } from "../../sync/account-api.js" */
/** @import { View } from "./home-page.js" */
import { t } from "../../language/text.js";
import { fill, h, setText } from "../../lib/dom.js";
import { urgency } from "../../model/dates.js";
import { myCards } from "../../sync/account-api.js";
import { explain } from "../../sync/http.js";
import { feedAction } from "../automation/offers.js";
import { button } from "../widgets/controls.js";
import { cardRow } from "./card-row.js";

const GROUPS = /** @type {const} */ (["overdue", "today", "week", "later", "undated"]);

/**
 * The open cards that are assigned to whoever is signed in, by due date.
 * @returns {View}
 */
export function myCardsView() {
  const problem = h("p", { class: "problem", role: "alert" });
  const groups = h("div", { class: "home-view" });
  const refresh = async () => {
    try {
      const fresh = h("div", {}, ...sections(await myCards()));
      setText(problem, "");
      // Drawing the same again would only take the focus away.
      if (fresh.innerHTML !== groups.innerHTML) fill(groups, ...fresh.children);
    } catch (error) {
      setText(problem, explain(error));
    }
  };
  const { label, run, icon } = feedAction();
  const feed = h("div", { class: "actions" }, button(label, run, { icon, look: "quiet" }));
  const element = h("div", { class: "home-view" }, problem, groups, feed);
  return { element, title: t("nav.cards"), refresh };
}

/** @param {CardPage} page */
function sections({ cards, more }) {
  if (cards.length === 0) return [h("p", { class: "hint" }, t("myCards.none"))];
  const now = new Date();
  const groups = GROUPS.map((group) => {
    const rows = cards
      .filter(({ due }) => (urgency({ kind: "card", due }, now) ?? "undated") === group)
      .map(cardRow);
    const title = t(`myCards.${group}`);
    return (
      rows.length > 0 &&
      h(
        "section",
        { "aria-label": title, "data-due": group },
        h("h2", {}, title),
        h("ul", { class: "sheet rows" }, ...rows),
      )
    );
  });
  return [...groups, more && h("p", { class: "hint" }, t("myCards.more"))];
}
