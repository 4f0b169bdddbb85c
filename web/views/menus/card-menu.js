/** @import { Page } from "../../page.js" */
/** @import { CardActionsNeeds } from "./card-actions.js" */
/** @import { MeetingActionsNeeds } from "../../meeting/actions.js" */
import { t } from "../../language/text.js";
import { copyText } from "../../lib/clipboard.js";
import { h } from "../../lib/dom.js";
import { meetingActions } from "../../meeting/actions.js";
import { cardAddress } from "../../sync/api.js";
import { repeatAction } from "../automation/offers.js";
import { Popover } from "../widgets/popover.js";
import { cardActions } from "./card-actions.js";
import { openRenamer } from "./renamer.js";

/**
 * @typedef {Pick<Page, "commands" | "drafts" | "id" | "locator" | "messages" | "navigation"
 *   | "selection" | "store"> & CardActionsNeeds & MeetingActionsNeeds} CardMenuNeeds
 */

/**
 * @param {CardMenuNeeds} services
 * @param {string} id
 * @param {HTMLElement} anchor
 */
export function openCardMenu(services, id, anchor) {
  const { store, navigation, selection, locator } = services;
  const ids = selection.including(id);
  const face = navigation.card === id ? anchor : (locator.elementOf(id) ?? anchor);
  if (face !== anchor) face.focus({ preventScroll: true });
  const menu = new Popover(anchor, t("card.menu"));

  const reading = [
    navigation.card !== id && menu.item("card", t("cardMenu.open"), () => navigation.openCard(id)),
    menu.item("link", t("cardMenu.copyLink"), () => copyLinks(services, ids)),
  ];
  if (!store.canEdit || store.tree.isArchived(id)) return void menu.show(...reading);

  const select = () => {
    if (navigation.card === id) navigation.go(null);
    selection.toggle(id);
  };
  const { labels, people, due, done, move, transfer, duplicate, archive } = cardActions(
    services,
    ids,
  );
  const repeat = ids.length === 1 && repeatAction(services, id);
  menu.show(
    ...reading,
    !selection.has(id) && menu.item("checklist", t("cardMenu.select"), select),
    h("hr"),
    face !== anchor &&
      menu.item("edit", t("cardMenu.rename"), () => openRenamer(services, id, face)),
    ...menu.rows([labels, people, due, repeat, done], face),
    ...menu.rows(meetingActions(services, id), face),
    h("hr"),
    ...menu.rows([move, transfer, duplicate, archive], face),
  );
}

/**
 * @param {Pick<Page, "id" | "messages">} services
 * @param {readonly string[]} cards
 */
export function copyLinks({ id, messages }, cards) {
  const links = cards.map((card) => cardAddress(id, card)).join("\n");
  if (copyText(links)) messages.show({ text: t("cardMenu.linkCopied") });
  else messages.show({ text: t("cardMenu.linkShown"), quote: links, isProblem: true });
}
