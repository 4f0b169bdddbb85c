/** @import { Action } from "../actions/registry.js" */
/** @import { Page } from "../page.js" */
import { t } from "../language/text.js";
import { BOARD } from "../model/protocol.js";
import { showsStack } from "../model/stacks.js";

/** @typedef {Pick<Page, "commands" | "store" | "votes">} MeetingActionsNeeds */

/**
 * What a meeting adds to a card's menu and to the palette.
 * @param {MeetingActionsNeeds} services
 * @param {string} card
 * @returns {Action[]}
 */
export function meetingActions({ commands, store, votes }, card) {
  const { tree } = store;
  if (!store.canEdit || tree.item(card)?.kind !== "card" || tree.isArchived(card)) return [];
  const off = votes.ownDotAt(card);
  const isStack = showsStack(tree, card);
  // A card that agrees with the board goes on following it.
  const stack = isStack === (tree.item(BOARD)?.stack === true) ? !isStack : null;
  /** @type {(Action | false)[]} */
  const actions = [
    votes.isOpen && {
      icon: "vote",
      label: t("votes.add"),
      keys: "V",
      run: () => votes.cast({ on: card }),
    },
    off !== undefined && {
      icon: "vote",
      label: t("votes.takeBack"),
      keys: "⇧ V",
      run: () => votes.cast({ off }),
    },
    tree.children(card).length > 0 && {
      icon: "stack",
      label: isStack ? t("stack.hide") : t("stack.show"),
      run: () => commands.edit(card, { stack }),
    },
  ];
  return actions.flatMap((action) => action || []);
}
