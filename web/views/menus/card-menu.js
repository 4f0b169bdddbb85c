/** @import { Page } from "../../page.js" */
/** @import { MoveMenuNeeds } from "./move-menu.js" */
/** @import { TagPickerNeeds } from "./tag-picker.js" */
import { dropItems } from "../../actions/commands.js";
import { copyText } from "../../lib/clipboard.js";
import { h } from "../../lib/dom.js";
import { counted } from "../../lib/text.js";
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
  const menu = new Popover(anchor, "Card menu");

  const copyLink = () => {
    const address = cardAddress(services.id, id);
    if (copyText(address))
      messages.show({ text: "Copied. The link opens for those who have this board." });
    else messages.show({ text: "Here is the link.", quote: address, isProblem: true });
  };
  const reading = [
    navigation.card !== id && menu.item("card", "Open", () => navigation.openCard(id)),
    menu.item("link", "Copy link", copyLink),
  ];
  if (!store.canEdit || store.tree.isArchived(id)) return void menu.show(...reading);

  const several = ids.length > 1 ? ` ${counted(ids.length, "card")}` : "";
  menu.show(
    ...reading,
    h("hr"),
    face !== anchor && menu.item("edit", "Rename", () => openRenamer(services, id, face)),
    menu.item("label", "Labels…", () => openTagPicker(services, id, "labels", face)),
    menu.item("person", "People…", () => openTagPicker(services, id, "assignees", face)),
    menu.item("check", store.tree.item(id)?.done ? "Mark as not done" : "Mark as done", () =>
      commands.toggleDone(id),
    ),
    h("hr"),
    menu.item("move", `Move${several} to…`, () => openMoveMenu(services, id, face)),
    menu.item("copy", `Duplicate${several}`, () =>
      commands.drop(dropItems("copy", ids), destinationAfter(store.tree, id)),
    ),
    menu.item("archive", `Archive${several}`, () => commands.archive(ids)),
  );
}
