/** @import { Point } from "../lib/geometry.js" */
/** @import { Destination } from "../model/protocol.js" */
/** @import { Page } from "../page.js" */

import { t } from "../language/text.js";
import { closest, isTextInput } from "../lib/dom.js";
import { destinationAfter } from "../model/places.js";
import { BOARD } from "../model/protocol.js";
import { aboutItems } from "../model/words.js";
import { BASE } from "../sync/api.js";
import { represent } from "../transfer/representations.js";
import { itemAt } from "../views/cells/slots.js";

/**
 * @typedef {Pick<Page, "dropTargets" | "frames" | "id" | "locator" | "messages" | "navigation"
 *   | "pointing" | "receiver" | "store">} ClipboardNeeds
 */

/**
 * Copy and paste: a drag out and a drop from outside, without the drag.
 * @param {ClipboardNeeds} services
 */
export function listenToClipboard(services) {
  const { store, pointing, receiver, messages } = services;

  addEventListener("copy", (event) => {
    const ids = pointing.cards;
    // Text comes first, wherever the mouse is.
    if (ids.length === 0 || getSelection()?.toString() || isTextInput(document.activeElement))
      return;
    const representations = represent(store.tree, ids, { server: BASE.href, board: services.id });
    for (const [type, data] of Object.entries(representations))
      event.clipboardData?.setData(type, data);
    event.preventDefault();
    messages.announce(t("command.copied", aboutItems(store.tree, ids)));
  });

  addEventListener("paste", (event) => {
    const content = event.clipboardData;
    if (!content || !store.canEdit || closest(document.activeElement, ".popover, dialog")) return;
    const isTyping = isTextInput(document.activeElement);
    if (isTyping && (content.files.length === 0 || content.types.includes("text/plain"))) return;
    const to = pasteDestination(services, isTyping ? undefined : pointing.point);
    if (!to) return messages.show({ text: t("command.noListToPasteInto") });
    event.preventDefault();
    const made = receiver.receive(content, to);
    if (made.length === 0) return;
    services.frames.flush();
    services.locator.reveal(made[0]);
    messages.announce(t("command.pasted", aboutItems(store.tree, made)));
  });
}

/**
 * Under the mouse, or else by the focus, or else in the first list.
 * @param {Pick<Page, "dropTargets" | "navigation" | "store">} services
 * @param {Point | undefined} pointer
 * @returns {Destination | undefined}
 */
function pasteDestination({ dropTargets, store, navigation }, pointer) {
  const { tree } = store;
  const aimed = pointer && dropTargets.destinationAt(pointer);
  if (aimed) return aimed;
  const focused = itemAt(document.activeElement);
  if (focused && tree.item(focused)?.kind !== "list") return destinationAfter(tree, focused);
  const container = focused ?? navigation.card ?? tree.children(BOARD).at(0);
  return container ? { in: container } : undefined;
}
