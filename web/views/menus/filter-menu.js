/** @import { Facet } from "../../model/filter.js" */
/** @import { Page } from "../../page.js" */

import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { ME } from "../../model/filter.js";
import { LABELS, PEOPLE } from "../../model/protocol.js";
import { checkbox } from "../widgets/controls.js";
import { Popover } from "../widgets/popover.js";
import { avatar, tagChip } from "../widgets/tags.js";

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
  /** @type {(ids: readonly string[]) => [string, Node][]} */
  const chips = (ids) => ids.map((id) => [id, tagChip(roster.tag(id))]);
  const me = identity.person;
  // A link from someone else may have chosen this person by name.
  const others = tree
    .children(PEOPLE)
    .filter((id) => id !== me || filter.choices.assignees.has(id));
  /** @type {[string, Node][]} */
  const own = me
    ? [
        [
          ME,
          h(
            "span",
            { class: "person" },
            h("span", { "aria-hidden": "true", class: "inline" }, avatar(roster.tag(me))),
            t("filter.me"),
          ),
        ],
      ]
    : [];
  new Popover(anchor, t("filter.label")).show(
    group(t("tags.assignees.heading"), "assignees", [...own, ...chips(others)]),
    group(t("tags.labels.heading"), "labels", chips(tree.children(LABELS))),
    group(
      t("filter.dueHeading"),
      "due",
      DUE_CHOICES.map((choice) => [choice, t(`filter.due.${choice}`)]),
    ),
  );
}
