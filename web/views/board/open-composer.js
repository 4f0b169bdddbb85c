/** @import { Page } from "../../page.js" */
import { BOARD } from "../../model/protocol.js";

/**
 * Opens the field that adds a card to a list, or a list to the board.
 * @param {Pick<Page, "locator" | "store">} services
 * @param {string} container
 */
export function openComposer({ locator, store }, container) {
  const opener =
    container === BOARD
      ? document.querySelector(".board > .composer .composer-opener")
      : locator.elementOf(container)?.querySelector(".composer:not([hidden]) .composer-opener");
  if (opener instanceof HTMLElement && store.canEdit) opener.click();
}
