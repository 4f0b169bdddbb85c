import { t } from "../../language/text.js";
import { fill, h } from "../../lib/dom.js";
import { readSession } from "../../sync/account-api.js";
import { BASE } from "../../sync/api.js";
import { bestKey } from "../../sync/saved-keys.js";
import { signInHere } from "../people/account-section.js";
import { button } from "../widgets/controls.js";
import { logo } from "../widgets/icons.js";

/**
 * Takes the place of a board that this page has no access to.
 * @param {string} board
 * @param {"noKey" | "wrongKey"} cause
 * @param {HTMLElement} [notices] They may hold text that its writer still wants.
 */
export async function showNoAccess(board, cause, notices) {
  document.title = "Liftboard";
  const heading = h("h1", {}, t(`noAccess.${cause}.title`));
  const text = h("p", {}, t(`noAccess.${cause}.text`));
  const retry = bestKey(board) && button(t("noAccess.retry"), () => location.reload());
  const home = h("a", { class: "button primary", href: BASE.href }, t("noAccess.home"));
  fill(
    document.body,
    h(
      "main",
      { class: "no-access" },
      logo(),
      heading,
      text,
      h("div", { class: "actions" }, home, retry),
    ),
    notices,
  );

  const { account, hasAccounts } = (await readSession().catch(() => undefined)) ?? {};
  if (!hasAccounts) return;
  if (cause === "noKey") {
    heading.textContent = t(account ? "people.notMemberTitle" : "people.signInTitle");
    text.textContent = account ? t("people.notMemberText", account) : t("people.signInText");
  }
  if (account) return;
  home.classList.remove("primary");
  home.before(h("a", { class: "button primary", href: signInHere() }, t("people.signIn")));
}
