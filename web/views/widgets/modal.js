/** @import { Child } from "../../lib/dom.js" */

import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { button, iconButton } from "./controls.js";

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function openModal(title, ...children) {
  const close = iconButton("close", t("common.close"), () => dialog.close());
  const content = h(
    "div",
    { class: "modal-content" },
    h("div", { class: "modal-title" }, h("h2", {}, title), close),
    ...children,
  );
  const dialog = h("dialog", { class: "modal", "aria-label": title }, content);
  return showModal(dialog);
}

/**
 * Shows a dialog until it is closed, by Escape or by a press beside it too.
 * @param {HTMLDialogElement} dialog
 */
export function showModal(dialog) {
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("pointerdown", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that cannot be undone.
 * @param {{title: string, text: string, action: string}} question
 * @param {() => void} onYes
 */
export function confirmFirst({ title, text, action }, onYes) {
  const agree = () => {
    dialog.close();
    onYes();
  };
  const buttons = [
    button(t("common.cancel"), () => dialog.close()),
    button(action, agree, { look: "danger" }),
  ];
  const dialog = openModal(title, h("p", {}, text), h("div", { class: "actions end" }, ...buttons));
}
