/** @import { Page } from "../../page.js" */
/** @import { Period } from "./calendar-view.js" */
import { t } from "../../language/text.js";
import { h, setAttribute, setText } from "../../lib/dom.js";
import { dateFormat, toDate } from "../../model/dates.js";
import { isDay, turn } from "../../model/periods.js";
import { button, iconButton } from "../widgets/controls.js";

const SPANS = /** @type {const} */ (["month", "week"]);

/** Names the month or week, and turns to another. A drag turns it by dwelling on an arrow. */
export class CalendarBar {
  #services;
  #period;
  #title = h("h2", { "aria-live": "polite" });
  #previous;
  #next;
  #spans;

  /**
   * @param {Pick<Page, "address" | "dropTargets">} services
   * @param {() => Period} period
   */
  constructor(services, period) {
    const { address } = services;
    this.#services = services;
    this.#period = period;
    this.#previous = this.#arrow(-1);
    this.#next = this.#arrow(1);
    this.#spans = SPANS.map((span) =>
      button(
        t(`calendar.span.${span}`),
        () => address.set({ span: span === "week" ? span : undefined }),
        { look: "quiet" },
      ),
    );
    this.element = h(
      "div",
      { class: "view-bar" },
      this.#previous,
      this.#next,
      this.#title,
      button(t("calendar.today"), () => address.set({ date: undefined }), { look: "quiet" }),
      h("div", { class: "segments" }, ...this.#spans),
    );
  }

  draw() {
    const { span, date, days } = this.#period();
    setText(
      this.#title,
      span === "month"
        ? dateFormat({ month: "long", year: "numeric" }).format(toDate(date))
        : dateFormat({ dateStyle: "medium" }).formatRange(toDate(days[0]), toDate(days[6])),
    );
    for (const name of ["aria-label", "title"]) {
      setAttribute(this.#previous, name, t(`calendar.previous.${span}`));
      setAttribute(this.#next, name, t(`calendar.next.${span}`));
    }
    SPANS.forEach((name, index) => {
      setAttribute(this.#spans[index], "aria-pressed", String(name === span));
    });
  }

  /** @param {1 | -1} step */
  #arrow(step) {
    const { address, dropTargets } = this.#services;
    const makeTurn = () => () => {
      const { span, date } = this.#period();
      const next = turn(span, date, step);
      if (isDay(next)) address.set({ date: next });
      // A dwell fires once for each function, so a drag that stays goes on turning.
      onDwell = makeTurn();
    };
    let onDwell = makeTurn();
    const arrow = iconButton(step < 0 ? "back" : "forward", "", () => onDwell());
    dropTargets.register(arrow, () => ({ aim: null, onDwell }));
    return arrow;
  }
}
