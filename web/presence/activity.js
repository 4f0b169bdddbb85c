/** @import { Page } from "../page.js" */
import { systemClock, Timer } from "../lib/clock.js";

/** Someone still counts as typing for this long after their last key. */
const TYPING_MS = 4_000;

/**
 * Tells the others which card this person has open, and where they are typing. Every editor keeps a
 * draft, so the drafts say where that is. The text itself is never sent.
 * @param {Pick<Page, "drafts" | "navigation" | "status">} services
 */
export function shareActivity({ drafts, navigation, status }) {
  const shareCard = () => status.set({ open: navigation.card });
  navigation.changed.on(shareCard);
  shareCard();

  const pause = new Timer(systemClock);
  drafts.changed.on(() => {
    const draft = drafts.all.find((one) => one.isOpen && drafts.isFromThisPage(one));
    const left = draft ? draft.at + TYPING_MS - Date.now() : 0;
    status.set({ typing: left > 0 ? draft?.field.item : undefined });
    pause.start(left, () => status.set({ typing: undefined }));
  });
}
