/** @import { Action } from "../../actions/registry.js" */
/** @import { Page } from "../../page.js" */
/** @import { DuePickerNeeds } from "./due-picker.js" */
/** @import { MoveMenuNeeds } from "./move-menu.js" */
/** @import { TagPickerNeeds } from "./tag-picker.js" */
/** @import { TransferDialogNeeds } from "./transfer-dialog.js" */
import { dropItems } from "../../actions/commands.js";
import { t } from "../../language/text.js";
import { destinationAfter } from "../../model/places.js";
import { openDuePicker } from "./due-picker.js";
import { openMoveMenu } from "./move-menu.js";
import { openTagPicker } from "./tag-picker.js";

/**
 * @typedef {Pick<Page, "commands" | "identity" | "store"> & DuePickerNeeds & MoveMenuNeeds
 *   & TagPickerNeeds & TransferDialogNeeds} CardActionsNeeds
 */

/**
 * What an editor can do to one card or to many, each as one step to undo. The card's menu, the
 * selection's bar, the keys and the palette all offer these.
 * @param {CardActionsNeeds} services
 * @param {readonly string[]} cards
 */
export function cardActions(services, cards) {
  const { store, commands, identity } = services;
  const count = cards.length;
  const items = cards.map((id) => store.tree.item(id));
  const me = identity.person ?? "";
  const areMine = items.every((card) => card?.assignees?.includes(me));
  return /** @satisfies {Record<string, Action>} */ ({
    labels: {
      icon: "label",
      label: t("cardMenu.labels"),
      keys: "L",
      run: (anchor) => openTagPicker(services, cards, "labels", anchor),
    },
    people: {
      icon: "person",
      label: t("cardMenu.people"),
      keys: "P",
      run: (anchor) => openTagPicker(services, cards, "assignees", anchor),
    },
    assignMe: {
      icon: "person",
      label: areMine ? t("cardMenu.unassignMe") : t("tags.assignMe"),
      keys: "A",
      run: () => identity.toggleAssignment(cards),
    },
    due: {
      icon: "calendar",
      label: t("cardMenu.due"),
      keys: "U",
      run: (anchor) => openDuePicker(services, cards, anchor),
    },
    done: {
      icon: "check",
      label: items.every((card) => card?.done) ? t("cardMenu.markNotDone") : t("cardMenu.markDone"),
      keys: "D",
      run: () => commands.toggleDone(cards),
    },
    move: {
      icon: "move",
      label: t("cardMenu.move", { count }),
      keys: "M",
      run: (anchor) => openMoveMenu(services, cards[0], anchor),
    },
    transfer: {
      icon: "board",
      label: t("cardMenu.transfer"),
      run: async () => new (await import("./transfer-dialog.js")).TransferDialog(services, cards),
    },
    duplicate: {
      icon: "copy",
      label: t("cardMenu.duplicate", { count }),
      run: () => duplicate(services, cards),
    },
    archive: {
      icon: "archive",
      label: t("cardMenu.archive", { count }),
      keys: "Delete",
      run: () => commands.archive(cards),
    },
  });
}

/**
 * The copies land together, behind the last of the cards.
 * @param {Pick<Page, "commands" | "store">} services
 * @param {readonly string[]} ids
 */
export function duplicate({ commands, store }, ids) {
  commands.drop(dropItems("copy", ids), destinationAfter(store.tree, ids[ids.length - 1]));
}
