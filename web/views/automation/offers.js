// The actions that open these dialogs. A dialog is loaded only when it is opened.

/** @import { Action } from "../../actions/registry.js" */
/** @import { BoardApi } from "../../sync/api.js" */
/** @import { Page } from "../../page.js" */
import { t } from "../../language/text.js";

/**
 * @param {Pick<Page, "commands" | "store">} services
 * @param {string} list
 * @returns {Action}
 */
export function automateAction(services, list) {
  return {
    icon: "bolt",
    label: t("automate.open"),
    run: async () => (await import("./list-dialog.js")).openListDialog(services, list),
  };
}

/**
 * @param {Pick<Page, "commands" | "store">} services
 * @param {string} card
 * @returns {Action}
 */
export function repeatAction(services, card) {
  return {
    icon: "repeat",
    label: t("repeat.open"),
    run: async () => (await import("./repeat-dialog.js")).openRepeatDialog(services, card),
  };
}

/**
 * @param {BoardApi} board
 * @returns {Action}
 */
export function webhooksAction(board) {
  return {
    icon: "bolt",
    label: t("webhooks.open"),
    run: async () => (await import("./webhooks-dialog.js")).openWebhooksDialog(board),
  };
}

/**
 * @param {BoardApi} [board] Without it, the feed is of one's own cards.
 * @returns {Action}
 */
export function feedAction(board) {
  return {
    icon: "calendar",
    label: t("feeds.open"),
    run: async () => (await import("./feeds-dialog.js")).openFeedsDialog(board),
  };
}
