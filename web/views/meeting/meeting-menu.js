/** @import { Page } from "../../page.js" */
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { startTimer } from "../../meeting/offer-meetings.js";
import { LONGEST_SECONDS } from "../../meeting/timer.js";
import { BOARD } from "../../model/protocol.js";
import { votedCards } from "../../model/votes.js";
import { checkbox, form, labelled, submitButton } from "../widgets/controls.js";
import { Popover } from "../widgets/popover.js";

/**
 * @typedef {Pick<Page, "commands" | "following" | "presence" | "privateNotes" | "serverClock"
 *   | "store" | "votes">} MeetingMenuNeeds
 */

const USUAL = { minutes: 5, dots: 3 };
const MOST_DOTS = 100;

/**
 * @param {MeetingMenuNeeds} services
 * @param {HTMLElement} anchor
 */
export function showMeetingMenu(services, anchor) {
  const { store, commands, privateNotes, votes, following, presence } = services;
  const menu = new Popover(anchor, t("meeting.label"));
  /** @type {(field: "stack" | "showAuthors", label: string) => HTMLElement} */
  const setting = (field, label) =>
    checkbox(label, store.tree.item(BOARD)?.[field] === true, (isOn) =>
      commands.edit(BOARD, { [field]: isOn || null }),
    );
  menu.show(
    checkbox(explained(t("notes.turnOn"), t("notes.meaning")), privateNotes.isOn, (isOn) =>
      privateNotes.turn(isOn),
    ),
    setting("stack", t("meeting.stacks")),
    setting("showAuthors", t("meeting.authors")),
    h("hr"),
    ...votingRows(services),
    votedCards(store.tree).length > 0 && menu.item("trash", t("votes.clear"), () => votes.clear()),
    h("hr"),
    timerRow(services, menu),
    presence.peerCount > 1 && h("hr"),
    presence.peerCount > 1 && menu.item("pointer", t("follow.invite"), () => following.invite()),
  );
}

/** @param {MeetingMenuNeeds} services */
function votingRows({ commands, votes }) {
  const value = votes.budget || USUAL.dots;
  const dots = h("input", { type: "number", min: 1, max: MOST_DOTS, required: true, value });
  const budget = labelled(t("votes.budget"), dots);
  budget.hidden = votes.budget === 0;
  const save = () =>
    dots.reportValidity() && commands.edit(BOARD, { voteBudget: dots.valueAsNumber });
  dots.addEventListener("change", save);
  const toggle = checkbox(
    explained(t("votes.turnOn"), t("votes.guests")),
    !budget.hidden,
    (isOn) => {
      budget.hidden = !isOn;
      if (isOn) save();
      else commands.edit(BOARD, { voteBudget: null });
    },
  );
  return [toggle, budget];
}

/**
 * @param {MeetingMenuNeeds} services
 * @param {Popover} menu
 */
function timerRow(services, menu) {
  const minutes = h("input", {
    type: "number",
    min: 0.1,
    max: LONGEST_SECONDS / 60,
    step: "any",
    required: true,
    value: USUAL.minutes,
  });
  const start = () => {
    menu.close();
    startTimer(services, Math.round(minutes.valueAsNumber * 60));
  };
  const field = labelled(t("timer.minutes"), minutes);
  return form("timer-form", start, field, submitButton(t("timer.start")));
}

/**
 * @param {string} name
 * @param {string} meaning
 */
function explained(name, meaning) {
  return h("span", {}, name, h("small", {}, meaning));
}
