/** @import { ImportReport } from "../../sync/imports.js" */

import { formatNumber, t } from "../../language/text.js";
import { h } from "../../lib/dom.js";

const FIGURES = /** @type {const} */ ([
  "lists",
  "cards",
  "subcards",
  "labels",
  "people",
  "comments",
  "archived",
  "files",
]);

/**
 * How much comes in, and what cannot.
 * @param {ImportReport} report
 */
export function reportParts({ counts, notes }) {
  const figures = FIGURES.filter((name) => counts[name] > 0 || name === "cards").map((name) =>
    h(
      "div",
      {},
      h("dt", {}, t(`import.figure.${name}`, { count: counts[name] })),
      h("dd", {}, formatNumber(counts[name])),
    ),
  );
  return [
    h("dl", { class: "figures" }, ...figures),
    notes.length > 0 && h("ul", { class: "notes" }, ...notes.map((note) => h("li", {}, note))),
  ];
}
