/** @import { Page } from "../page.js" */
/** @import { CardMenuNeeds } from "../views/menus/card-menu.js" */

import { t } from "../language/text.js";
import { closest } from "../lib/dom.js";
import { itemAt } from "../views/cells/slots.js";
import { openCardMenu } from "../views/menus/card-menu.js";

/**
 * @typedef {Pick<Page, "messages" | "navigation" | "selection" | "store"> & CardMenuNeeds}
 *   CardsNeeds
 */

/**
 * Clicks on cards: open, select, or ask for the menu.
 * @param {CardsNeeds} services
 */
export function listenToCards(services) {
  const { selection, navigation, store, messages } = services;
  let isTouch = false;
  addEventListener("pointerdown", ({ pointerType }) => {
    isTouch = pointerType === "touch";
  });

  addEventListener("click", (event) => {
    if (closest(event.target, "button, a, input, textarea, .popover, dialog")) return;
    const id = itemAt(closest(event.target, ".card"));
    if (!id) return closest(event.target, "main") && selection.clear();
    // A finger has no keys to hold, so its taps go on with a selection that has begun.
    const isTapping = isTouch && selection.size > 0;
    const isSelecting = event.shiftKey || event.ctrlKey || event.metaKey || isTapping;
    if (!isSelecting) {
      selection.clear();
      if (store.tree.item(id)?.kind === "card") navigation.openCard(id);
      return;
    }
    if (event.shiftKey) selection.extendTo(id);
    else selection.toggle(id);
    messages.announce(t("command.selected", { count: selection.size }));
  });

  addEventListener("contextmenu", (event) => {
    const card = closest(event.target, ".card");
    const id = itemAt(card);
    if (!card || !id || store.tree.item(id)?.kind !== "card") return;
    event.preventDefault();
    openCardMenu(services, id, card);
  });
}
