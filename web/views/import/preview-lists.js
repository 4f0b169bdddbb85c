/** @import { PreviewCard, PreviewList } from "../../sync/imports.js" */

import { formatNumber, t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { faceOf } from "../board/card-face.js";
import { icon } from "../widgets/icons.js";
import { avatar, labelChip } from "../widgets/tags.js";

/**
 * The first lists of an import, with their first cards as they will look.
 * @param {PreviewList[]} lists
 */
export function previewLists(lists) {
  const attributes = { tabindex: 0, role: "group", "aria-label": t("import.firstCards") };
  return h("div", { class: "import-lists", ...attributes }, ...lists.map(previewList));
}

/** @param {PreviewList} list */
function previewList({ title, count, cards }) {
  return h(
    "div",
    { class: "import-list" },
    h(
      "h3",
      {},
      h("span", { dir: "auto" }, title || t("common.untitled")),
      h("small", {}, formatNumber(count)),
    ),
    ...cards.map(previewCard),
    count > cards.length && h("small", {}, t("import.more", { count: count - cards.length })),
  );
}

/** @param {PreviewCard} card */
function previewCard({ labels, assignees, subcards, doneSubcards, described, ...fields }) {
  const tick =
    fields.done &&
    h(
      "span",
      { class: "import-tick", role: "img", "aria-label": t("import.use.done") },
      icon("check"),
    );
  const face = faceOf(
    { kind: "card", ...fields, description: described ? "…" : undefined },
    {
      labels: labels.map(labelChip),
      people: assignees.map(avatar),
      subcards: { done: doneSubcards, total: subcards },
      now: new Date(),
    },
    tick,
  );
  return h(
    "div",
    { class: "card", "data-done": fields.done },
    h("div", { class: "card-face" }, ...face),
  );
}
