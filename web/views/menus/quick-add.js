/** @import { Place } from "../../layout/layout.js" */
/** @import { Page } from "../../page.js" */
/** @import { ComposerNeeds } from "../board/composer.js" */
import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { firstOpenList } from "../../model/places.js";
import { Composer } from "../board/composer.js";
import { iconButton } from "../widgets/controls.js";
import { Popover } from "../widgets/popover.js";

/** @typedef {Pick<Page, "messages" | "store"> & ComposerNeeds} QuickAddNeeds */

/**
 * The button that adds cards to a lane, a day or a part of the table. There are too many of these
 * to be tab stops, and N presses the one beside the focus.
 * @param {QuickAddNeeds} services
 * @param {() => Place | undefined} place
 */
export function quickAddButton(services, place) {
  const element = iconButton("plus", "", () => openQuickAdd(services, place() ?? {}, element));
  const inputs = new ChangeDetector();
  element.classList.add("composer-opener", "quick-add");
  element.tabIndex = -1;
  return {
    element,
    /** @type {(name: string, isShown: boolean) => void} */
    draw(name, isShown) {
      if (!inputs.changed(name, isShown)) return;
      element.hidden = !isShown;
      element.title = t("view.addTo", { place: name });
      element.setAttribute("aria-label", element.title);
    },
  };
}

/**
 * Opens a composer whose cards land as a drop in the place would.
 * @param {QuickAddNeeds} services
 * @param {Place} place
 * @param {HTMLElement} anchor
 */
export function openQuickAdd(services, { to, editOf }, anchor) {
  const list = to?.in ?? firstOpenList(services.store.tree);
  if (!list) return services.messages.show({ text: t("view.noOpenList"), isProblem: true });
  const popover = new Popover(anchor, anchor.getAttribute("aria-label") ?? t("composer.card.open"));
  const composer = new Composer(services, list, "card", {
    edit: editOf?.({ kind: "card" }),
    onClose: () => popover.close(),
  });
  popover.closed.on(() => composer.dispose());
  popover.show(composer.element);
  composer.open();
}
