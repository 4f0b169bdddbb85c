/** @import { Action } from "../../actions/registry.js" */
/** @import { Page } from "../../page.js" */
/** @import { MoveMenuNeeds } from "./move-menu.js" */
import { t } from "../../language/text.js";
import { chooseFiles } from "../../lib/files.js";
import { shownChildren } from "../../model/places.js";
import { votedCards } from "../../model/votes.js";
import { automateAction } from "../automation/offers.js";
import { Popover } from "../widgets/popover.js";
import { duplicate } from "./card-actions.js";
import { openMoveMenu } from "./move-menu.js";

/**
 * @typedef {Pick<Page, "collapsed" | "commands" | "filter" | "layout" | "receiver" | "selection" | "store">
 *   & MoveMenuNeeds} ListActionsNeeds
 */

const ORDERS = /** @type {const} */ ([
  ["due", "calendar"],
  ["title", "text"],
  ["newest", "sort"],
  ["oldest", "sort"],
  ["votes", "vote"],
]);

/**
 * What can be done to a list, and to those of its cards that the filter shows.
 * @param {ListActionsNeeds} services
 * @param {string} list
 * @returns {(Action | false)[]}
 */
export function listActions(services, list) {
  const { store, commands, collapsed, filter, layout, receiver, selection } = services;
  const { tree, canEdit } = store;
  const cards = shownChildren(tree, list).filter(filter.predicate(tree) ?? Boolean);
  const count = cards.length;
  const canRearrange = canEdit && !tree.item(list)?.locked;
  return [
    canEdit && {
      icon: "upload",
      label: t("listMenu.addFiles"),
      run: () =>
        chooseFiles({ multiple: true }, (files) => receiver.receiveFiles(files, { in: list })),
    },
    canRearrange &&
      tree.children(list).length > 1 && {
        icon: "sort",
        label: t("listMenu.sort"),
        run: (anchor) => {
          const menu = new Popover(anchor, t("listMenu.sort"));
          menu.show(...menu.rows(sortActions(services, list)));
        },
      },
    canEdit &&
      count > 0 && {
        icon: "checklist",
        label: t("listMenu.select"),
        run: () => selection.add(cards),
      },
    canEdit && automateAction(services, list),
    !collapsed.isSuspended &&
      !layout.arrange && {
        icon: "collapse",
        label: collapsed.has(list) ? t("listMenu.expand") : t("listMenu.collapse"),
        run: () => collapsed.toggle(list),
      },
    canEdit && {
      icon: "move",
      label: t("listMenu.move"),
      run: (anchor) => openMoveMenu(services, list, anchor),
    },
    canEdit && { icon: "copy", label: t("listMenu.copy"), run: () => duplicate(services, [list]) },
    canRearrange &&
      count > 0 && {
        icon: "archive",
        label: t("listMenu.empty", { count }),
        run: () => commands.archive(cards),
      },
    canEdit && {
      icon: "archive",
      label: t("listMenu.archive"),
      run: () => commands.archive([list]),
    },
  ];
}

/**
 * @param {Pick<Page, "commands" | "store">} services
 * @param {string} list
 * @returns {Action[]}
 */
export function sortActions({ commands, store: { tree } }, list) {
  const hasVotes = votedCards(tree, list).length > 0;
  return ORDERS.filter(([order]) => hasVotes || order !== "votes").map(([order, icon]) => ({
    icon,
    label: t(`listMenu.order.${order}`),
    run: () => commands.sort(list, order),
    isMinor: true,
  }));
}
