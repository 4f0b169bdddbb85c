// The frames that the panel's views share.

import { t } from "../../language/text.js";
/** @import { Child } from "../../lib/dom.js" */
/** @import { IconName } from "../widgets/icons.js" */
/** @import { Page } from "../../page.js" */
import { h } from "../../lib/dom.js";
import { button, iconButton } from "../widgets/controls.js";

/** @typedef {Pick<Page, "navigation">} TitledViewNeeds */

/** @param {Pick<Page, "navigation">} services */
export function closeButton({ navigation }) {
  return iconButton("close", t("panel.close"), () => navigation.go(null));
}

/**
 * @param {TitledViewNeeds} services
 * @param {string} title
 * @param {Child[]} children
 */
export function titledView(services, title, ...children) {
  const header = h(
    "div",
    { class: "panel-header" },
    h("div", { class: "panel-top" }, h("h2", {}, title), closeButton(services)),
  );
  return h(
    "div",
    { class: "panel-view" },
    header,
    h("div", { class: "panel-body", tabindex: 0 }, ...children),
  );
}

/**
 * @param {string} heading
 * @param {Child} aside What stands at the end of the heading's line.
 * @param {Child[]} children
 */
export function section(heading, aside, ...children) {
  return h(
    "div",
    { class: "section", role: "group", "aria-label": heading },
    h("div", { class: "section-heading" }, h("h3", {}, heading), aside),
    ...children,
  );
}

/**
 * A small button for something that the card does not have yet.
 * @param {IconName} icon
 * @param {string} label
 * @param {string} meaning Its name for a screen reader, which has no row around it to go by.
 * @param {(anchor: HTMLElement) => void} onPress
 */
export function adder(icon, label, meaning, onPress) {
  const element = button(label, onPress, { icon, look: "adder" });
  element.setAttribute("aria-label", meaning);
  return element;
}
