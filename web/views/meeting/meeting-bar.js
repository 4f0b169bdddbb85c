/** @import { Page } from "../../page.js" */
/** @import { DotTrayNeeds } from "./dot-tray.js" */
/** @import { MeetingMenuNeeds } from "./meeting-menu.js" */
/** @import { TimerViewNeeds } from "./timer-view.js" */
import { t } from "../../language/text.js";
import { h, setAttribute, setText } from "../../lib/dom.js";
import { isMeeting, openMeetingMenu } from "../../meeting/offer-meetings.js";
import { button, iconButton } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { DotTray } from "./dot-tray.js";
import { TimerView } from "./timer-view.js";

/**
 * @typedef {Pick<Page, "connection" | "privateNotes" | "store"> & DotTrayNeeds & MeetingMenuNeeds
 *   & TimerViewNeeds} MeetingBarNeeds
 */

/** A strip under the board with the timer, one's dots and one's private notes, while there are any. */
export class MeetingBar {
  #services;
  #timer;
  #tray;
  #privacy = h("span", { class: "inline hint" }, icon("lock"), t("notes.isOn"));
  #reveal;
  #notes;
  #menu;

  /** @param {MeetingBarNeeds} services */
  constructor(services) {
    this.#services = services;
    this.#timer = new TimerView(services);
    this.#tray = new DotTray(services);
    this.#reveal = button("", () => services.privateNotes.reveal(), { look: "primary" });
    this.#notes = h("div", { class: "meeting-part" }, this.#privacy, this.#reveal);
    this.#menu = iconButton("more", t("meeting.open"), (anchor) =>
      openMeetingMenu(services, anchor),
    );
    this.element = h(
      "section",
      { class: "meeting-bar", "aria-label": t("meeting.label"), hidden: true },
      this.#timer.element,
      this.#tray.element,
      this.#notes,
      this.#menu,
    );
    services.connection.changed.on(() => {
      if (services.connection.state === "denied") this.element.remove();
    });
  }

  draw() {
    const { privateNotes, store } = this.#services;
    const count = store.canEdit ? privateNotes.all.length : 0;
    setAttribute(this.element, "hidden", !isMeeting(this.#services));
    this.#timer.draw();
    this.#tray.draw();
    setAttribute(this.#notes, "hidden", count === 0 && !privateNotes.isOn);
    setAttribute(this.#privacy, "hidden", !privateNotes.isOn);
    setAttribute(this.#reveal, "hidden", count === 0);
    setText(this.#reveal, t("notes.reveal", { count }));
    setAttribute(this.#menu, "hidden", !store.canEdit);
  }
}
