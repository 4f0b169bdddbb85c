/** @import { Page } from "../../page.js" */
/** @import { Moment } from "../../past/timeline.js" */
/** @import { HistoryContext } from "./history-dialog.js" */
/** @import { PastCardNeeds } from "./past-card.js" */
import { wordActivity } from "../../language/server-sentences.js";
import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { fill, h, setAttribute, setText } from "../../lib/dom.js";
import { formatDue, splitDue } from "../../model/dates.js";
import { Timeline } from "../../past/timeline.js";
import { explain } from "../../sync/http.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { PastBoard } from "./past-board.js";
import { openPastCard } from "./past-card.js";

/** @typedef {Pick<Page, "api" | "roster"> & PastCardNeeds} PastViewNeeds */

const DAY_MS = 86_400_000;

/** The board at any moment, with the controls that choose the moment and play from it. */
export class PastView {
  #services;
  #timeline;
  #board;
  #play;
  #slider;
  #time = h("input", { type: "datetime-local", "aria-label": t("past.goTo") });
  #caption = h("p", { class: "past-caption" });
  #moments = new ChangeDetector();
  #isSliding = false;

  /**
   * @param {PastViewNeeds} services
   * @param {HistoryContext} context
   */
  constructor(services, { api, extent, close }) {
    const timeline = new Timeline(api, extent);
    this.#services = services;
    this.#timeline = timeline;
    this.#board = new PastBoard(services, (card) => {
      timeline.pause();
      if (timeline.moment) openPastCard(services, timeline.moment, card, close);
    });
    /** @param {number} days */
    const playSince = (days) => timeline.play(new Date(Date.parse(extent.now) - days * DAY_MS));
    const toggle = () => {
      if (timeline.isPlaying) timeline.pause();
      else timeline.play(timeline.moment?.seq === extent.seq ? extent.first : undefined);
    };
    this.#play = h("button", { type: "button", class: "button primary", on: { click: toggle } });
    this.#slider = h("input", {
      type: "range",
      "aria-label": t("past.slider"),
      min: extent.first,
      max: extent.seq,
      value: extent.seq,
    });
    this.#slider.addEventListener("input", async () => {
      const seq = this.#slider.valueAsNumber;
      this.#isSliding = true;
      await timeline.seek(seq);
      if (seq === this.#slider.valueAsNumber) this.#isSliding = false;
    });
    this.#time.addEventListener("change", () => {
      if (this.#time.value) timeline.seek(new Date(this.#time.value));
    });
    this.element = h(
      "div",
      { class: "past" },
      h(
        "div",
        { class: "past-controls" },
        this.#play,
        this.#slider,
        this.#time,
        button(t("past.sinceYesterday"), () => playSince(1)),
        button(t("past.sinceLastWeek"), () => playSince(7)),
      ),
      this.#caption,
      this.#board.element,
    );
    timeline.changed.on(() => this.#draw());
    timeline.failed.on((error) => setText(this.#caption, explain(error)));
    setText(this.#caption, t("past.loading"));
    this.#draw();
    timeline.seek(extent.seq);
  }

  dispose() {
    this.#timeline.pause();
  }

  #draw() {
    const { moment, isPlaying, extent } = this.#timeline;
    fill(this.#play, icon(isPlaying ? "pause" : "play"));
    setAttribute(this.#play, "aria-label", t(isPlaying ? "past.pause" : "past.play"));
    // Two sentences a second are too many to read out.
    setAttribute(this.#caption, "aria-live", isPlaying ? "off" : "polite");
    if (!moment || !this.#moments.changed(moment)) return;
    const { seq, time } = moment;
    // A control that is being used keeps what the person gave it.
    if (!this.#isSliding) this.#slider.valueAsNumber = seq;
    if (document.activeElement !== this.#time) {
      const parts = splitDue(time);
      this.#time.value = `${parts.day}T${parts.time}`;
    }
    const position = { time: formatDue(time, new Date()), seq, last: extent.seq };
    setAttribute(this.#slider, "aria-valuetext", t("past.position", position));
    this.#board.show(moment);
    this.#tell(moment);
  }

  /**
   * Says what had just happened.
   * @param {Moment} moment
   */
  async #tell(moment) {
    const { first, because, from } = this.#timeline.extent;
    setAttribute(this.#caption, "data-beginning", moment.seq === first);
    if (moment.seq === first)
      return setText(
        this.#caption,
        t(`past.begins.${because}`, { date: formatDue(from, new Date()) }),
      );
    const { api, roster } = this.#services;
    const page = await api.activity({ before: moment.seq + 1, limit: 1 }).catch(() => undefined);
    if (moment !== this.#timeline.moment) return;
    const [activity] = page?.activity ?? [];
    const name = activity && roster.nameOf(activity);
    const parts = activity
      ? wordActivity({ ...activity, name, args: { ...activity.args, name } })
      : [];
    setText(this.#caption, parts.map(({ text }) => text).join(""));
  }
}
