/** @import { Page } from "../../page.js" */
/** @import { Flow } from "../../sync/past-api.js" */
/** @import { HistoryContext } from "./history-dialog.js" */
import { t } from "../../language/text.js";
import { fill, h, setText } from "../../lib/dom.js";
import { Records } from "../../lib/records.js";
import { formatDue } from "../../model/dates.js";
import { BOARD } from "../../model/protocol.js";
import { titleOf } from "../../model/words.js";
import { chartsOf } from "../../past/charts.js";
import { explain } from "../../sync/http.js";
import { labelled, select } from "../widgets/controls.js";
import { ChartView } from "./chart-view.js";

/** @typedef {Pick<Page, "id" | "navigation" | "store">} ChartsViewNeeds */
/** @typedef {{days: number, start?: string, done?: string}} Choices */

const PERIODS = [14, 30, 90, 365];

/** The four charts, and the choices that they depend on. This browser remembers those. */
export class ChartsView {
  #services;
  #context;
  #saved;
  /** @type {Choices} */
  #choices;
  #controls = h("div", { class: "history-choices" });
  #note = h("p", { class: "hint", role: "status" });
  #grid = h("div", { class: "chart-grid" });
  /** @type {ChartView[]} */
  #charts = [];
  #loads = 0;

  /**
   * @param {ChartsViewNeeds} services
   * @param {HistoryContext} context
   */
  constructor(services, context) {
    this.#services = services;
    this.#context = context;
    this.#saved = new Records(`charts:${services.id}`);
    const { tree } = services.store;
    const {
      days = 30,
      start,
      done,
    } = /** @type {Partial<Choices>} */ (this.#saved.get("choices") ?? {});
    /** @param {string} [list] */
    const ifThere = (list = "") =>
      tree.parent(list) === BOARD && !tree.item(list)?.template ? list : undefined;
    this.#choices = { days, start: ifThere(start), done: ifThere(done) };
    this.element = h("div", { class: "charts" }, this.#controls, this.#note, this.#grid);
    this.#load();
  }

  dispose() {
    this.#loads++;
    for (const chart of this.#charts) chart.dispose();
  }

  async #load() {
    const load = ++this.#loads;
    setText(this.#note, t("past.loading"));
    try {
      const flow = await this.#context.api.flow(this.#choices);
      if (load === this.#loads) this.#show(flow);
    } catch (error) {
      if (load === this.#loads) setText(this.#note, explain(error));
    }
  }

  /** @param {Flow} flow */
  #show(flow) {
    const { store, navigation } = this.#services;
    const { extent, close } = this.#context;
    /** @param {string} card */
    const open = (card) => {
      close();
      navigation.openCard(card);
    };
    if (this.#controls.childElementCount === 0) this.#offerChoices(flow);
    const date = formatDue(extent.from, new Date());
    const isCutShort = extent.because !== "made";
    setText(this.#note, isCutShort ? t(`past.begins.${extent.because}`, { date }) : "");
    for (const chart of this.#charts) chart.dispose();
    this.#charts = chartsOf(flow, store.tree).map((chart) => new ChartView(chart, open));
    fill(this.#grid, ...this.#charts.map(({ element }) => element));
  }

  /** @param {Flow} flow */
  #offerChoices({ lists, start, done }) {
    /** @param {Partial<Choices>} choice */
    const choose = (choice) => {
      // Both lists are kept, since the default for the first depends on the second.
      const shown = { start: start ?? undefined, done: done ?? undefined };
      const { days, start: first = shown.start, done: last = shown.done } = this.#choices;
      this.#choices = { days, start: first, done: last, ...choice };
      this.#saved.set("choices", this.#choices);
      this.#load();
    };
    /** @type {[string, string][]} */
    const periods = PERIODS.map((count) => [String(count), t("charts.days", { count })]);
    /** @type {[string, string][]} */
    const names = lists.map(({ id }) => [id, titleOf(this.#services.store.tree, id)]);
    const period = select(periods, String(this.#choices.days), (days) =>
      choose({ days: Number(days) }),
    );
    fill(
      this.#controls,
      labelled(t("charts.period"), period),
      start &&
        labelled(
          t("charts.start"),
          select(names, start, (list) => choose({ start: list })),
        ),
      done &&
        labelled(
          t("charts.done"),
          select(names, done, (list) => choose({ done: list })),
        ),
    );
  }
}
