/** @import { KeyboardInput } from "../drag/keyboard.js" */
/** @import { Page } from "../page.js" */
/** @import { MoveMenuNeeds } from "../views/menus/move-menu.js" */
/** @import { TagPickerNeeds } from "../views/menus/tag-picker.js" */
/** @import { ArrowKeysNeeds } from "./arrow-keys.js" */

import { t } from "../language/text.js";
import { closest, isComposing, isTextInput } from "../lib/dom.js";
import { BOARD } from "../model/protocol.js";
import { itemAt, slotAt } from "../views/cells/slots.js";
import { openKeysDialog } from "../views/menus/keys-dialog.js";
import { openMoveMenu } from "../views/menus/move-menu.js";
import { openRenamer } from "../views/menus/renamer.js";
import { openTagPicker } from "../views/menus/tag-picker.js";
import { slotTowards } from "./arrow-keys.js";

/**
 * @typedef {Pick<Page, "commands" | "drafts" | "filter" | "focus" | "identity" | "locator"
 *   | "messages" | "navigation" | "selection" | "store"> & ArrowKeysNeeds & MoveMenuNeeds
 *   & TagPickerNeeds} ShortcutsNeeds
 */

/** @typedef {Record<string, (() => void) | false | undefined>} Keymap */

const MOVING_KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End"];

/**
 * The keys that work while nothing is being typed or dragged.
 * @param {ShortcutsNeeds} services
 * @param {KeyboardInput} keyboardInput
 */
export function listenToShortcuts(services, keyboardInput) {
  addEventListener("keydown", (event) => {
    if (isComposing(event) || event.altKey || (isTextInput(event.target) && event.key !== "Escape"))
      return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const handle = closest(event.target, ".card, .list-title, button");
    const id = handle?.matches(".card, .list-title") ? itemAt(handle) : undefined;
    const keymap =
      event.ctrlKey || event.metaKey
        ? historyKeys(services, event.shiftKey)
        : {
            ...pageKeys(services),
            ...movingKeys(services, id, event),
            ...(id && handle && itemKeys(services, id, handle, keyboardInput)),
          };
    const action = keymap[key];
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || MOVING_KEYS.includes(key) || key === "z") action();
  });
  // Firefox presses a button when Space comes up, whatever became of its going down.
  addEventListener(
    "keyup",
    (event) => event.key === " " && closest(event.target, ".list-title") && event.preventDefault(),
  );
}

/**
 * @param {Pick<Page, "commands">} services
 * @param {boolean} isShifted
 * @returns {Keymap}
 */
function historyKeys({ commands }, isShifted) {
  return { z: () => (isShifted ? commands.redo() : commands.undo()), y: () => commands.redo() };
}

/**
 * @param {Pick<Page, "filter" | "locator" | "navigation" | "selection" | "store">} services
 * @returns {Keymap}
 */
function pageKeys({ selection, navigation, filter, store, locator }) {
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));
  return {
    "?": openKeysDialog,
    "/": () => find(".search input")?.focus(),
    f: () => find(".filter-button")?.click(),
    n: () => {
      const { tree } = store;
      const list = tree.listOf(itemAt(document.activeElement) ?? "") ?? tree.children(BOARD)[0];
      const opener = (locator.elementOf(list) ?? find(".board"))?.querySelector(".composer-opener");
      if (opener instanceof HTMLElement && store.canEdit) opener.click();
    },
    Escape: () => {
      if (selection.size > 0) selection.clear();
      else if (navigation.place) navigation.go(null);
      else filter.clear();
    },
  };
}

/**
 * @param {Pick<Page, "focus" | "messages" | "selection" | "store"> & ArrowKeysNeeds} services
 * @param {string | undefined} id
 * @param {KeyboardEvent} event
 * @returns {Keymap}
 */
function movingKeys(services, id, { key, shiftKey, target }) {
  if (!MOVING_KEYS.includes(key) || (!id && closest(target, ".panel"))) return {};
  const move = () => {
    const { store, selection, focus, messages } = services;
    const next = slotTowards(services, slotAt(target), key);
    if (!next) return;
    if (shiftKey && id && [id, next.item].every((end) => store.tree.item(end)?.kind === "card")) {
      selection.extendTo(next.item, id);
      messages.announce(t("command.selected", { count: selection.size }));
    }
    focus.moveTo(next.item, next.cell);
  };
  return { [key]: move };
}

/**
 * @param {ShortcutsNeeds} services
 * @param {string} id
 * @param {HTMLElement} handle
 * @param {KeyboardInput} keyboardInput
 * @returns {Keymap}
 */
function itemKeys(services, id, handle, keyboardInput) {
  const { store, selection, commands, navigation, identity, messages } = services;
  const isCard = store.tree.item(id)?.kind === "card";
  const isEditableCard = isCard && store.canEdit;
  const archive = isEditableCard && (() => commands.archive(selection.including(id)));
  const select = () => {
    selection.toggle(id);
    messages.announce(t("command.selected", { count: selection.size }));
  };
  return {
    " ": () => keyboardInput.lift({ item: id, cell: slotAt(handle)?.cell }),
    Enter: isCard && (() => navigation.openCard(id)),
    x: isCard && select,
    e: () => openRenamer(services, id, handle),
    m: store.canEdit && (() => openMoveMenu(services, id, handle)),
    l: isEditableCard && (() => openTagPicker(services, id, "labels", handle)),
    p: isEditableCard && (() => openTagPicker(services, id, "assignees", handle)),
    a: isEditableCard && (() => identity.toggleAssignment(id)),
    d: isEditableCard && (() => commands.toggleDone(id)),
    Delete: archive,
    Backspace: archive,
  };
}
