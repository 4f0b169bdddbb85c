/** @import { Page } from "../page.js" */
/** @import { MeetingMenuNeeds } from "../views/meeting/meeting-menu.js" */
import { t } from "../language/text.js";
import { BOARD } from "../model/protocol.js";
import { meetingActions } from "./actions.js";
import { started } from "./timer.js";

const USUAL_MINUTES = [1, 3, 5, 10];

/**
 * Puts the tools of a meeting in the palette, and loads the meeting's bar when one is first used.
 * @param {Page} page
 */
export function offerMeetings(page) {
  const { actions, frames, privateNotes, store } = page;
  const stopWaiting = frames.draw.on(async () => {
    if (!isMeeting(page)) return;
    stopWaiting();
    const { MeetingBar } = await import("../views/meeting/meeting-bar.js");
    const bar = new MeetingBar(page);
    document.querySelector(".panel")?.after(bar.element);
    frames.draw.on(() => bar.draw());
    frames.request();
  });
  addEventListener("storage", ({ key }) => key?.includes(":notes:") && privateNotes.refresh());

  actions.register(({ cards }) => (cards.length === 1 ? meetingActions(page, cards[0]) : []));
  actions.register(() => {
    if (!store.canEdit) return [];
    const count = privateNotes.all.length;
    return [
      { icon: "timer", label: t("meeting.open"), run: (anchor) => openMeetingMenu(page, anchor) },
      {
        icon: "lock",
        label: privateNotes.isOn ? t("notes.turnOff") : t("notes.turnOn"),
        run: () => privateNotes.turn(!privateNotes.isOn),
      },
      count > 0 && {
        icon: "eye",
        label: t("notes.reveal", { count }),
        run: () => privateNotes.reveal(),
      },
      ...USUAL_MINUTES.map((minutes) => ({
        icon: /** @type {const} */ ("timer"),
        label: t("timer.startFor", { count: minutes }),
        run: () => startTimer(page, minutes * 60),
        isMinor: true,
      })),
    ];
  });
}

/**
 * Whether the meeting's bar has anything to show.
 * @param {Pick<Page, "privateNotes" | "store" | "votes">} services
 */
export function isMeeting({ privateNotes, store, votes }) {
  const hasNotes = store.canEdit && (privateNotes.isOn || privateNotes.all.length > 0);
  return hasNotes || votes.isOpen || store.tree.item(BOARD)?.timer !== undefined;
}

/**
 * @param {Pick<Page, "commands" | "serverClock">} services
 * @param {number} seconds
 */
export async function startTimer({ commands, serverClock }, seconds) {
  if (!serverClock.isSet) await serverClock.set();
  commands.edit(BOARD, { timer: started(seconds, serverClock.now()) });
}

/**
 * @param {MeetingMenuNeeds} services
 * @param {HTMLElement} anchor
 */
export async function openMeetingMenu(services, anchor) {
  (await import("../views/meeting/meeting-menu.js")).showMeetingMenu(services, anchor);
}
