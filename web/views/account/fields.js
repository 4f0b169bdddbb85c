// The inputs that several forms share, with the server's limits and the hints for password managers.

import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { hinted } from "../home/parts.js";

const SHORTEST_PASSWORD = 8;

export const VERBATIM = { autocapitalize: "none", autocorrect: "off", spellcheck: "false" };

/** @param {Record<string, unknown>} [attributes] */
export function nameInput(attributes) {
  return h("input", {
    type: "text",
    required: true,
    maxlength: 100,
    pattern: ".*\\S.*",
    autocomplete: "name",
    dir: "auto",
    ...attributes,
  });
}

/** @param {Record<string, unknown>} [attributes] */
export function emailInput(attributes) {
  return h("input", { type: "email", autocomplete: "email", ...attributes });
}

/** @param {string} autocomplete */
export function handleField(autocomplete) {
  const hint = t("account.handleHint");
  const input = h("input", {
    type: "text",
    required: true,
    pattern: "[A-Za-z0-9_\\-]{2,32}",
    title: hint,
    autocomplete,
    ...VERBATIM,
  });
  const element = hinted(t("account.handle"), input, hint);
  return { element, read: () => input.value.toLowerCase() };
}

export function currentPasswordInput() {
  return h("input", { type: "password", required: true, autocomplete: "current-password" });
}

/** @param {string} label */
export function newPasswordField(label) {
  const input = h("input", {
    type: "password",
    required: true,
    minlength: SHORTEST_PASSWORD,
    autocomplete: "new-password",
  });
  const hint = t("account.passwordHint", { count: SHORTEST_PASSWORD });
  return { input, element: hinted(label, input, hint) };
}

/**
 * Tells a password manager whose password a form sets.
 * @param {string} handle
 */
export function hiddenHandle(handle) {
  return h("input", { type: "text", autocomplete: "username", value: handle, hidden: true });
}
