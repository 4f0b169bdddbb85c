/** @import { Page } from "../../page.js" */
import { parametersOf } from "../../layout/views.js";
import { closest } from "../../lib/dom.js";
import { BOARD } from "../../model/protocol.js";

/** @typedef {Pick<Page, "address" | "frames" | "layout" | "locator" | "pointing" | "store">} OpenComposerNeeds */

const OPENER = ".composer:not([hidden]) .composer-opener, .view .composer-opener:not([hidden])";

/**
 * Opens the field that adds a card to a list, or a list to the board. In another view, a card goes
 * to the lane or the day that is pointed at.
 * @param {OpenComposerNeeds} services
 * @param {string} container
 */
export function openComposer({ address, frames, layout, locator, pointing, store }, container) {
  if (!store.canEdit) return;
  if (container === BOARD && layout.arrange) {
    address.set(parametersOf("lists"), { isStep: true });
    frames.flush();
  }
  const place =
    container === BOARD
      ? document.querySelector(".board > .composer")
      : (locator.elementOf(container) ?? pointedPlace(pointing));
  const opener = place?.querySelector(OPENER);
  if (opener instanceof HTMLElement) opener.click();
}

/** @param {Page["pointing"]} pointing */
function pointedPlace({ handle }) {
  const find = (/** @type {string} */ selector) => document.querySelector(selector);
  return (
    closest(handle, ".card-cell") ??
    find(".card-cell:hover") ??
    find(".day[aria-current]") ??
    find(".view")
  );
}
