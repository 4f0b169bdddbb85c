/** @import { Page } from "../page.js" */
import { t } from "../language/text.js";
import { shareActivity } from "./activity.js";
import { sharePointer } from "./own-pointer.js";

/**
 * Shows this person to the others, and lets them follow each other.
 * @param {Page} page
 */
export function sharePresence(page) {
  const { actions, following, presence, roster, store } = page;
  sharePointer(page);
  shareActivity(page);
  const stopWaiting = following.changed.on(async () => {
    stopWaiting();
    const { shareView, takeLeadersView } = await import("./shared-view.js");
    shareView(page);
    takeLeadersView(page);
  });
  actions.register(() => {
    const others = [...presence.peers].filter(([peer]) => peer !== store.peer);
    const icon = /** @type {const} */ ("pointer");
    const canInvite = store.canEdit && others.length > 0;
    return [
      canInvite && { icon, label: t("follow.invite"), run: () => following.invite() },
      Boolean(following.leader) && { icon, label: t("follow.stop"), run: () => following.stop() },
      ...others.map(([id, peer]) => ({
        icon,
        label: t("follow.start", { name: roster.nameOf(peer) }),
        run: () => following.start(id),
        isMinor: true,
      })),
    ];
  });
}
