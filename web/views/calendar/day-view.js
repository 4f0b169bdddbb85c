/** @import { Span } from "../../model/periods.js" */
/** @import { Page } from "../../page.js" */
/** @import { CardViewNeeds } from "../board/card-view.js" */
/** @import { CardCellNeeds } from "../cells/card-cell.js" */
/** @import { Period } from "./calendar-view.js" */
import { formatNumber, t } from "../../language/text.js";
import { dayKey, TRAY_CELL } from "../../layout/calendar.js";
import { h, setAttribute, setText } from "../../lib/dom.js";
import { dateFormat, formatDay, toDate } from "../../model/dates.js";
import { CardView } from "../board/card-view.js";
import { CardCell } from "../cells/card-cell.js";
import { DayCard } from "./day-card.js";

/** @typedef {Pick<Page, "dropTargets" | "store"> & CardCellNeeds & CardViewNeeds} DayViewNeeds */

/** A day with more cards than this may hide some, so it says how many it has. */
const UNCOUNTED = 3;

/** One day of the calendar, or its tray. */
export class DayView {
  #services;
  #day;
  #name;
  #cell;
  #count = h("span", { class: "list-count" });
  #hint;

  /**
   * @param {DayViewNeeds} services
   * @param {HTMLElement} frame
   * @param {string} day Empty for the tray.
   * @param {Span} span A month has room for only one line of each card.
   */
  constructor(services, frame, day, span) {
    this.#services = services;
    this.#day = day;
    this.#name = day ? formatDay(day) : t("place.noDate");
    this.#cell = new CardCell(services, {
      key: day ? dayKey(day) : TRAY_CELL,
      shape: span === "month" ? "day" : "agenda",
      frame,
      createRow: (id) => new (span === "month" ? DayCard : CardView)(services, id),
    });
    this.element = this.#cell.element;
    this.element.classList.add(day ? "day" : "tray");
    const title = day ? h("time", { datetime: day }, dayTitle(day, span)) : h("h3", {}, this.#name);
    this.element.prepend(
      h("div", { class: "day-head" }, title, this.#count, this.#cell.adder.element),
    );
    this.#hint = day
      ? undefined
      : this.element.appendChild(h("p", { class: "hint" }, t("calendar.trayHint")));
    services.dropTargets.register(this.element, (payload, point) => {
      const hit = this.#cell.view.hitTest(payload, point);
      // On a phone, a week's days stand in a column that scrolls.
      const days = this.element.parentElement;
      const isColumn = day && days && days.scrollHeight > days.clientHeight + 1;
      return isColumn ? { ...hit, scrollers: { y: days } } : hit;
    });
  }

  /** @param {Period} period */
  draw({ span, date, today }) {
    const count = this.#cell.cell?.items.length ?? 0;
    this.#cell.draw(this.#name);
    setText(this.#count, count > (this.#day ? UNCOUNTED : 0) ? formatNumber(count) : "");
    if (this.#hint)
      return setAttribute(this.#hint, "hidden", count > 0 || !this.#services.store.canEdit);
    setAttribute(this.element, "aria-current", this.#day === today && "date");
    setAttribute(
      this.element,
      "data-outside",
      span === "month" && !this.#day.startsWith(date.slice(0, 7)),
    );
  }

  dispose() {
    this.#cell.dispose();
  }
}

/**
 * @param {string} day
 * @param {Span} span
 */
function dayTitle(day, span) {
  const date = toDate(day);
  if (span === "week")
    return dateFormat({ weekday: "short", month: "short", day: "numeric" }).format(date);
  return formatNumber(date.getDate());
}
