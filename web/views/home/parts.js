// The pieces that the home page's views are made of.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Profile } from "../../sync/account-api.js" */
import { t } from "../../language/text.js";
import { copyText } from "../../lib/clipboard.js";
import { h, setText } from "../../lib/dom.js";
import { initials } from "../../lib/text.js";
import { button, labelled } from "../widgets/controls.js";

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function sheet(title, ...children) {
  return h("section", { class: "sheet" }, h("h2", { dir: "auto" }, title), ...children);
}

/**
 * A sheet with one short form.
 * @param {string} title
 * @param {Child[]} children
 */
export function narrowSheet(title, ...children) {
  const element = sheet(title, ...children);
  element.classList.add("narrow");
  return element;
}

let hintCount = 0;

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} hint
 */
export function hinted(label, control, hint) {
  const id = `hint-${++hintCount}`;
  control.setAttribute("aria-describedby", id);
  return h("div", { class: "hinted" }, labelled(label, control), h("small", { id }, hint));
}

/** @param {Profile} profile */
export function face({ name, color }) {
  return h("span", {
    class: "face",
    "aria-hidden": "true",
    "data-color": color,
    "data-initials": initials(name),
  });
}

/**
 * A link or a token to copy.
 * @param {string} label
 * @param {string} secret
 * @param {string} hint
 */
export function secretField(label, secret, hint) {
  const input = h("input", { type: "text", readonly: true, value: secret, dir: "ltr" });
  input.addEventListener("focus", () => input.select());
  const status = h("small", { role: "status" }, hint);
  const copy = button(t("secret.copy"), () => {
    input.select();
    setText(status, copyText(secret) ? t("secret.copied") : t("secret.copyYourself"));
  });
  const row = h("div", { class: "field-row" }, labelled(label, input), copy);
  return { element: h("div", { class: "secret" }, row, status), focus: () => copy.focus() };
}

/** The way on from a view that has done its work. */
export function boardsLink() {
  return h("a", { class: "button", href: "#" }, t("nav.toBoards"));
}
