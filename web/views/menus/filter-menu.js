/** @import { Facet } from "../../model/filter.js" */
/** @import { Page } from "../../page.js" */

import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { TAG_SETS } from "../../model/cards.js";
import { checkbox } from "../widgets/controls.js";
import { Popover } from "../widgets/popover.js";
import { tagChip } from "../widgets/tags.js";

/** @typedef {Pick<Page, "filter" | "identity" | "roster" | "store">} FilterMenuNeeds */

const DUE_CHOICES = /** @type {const} */ (["overdue", "today", "week", "none"]);

/**
 * @param {FilterMenuNeeds} services
 * @param {HTMLElement} anchor
 */
export function openFilterMenu({ store, filter, identity, roster }, anchor) {
  const { tree } = store;
  /**
   * @param {string} heading
   * @param {Facet} facet
   * @param {[choice: string, label: Node | string][]} choices
   */
  const group = (heading, facet, choices) =>
    choices.length > 0 &&
    h(
      "fieldset",
      {},
      h("legend", {}, heading),
      ...choices.map(([choice, label]) =>
        checkbox(label, filter.choices[facet].has(choice), () => filter.toggle(facet, choice)),
      ),
    );
  const tagGroups = /** @type {const} */ (["labels", "assignees"]).map((set) =>
    group(
      t(`tags.${set}.heading`),
      set,
      tree
        .children(TAG_SETS[set].root)
        .map((id) => [
          id,
          h(
            "span",
            { class: "inline" },
            tagChip(roster.tag(id)),
            id === identity.person && t("filter.you"),
          ),
        ]),
    ),
  );
  new Popover(anchor, t("filter.label")).show(
    ...tagGroups,
    group(
      t("filter.dueHeading"),
      "due",
      DUE_CHOICES.map((choice) => [choice, t(`filter.due.${choice}`)]),
    ),
  );
}
