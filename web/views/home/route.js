// What the home page's fragment means.

import { BASE } from "../../sync/api.js";

const VIEWS = /** @type {const} */ ([
  "account",
  "admin",
  "cards",
  "first-account",
  "inbox",
  "invitation",
  "login",
  "search",
  "sign-in",
  "unsubscribe",
]);
const WITH_TOKEN = ["invitation", "unsubscribe"];

/** @typedef {{view: (typeof VIEWS)[number] | "boards", value: string}} Route */

/**
 * `#VIEW` or `#VIEW=VALUE`. Any other fragment is the admin key, and gives `undefined`.
 * @param {string} hash
 * @returns {Route | undefined}
 */
export function parseRoute(hash) {
  const [, name, value = ""] = hash.match(/^#?([^=]*)(?:=(.*))?$/) ?? [];
  if (!name) return { view: "boards", value: "" };
  const view = VIEWS.find((other) => other === name);
  try {
    return view && { view, value: decodeURIComponent(value) };
  } catch {
    return view && { view, value: "" };
  }
}

/**
 * A token moves from the address bar to the history entry, where a reload still finds it.
 * @returns {Route}
 */
export function takeRoute() {
  const route = parseRoute(location.hash || history.state?.hash || "");
  if (route && location.hash && WITH_TOKEN.includes(route.view))
    history.replaceState({ hash: location.hash }, "", location.pathname + location.search);
  return route ?? { view: "boards", value: "" };
}

/** Makes this history entry the list of boards. */
export function clearRoute() {
  history.replaceState(null, "", location.pathname + location.search);
}

/**
 * Where to go after signing in, relative to the server. What leads anywhere else gives "".
 * @param {string} next
 */
export function safeNext(next) {
  try {
    const { href } = new URL(next, BASE);
    return href.startsWith(BASE.href) ? href.slice(BASE.href.length) : "";
  } catch {
    return "";
  }
}
