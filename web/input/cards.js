/** @import { Page } from "../page.js" */
import { closest, itemAt } from "../lib/dom.js";
import { openCardMenu } from "../views/menus/card-menu.js";

/**
 * Clicks on cards: open, select, or ask for the menu.
 * @param {Page} page
 */
export function listenToCards(page) {
  const { selection, navigation, store, messages } = page;

  addEventListener("click", (event) => {
    if (closest(event.target, "button, a, input, textarea, .popover, dialog")) return;
    const id = itemAt(closest(event.target, ".card"));
    if (!id) return closest(event.target, ".board") && selection.clear();
    const isSelecting = event.shiftKey || event.ctrlKey || event.metaKey;
    if (!isSelecting) {
      selection.clear();
      if (store.tree.item(id)?.kind === "card") navigation.openCard(id);
      return;
    }
    if (event.shiftKey) selection.extendTo(id);
    else selection.toggle(id);
    messages.announce(`${selection.size} selected.`);
  });

  addEventListener("contextmenu", (event) => {
    const card = closest(event.target, ".card");
    const id = itemAt(card);
    if (!card || !id || store.tree.item(id)?.kind !== "card") return;
    event.preventDefault();
    openCardMenu(page, id, card);
  });
}
