/** @import { Page } from "../../page.js" */
/** @import { MoveMenuNeeds } from "./move-menu.js" */
/** @import { TagPickerNeeds } from "./tag-picker.js" */
import { dropItems } from "../../actions/commands.js";
import { t } from "../../language/text.js";
import { copyText } from "../../lib/clipboard.js";
import { h } from "../../lib/dom.js";
import { destinationAfter } from "../../model/places.js";
import { cardAddress } from "../../sync/api.js";
import { Popover } from "../widgets/popover.js";
import { openMoveMenu } from "./move-menu.js";
import { openRenamer } from "./renamer.js";
import { openTagPicker } from "./tag-picker.js";

/**
 * @typedef {Pick<Page, "commands" | "drafts" | "id" | "locator" | "messages" | "navigation"
 *   | "selection" | "store"> & MoveMenuNeeds & TagPickerNeeds} CardMenuNeeds
 */

/**
 * @param {CardMenuNeeds} services
 * @param {string} id
 * @param {HTMLElement} anchor
 */
export function openCardMenu(services, id, anchor) {
  const { store, commands, navigation, selection, locator, messages } = services;
  const ids = selection.including(id);
  const face = navigation.card === id ? anchor : (locator.elementOf(id) ?? anchor);
  if (face !== anchor) face.focus({ preventScroll: true });
  const menu = new Popover(anchor, t("card.menu"));

  const copyLink = () => {
    const address = cardAddress(services.id, id);
    if (copyText(address)) messages.show({ text: t("cardMenu.linkCopied") });
    else messages.show({ text: t("cardMenu.linkShown"), quote: address, isProblem: true });
  };
  const reading = [
    navigation.card !== id && menu.item("card", t("cardMenu.open"), () => navigation.openCard(id)),
    menu.item("link", t("cardMenu.copyLink"), copyLink),
  ];
  if (!store.canEdit || store.tree.isArchived(id)) return void menu.show(...reading);

  const count = ids.length;
  menu.show(
    ...reading,
    h("hr"),
    face !== anchor &&
      menu.item("edit", t("cardMenu.rename"), () => openRenamer(services, id, face)),
    menu.item("label", t("cardMenu.labels"), () => openTagPicker(services, id, "labels", face)),
    menu.item("person", t("cardMenu.people"), () => openTagPicker(services, id, "assignees", face)),
    menu.item(
      "check",
      store.tree.item(id)?.done ? t("cardMenu.markNotDone") : t("cardMenu.markDone"),
      () => commands.toggleDone(id),
    ),
    h("hr"),
    menu.item("move", t("cardMenu.move", { count }), () => openMoveMenu(services, id, face)),
    menu.item("copy", t("cardMenu.duplicate", { count }), () =>
      commands.drop(dropItems("copy", ids), destinationAfter(store.tree, id)),
    ),
    menu.item("archive", t("cardMenu.archive", { count }), () => commands.archive(ids)),
  );
}
