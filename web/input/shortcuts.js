/** @import { KeyboardInput } from "../drag/keyboard.js" */
/** @import { Page } from "../page.js" */
/** @import { OpenComposerNeeds } from "../views/board/open-composer.js" */
/** @import { CardActionsNeeds } from "../views/menus/card-actions.js" */
/** @import { ArrowKeysNeeds } from "./arrow-keys.js" */

import { t } from "../language/text.js";
import { closest, isComposing, isTextInput } from "../lib/dom.js";
import { shortcutKey } from "../lib/keys.js";
import { BOARD } from "../model/protocol.js";
import { openComposer } from "../views/board/open-composer.js";
import { itemAt, slotAt } from "../views/cells/slots.js";
import { cardActions } from "../views/menus/card-actions.js";
import { openKeysDialog } from "../views/menus/keys-dialog.js";
import { openMoveMenu } from "../views/menus/move-menu.js";
import { openRenamer } from "../views/menus/renamer.js";
import { slotOrNoteTowards, slotTowards } from "./arrow-keys.js";

/**
 * @typedef {Pick<Page, "commands" | "drafts" | "filter" | "focus" | "identity" | "locator"
 *   | "messages" | "navigation" | "pointing" | "selection" | "store" | "votes"> & ArrowKeysNeeds & OpenComposerNeeds
 *   & CardActionsNeeds} ShortcutsNeeds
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
    const key = shortcutKey(event);
    const handle = closest(event.target, ".card, .list-title, button");
    const id = handle?.matches(".card, .list-title") ? itemAt(handle) : undefined;
    const keymap =
      event.ctrlKey || event.metaKey
        ? commandKeys(services, event)
        : {
            ...pageKeys(services),
            ...movingKeys(services, id, event),
            ...(id && { " ": () => keyboardInput.lift({ item: id, cell: slotAt(handle)?.cell }) }),
            ...itemKeys(services, event),
            ...cardKeys(services),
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
 * The keys that go with Ctrl or Cmd.
 * @param {Pick<Page, "commands" | "layout" | "messages" | "pointing" | "selection">} services
 * @param {KeyboardEvent} event
 * @returns {Keymap}
 */
function commandKeys({ commands, layout, messages, pointing, selection }, { shiftKey, target }) {
  const selectAll = () => {
    const { list } = pointing;
    const cell = list && layout.cells.headedBy(list);
    selection.add(cell ? cell.items : layout.cells.cards);
    messages.announce(t("command.selected", { count: selection.size }));
  };
  return {
    z: () => (shiftKey ? commands.redo() : commands.undo()),
    y: () => commands.redo(),
    a: !closest(target, ".panel, .notice") && selectAll,
  };
}

/**
 * @param {ShortcutsNeeds} services
 * @returns {Keymap}
 */
function pageKeys(services) {
  const { selection, navigation, filter, store, pointing } = services;
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));
  return {
    "?": openKeysDialog,
    "/": () => find(".search input")?.focus(),
    f: () => find(".filter-button")?.click(),
    n: () => openComposer(services, pointing.list ?? store.tree.children(BOARD).at(0) ?? BOARD),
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
    const next = (shiftKey ? slotTowards : slotOrNoteTowards)(services, slotAt(target), key);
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
 * The keys for the one card or list that is pointed at.
 * @param {ShortcutsNeeds} services
 * @param {KeyboardEvent} event
 * @returns {Keymap}
 */
function itemKeys(services, { target, shiftKey }) {
  const { store, selection, navigation, messages, pointing } = services;
  const { handle } = pointing;
  const id = itemAt(handle);
  if (!handle || !id) return {};
  const isCard = store.tree.item(id)?.kind === "card";
  const select = () => {
    selection.toggle(id);
    messages.announce(t("command.selected", { count: selection.size }));
  };
  return {
    // Enter belongs to a focused control, wherever the mouse is.
    Enter:
      isCard && !closest(target, "button, a, input, summary") && (() => navigation.openCard(id)),
    x: isCard && select,
    v: isCard && store.canEdit && (() => services.votes.press(id, shiftKey)),
    e: () => openRenamer(services, id, handle),
    m: store.canEdit && (() => openMoveMenu(services, id, handle)),
  };
}

/**
 * The keys that change the selection, or else the card that is pointed at.
 * @param {ShortcutsNeeds} services
 * @returns {Keymap}
 */
function cardKeys(services) {
  const { store, pointing, selection } = services;
  const { cards, handle } = pointing;
  if (cards.length === 0 || !store.canEdit || store.tree.isArchived(cards[0])) return {};
  const isOnTarget = selection.size === 0 || selection.has(itemAt(handle) ?? "");
  const anchor = (isOnTarget && handle) || document.querySelector(".selection-bar");
  if (!(anchor instanceof HTMLElement)) return {};
  /** @type {Keymap} */
  const keymap = {};
  for (const action of Object.values(cardActions(services, cards))) {
    if (!("keys" in action)) continue;
    keymap[action.keys.length === 1 ? action.keys.toLowerCase() : action.keys] = () => {
      // A picker gives the focus back, so that the next key means the same card.
      anchor.focus({ preventScroll: true });
      action.run(anchor);
    };
  }
  return { ...keymap, Backspace: keymap.Delete };
}
