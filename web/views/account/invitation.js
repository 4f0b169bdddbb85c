/** @import { Profile } from "../../sync/account-api.js" */
/** @import { View } from "../home/home-page.js" */
/** @import { HomeState } from "../home/home-state.js" */
import { t } from "../../language/text.js";
import { fill, h } from "../../lib/dom.js";
import { readInvitation } from "../../sync/account-api.js";
import { explain } from "../../sync/http.js";
import { Outcome } from "../home/outcome.js";
import { boardsLink, narrowSheet } from "../home/parts.js";
import { clearRoute } from "../home/route.js";
import { form, labelled, submitButton } from "../widgets/controls.js";
import { hiddenHandle, nameInput, newPasswordField } from "./fields.js";
import { signInWith, signOnButton } from "./sign-in.js";

/**
 * Accepts an invitation or a password reset, whose links are alike.
 * @param {HomeState} state
 * @param {string} token
 * @returns {View}
 */
export function invitationView(state, token) {
  const element = h("div");
  readInvitation(token).then(
    (invited) => {
      fill(element, invitationSheet(state, token, invited));
      /** @type {HTMLElement | null} */ (element.querySelector("[type=password]"))?.focus();
    },
    (error) => {
      const reason = h("p", { class: "problem", role: "alert" }, explain(error));
      fill(element, narrowSheet(t("invitation.failed"), reason, boardsLink()));
    },
  );
  return { element };
}

/**
 * @param {HomeState} state
 * @param {string} invitation
 * @param {Profile & {isNew: boolean}} invited
 */
function invitationSheet(state, invitation, { id, handle, name, isNew }) {
  const { account, hasSignOn } = state.session;
  const outcome = new Outcome();
  const ownName = nameInput({ value: name });
  const password = newPasswordField(t("account.password"));
  const accept = async () => {
    const chosen = isNew ? ownName.value.trim() : undefined;
    await signInWith({ invitation, password: password.input.value, name: chosen });
    clearRoute();
    await state.load();
  };
  const who =
    account && account.id !== id
      ? t("invitation.replaces", { handle, current: account.handle })
      : t("invitation.handle", { handle });
  return narrowSheet(
    isNew ? t("invitation.welcome", { name }) : t("invitation.reset"),
    h("p", { class: "hint" }, who),
    hasSignOn && signOnButton(t("invitation.signOn"), { invitation }, outcome),
    hasSignOn && h("hr"),
    form(
      "form",
      () => outcome.run(accept),
      hiddenHandle(handle),
      isNew && labelled(t("account.name"), ownName),
      password.element,
      submitButton(t("invitation.submit")),
    ),
    outcome.element,
  );
}
