import { t } from "../../language/text.js";
import { fill, h } from "../../lib/dom.js";
import { BASE } from "../../sync/api.js";
import { bestKey } from "../../sync/saved-keys.js";
import { button } from "../widgets/controls.js";

/**
 * Takes the place of a board that this page has no key to.
 * @param {string} board
 * @param {"noKey" | "wrongKey"} cause
 * @param {HTMLElement} [notices] They may hold text that its writer still wants.
 */
export function showNoAccess(board, cause, notices) {
  document.title = "Liftboard";
  const retry = bestKey(board) && button(t("noAccess.retry"), () => location.reload());
  const home = h("a", { class: "button primary", href: BASE.href }, t("noAccess.home"));
  const logo = h("img", { src: "../assets/icon.svg", alt: "" });
  fill(
    document.body,
    h(
      "main",
      { class: "no-access" },
      logo,
      h("h1", {}, t(`noAccess.${cause}.title`)),
      h("p", {}, t(`noAccess.${cause}.text`)),
      h("div", { class: "actions" }, home, retry),
    ),
    notices,
  );
}
