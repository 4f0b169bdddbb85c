/** @import { Page } from "../../page.js" */
import { t } from "../../language/text.js";
import { setAttribute } from "../../lib/dom.js";

/** @typedef {Pick<Page, "store" | "drags" | "selection" | "navigation" | "landing" | "marks">} ItemStatesNeeds */

/**
 * Sets the attributes by which the styles show what is happening to an item.
 * @param {ItemStatesNeeds} services
 * @param {string} id
 * @param {HTMLElement} element
 */
export function markItemStates(
  { store, drags, selection, navigation, landing, marks },
  id,
  element,
) {
  const drag = drags.current;
  const isAimedAt = drag?.aim?.zone === "card" && drag.aim.to?.in === id;
  setAttribute(element, "data-pending", store.pending.has(id));
  setAttribute(element, "data-selected", selection.has(id));
  setAttribute(element, "data-changed", marks.cards.has(id));
  setAttribute(element, "aria-description", marks.cards.has(id) && t("changes.mark"));
  setAttribute(element, "data-open", navigation.card === id);
  setAttribute(element, "data-lifted", drag?.liftedAt.has(id));
  setAttribute(element, "data-arriving", landing.has(id));
  setAttribute(element, "data-target", isAimedAt && drags.outcome.operation);
}
