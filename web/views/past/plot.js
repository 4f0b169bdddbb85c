/** @import { Point as Position } from "../../lib/geometry.js" */
/** @import { Chart, Point } from "../../past/charts.js" */
import { formatNumber } from "../../language/text.js";
import { fill, setAttribute } from "../../lib/dom.js";
import { distance } from "../../lib/geometry.js";
import { ticksUpTo } from "../../past/charts.js";

const HEIGHT = 220;
const MARGIN = { top: 14, right: 8, bottom: 24, left: 40 };
/** The least room for a label along the foot, and between two levels' labels. */
const ROOM = { label: 84, level: 14 };
/** How near to a dot the pointer has to be. */
const REACH = 40;
const HUES = ["black", "sky", "purple", "orange", "green", "pink", "blue", "yellow", "red", "lime"];

/** @param {number} band */
export function bandHue(band) {
  return HUES[band % HUES.length];
}

/** A chart's picture. Time runs to the right in every language. */
export class Plot {
  element = svg("svg", { height: HEIGHT, "aria-hidden": "true" });
  #chart;
  #ticks;
  #width = 0;
  #mark = svg("g", { class: "chart-mark" });

  /** @param {Chart} chart */
  constructor(chart) {
    const heights = [...chart.points, ...(chart.levels ?? [])].map(({ y }) => y);
    this.#chart = chart;
    this.#ticks = ticksUpTo(Math.max(0, ...heights));
  }

  /** @param {number} width */
  draw(width) {
    this.#width = Math.max(width - MARGIN.left - MARGIN.right, 1);
    setAttribute(this.element, "width", width);
    const { shape } = this.#chart;
    const marks =
      shape === "areas" ? this.#areas() : shape === "bars" ? this.#bars() : this.#dots();
    fill(this.element, ...this.#axes(), ...marks, ...this.#levels(), this.#mark);
  }

  /**
   * The index of the point that a position is at, or -1.
   * @param {Position} position
   */
  nearest(position) {
    const isDots = this.#chart.shape === "dots";
    const distances = this.#chart.points.map(({ x, y }) =>
      distance(position, { x: this.#x(x), y: isDots ? this.#y(y) : position.y }),
    );
    const least = Math.min(...distances);
    return isDots && least > REACH ? -1 : distances.indexOf(least);
  }

  /** @param {Point | undefined} point */
  mark(point) {
    if (!point) return fill(this.#mark);
    const [x, y] = [this.#x(point.x), this.#y(point.y)];
    fill(
      this.#mark,
      this.#chart.shape === "dots"
        ? svg("circle", { cx: x, cy: y, r: 7 })
        : svg("line", { x1: x, x2: x, y1: MARGIN.top, y2: this.#y(0) }),
    );
  }

  #axes() {
    const { labels } = this.#chart;
    const every = Math.ceil((labels.length * ROOM.label) / this.#width);
    const shown = labels.filter((_, index) => index % every === Math.floor((every - 1) / 2));
    return [
      ...this.#ticks.flatMap((tick) => [
        this.#rule(tick, "chart-grid-line"),
        svg(
          "text",
          { x: MARGIN.left - 8, y: this.#y(tick) + 4, "text-anchor": "end" },
          formatNumber(tick, { notation: "compact" }),
        ),
      ]),
      ...shown.map(({ x, text }) =>
        svg("text", { x: this.#x(x), y: HEIGHT - 6, "text-anchor": "middle" }, text),
      ),
    ];
  }

  /** Each band is drawn down to the foot, and the next one covers its lower part. */
  #areas() {
    const { bands = [], points } = this.#chart;
    return bands.map(({ tops }, band) => {
      const corners = [
        [0, 0],
        [0, tops[0]],
        ...tops.map((top, day) => [points[day].x, top]),
        [1, tops[tops.length - 1]],
        [1, 0],
      ].map(([x, y]) => `${this.#x(x)},${this.#y(y)}`);
      return svg("polygon", { points: corners.join(" "), "data-hue": bandHue(band) });
    });
  }

  #bars() {
    const { points } = this.#chart;
    const width = Math.min((this.#width / points.length) * 0.7, 32);
    return points.map(({ x, y }) =>
      svg("rect", {
        x: this.#x(x) - width / 2,
        y: this.#y(y),
        width,
        height: this.#y(0) - this.#y(y),
        rx: 2,
      }),
    );
  }

  #dots() {
    return this.#chart.points.map(({ x, y }) =>
      svg("circle", { cx: this.#x(x), cy: this.#y(y), r: 4 }),
    );
  }

  /** A label that would cover the one below it is left out. */
  #levels() {
    let lastLabel = Infinity;
    return (this.#chart.levels ?? []).flatMap(({ y, text }) => {
      const [rule, top] = [this.#rule(y, "chart-level"), this.#y(y) - 4];
      if (lastLabel - top < ROOM.level) return [rule];
      lastLabel = top;
      return [rule, svg("text", { x: MARGIN.left + 4, y: top }, text)];
    });
  }

  /**
   * @param {number} value
   * @param {string} look
   */
  #rule(value, look) {
    const y = Math.round(this.#y(value)) + 0.5;
    return svg("line", { class: look, x1: this.#x(0), x2: this.#x(1), y1: y, y2: y });
  }

  /** @param {number} fraction */
  #x(fraction) {
    return MARGIN.left + fraction * this.#width;
  }

  /** @param {number} value */
  #y(value) {
    const fraction = value / this.#ticks[this.#ticks.length - 1];
    return HEIGHT - MARGIN.bottom - fraction * (HEIGHT - MARGIN.top - MARGIN.bottom);
  }
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 */
function svg(tag, attributes, text) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
  fill(element, text);
  return element;
}
