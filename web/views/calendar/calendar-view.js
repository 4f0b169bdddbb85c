/** @import { Span } from "../../model/periods.js" */
/** @import { Page } from "../../page.js" */
/** @import { Spot } from "../cells/locator.js" */
/** @import { DayViewNeeds } from "./day-view.js" */
import { arrangeCalendar, dayOfKey } from "../../layout/calendar.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { arrange, fill, h, setAttribute } from "../../lib/dom.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { dateFormat, dayAfter, toDate } from "../../model/dates.js";
import { daysAround, firstWeekdayIn, isDay } from "../../model/periods.js";
import { CalendarBar } from "./calendar-bar.js";
import { DayView } from "./day-view.js";

/** @typedef {Pick<Page, "address" | "dropTargets" | "layout" | "now"> & DayViewNeeds} CalendarViewNeeds */
/** @typedef {{span: Span, date: string, today: string, days: string[]}} Period */

/** A month or a week of days, and the tray of cards without a date. */
export class CalendarView {
  #services;
  #bar;
  #weekdays = h("div", { class: "weekdays", "aria-hidden": "true" });
  #grid = h("div", { class: "days" });
  #frame = h("div", { class: "calendar-frame" });
  #tray;
  /** @type {KeyedList<string, DayView>} */
  #days;
  /** @type {Period} */
  #period = { span: "month", date: "", today: "", days: [] };
  #arrangement = arrangeCalendar([], "");
  #settings = new ChangeDetector();
  #periods = new ChangeDetector();
  #stopTurning;

  /** @param {CalendarViewNeeds} services */
  constructor(services) {
    this.#services = services;
    this.#bar = new CalendarBar(services, () => this.#period);
    this.#days = new KeyedList({
      // A day looks otherwise in a week.
      key: (day) => `${this.#period.span} ${day}`,
      create: (day) => new DayView(services, this.#frame, day, this.#period.span),
      dispose: (day) => day.dispose(),
    });
    this.#tray = new DayView(services, this.#frame, "", "week");
    this.#frame.append(this.#weekdays, this.#grid, this.#tray.element);
    this.element = h("main", { class: "view calendar" }, this.#bar.element, this.#frame);
    this.#stopTurning = services.layout.missed.on((key) => {
      const date = dayOfKey(key);
      if (date && isDay(date)) services.address.set({ date });
    });
  }

  get arrangement() {
    const { address, now } = this.#services;
    const span = address.get("span") === "week" ? "week" : "month";
    const [asked, today] = [address.get("date") ?? "", dayAfter(now, 0)];
    const date = isDay(asked) ? asked : today;
    if (this.#settings.changed(span, date, today)) {
      const days = daysAround(span, date, firstWeekdayIn(navigator.language));
      this.#period = { span, date, today, days };
      this.#arrangement = arrangeCalendar(days, date);
    }
    return this.#arrangement;
  }

  draw() {
    const period = this.#period;
    if (this.#periods.changed(period)) {
      const weekday = dateFormat({ weekday: "short" });
      setAttribute(this.element, "data-span", period.span);
      fill(
        this.#weekdays,
        ...period.days.slice(0, 7).map((day) => h("span", {}, weekday.format(toDate(day)))),
      );
      arrange(
        this.#grid,
        this.#days.update(period.days).map(({ element }) => element),
      );
      this.#bar.draw();
    }
    for (const day of [...this.#days, this.#tray]) day.draw(period);
  }

  dispose() {
    this.#stopTurning();
    this.#days.update([]);
    this.#tray.dispose();
  }

  /** A drag whose card and day are both in another month is shown at the foot. @type {() => Spot} */
  standIn = () => {
    const visible = this.#frame.getBoundingClientRect();
    return {
      point: { x: visible.x + visible.width / 2, y: visible.bottom + visible.height },
      visible,
    };
  };
}
