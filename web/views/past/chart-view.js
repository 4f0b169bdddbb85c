/** @import { Chart } from "../../past/charts.js" */
import { t } from "../../language/text.js";
import { fill, h, setAttribute } from "../../lib/dom.js";
import { clamp } from "../../lib/geometry.js";
import { button } from "../widgets/controls.js";
import { bandHue, Plot } from "./plot.js";

/** One chart: its plot, which answers to the pointer and the arrow keys, and its table. */
export class ChartView {
  #chart;
  #plot;
  #frame;
  #readout = h("div", { class: "chart-readout", role: "status" });
  #index = -1;
  #resizing = new ResizeObserver(() => {
    this.#plot.draw(this.#frame.clientWidth);
    this.#point(-1);
  });

  /**
   * @param {Chart} chart
   * @param {(card: string) => void} onOpen
   */
  constructor(chart, onOpen) {
    const { title, summary, points, bands = [], total = 0 } = chart;
    this.#chart = chart;
    this.#plot = new Plot(chart);
    const open = () => {
      const card = points[this.#index]?.card;
      if (card) onOpen(card);
    };
    /** @param {PointerEvent} event */
    const follow = ({ clientX, clientY }) => {
      const { x, y } = this.#frame.getBoundingClientRect();
      this.#point(this.#plot.nearest({ x: clientX - x, y: clientY - y }));
    };
    this.#frame = h(
      "div",
      {
        class: "chart-frame",
        role: "group",
        tabindex: 0,
        "aria-label": t("charts.keys", { title }),
        on: {
          pointermove: follow,
          pointerdown: follow,
          // A finger has left as soon as it is lifted, and its reading should stay.
          pointerleave: ({ pointerType }) => pointerType === "mouse" && this.#point(-1),
          pointerup: ({ pointerType, button }) => pointerType === "mouse" && button === 0 && open(),
          blur: () => this.#point(-1),
          keydown: (event) => (event.key === "Enter" ? open() : this.#step(event)),
        },
      },
      this.#plot.element,
      this.#readout,
    );
    const table = h("details", {}, h("summary", {}, t("charts.table")));
    table.addEventListener("toggle", () => table.append(makeTable(chart, onOpen)), { once: true });
    const legend = bands.map(({ name }, band) =>
      h(
        "li",
        {},
        h("span", { class: "chart-swatch", "data-hue": bandHue(band) }),
        h("bdi", {}, name),
      ),
    );
    this.element = h(
      "div",
      { class: "chart" },
      h("h3", {}, title),
      h("p", { class: "hint" }, summary),
      points.length > 0 && this.#frame,
      legend.length > 0 && h("ul", { class: "chart-legend" }, ...legend),
      total > points.length && h("small", {}, t("charts.some", { shown: points.length, total })),
      points.length > 0 && table,
    );
    this.#resizing.observe(this.#frame);
  }

  dispose() {
    this.#resizing.disconnect();
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const last = this.#chart.points.length - 1;
    const from = this.#index < 0 ? last + 1 : this.#index;
    const index = { ArrowLeft: from - 1, ArrowRight: this.#index + 1, Home: 0, End: last }[
      event.key
    ];
    if (index === undefined) return;
    event.preventDefault();
    this.#point(clamp(index, 0, last));
  }

  /** @param {number} index Of the point to read out, or -1 for none. */
  #point(index) {
    if (index === this.#index) return;
    this.#index = index;
    const { points, columns } = this.#chart;
    const point = points[index];
    this.#plot.mark(point);
    setAttribute(this.#frame, "data-opens", point?.card !== undefined);
    if (!point) return fill(this.#readout);
    const [heading, ...values] = point.cells;
    const pairs = values.flatMap((value, n) => [h("dt", {}, columns[n + 1]), h("dd", {}, value)]);
    setAttribute(this.#readout, "data-side", point.x < 0.5 ? "right" : "left");
    fill(
      this.#readout,
      h("strong", { dir: "auto" }, heading),
      h("dl", { class: "past-pairs" }, ...pairs),
    );
  }
}

/**
 * @param {Chart} chart
 * @param {(card: string) => void} onOpen
 */
function makeTable({ title, columns, points }, onOpen) {
  const rows = points.map(({ cells: [name, ...values], card }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, card ? button(name, () => onOpen(card), { look: "link" }) : name),
      ...values.map((value) => h("td", {}, value)),
    ),
  );
  const head = h("tr", {}, ...columns.map((name) => h("th", { scope: "col" }, name)));
  return h(
    "div",
    { class: "chart-table", tabindex: 0, role: "group", "aria-label": title },
    h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows)),
  );
}
