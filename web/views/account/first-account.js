/** @import { View } from "../home/home-page.js" */
/** @import { HomeState } from "../home/home-state.js" */
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { createAccount } from "../../sync/account-api.js";
import { Outcome } from "../home/outcome.js";
import { narrowSheet } from "../home/parts.js";
import { clearRoute, parseRoute } from "../home/route.js";
import { form, labelled, submitButton } from "../widgets/controls.js";
import { emailInput, handleField, nameInput, newPasswordField } from "./fields.js";
import { signInWith } from "./sign-in.js";

/**
 * Makes an admin's account with the admin key, and accepts its invitation at once.
 * @param {HomeState} state
 * @returns {View}
 */
export function firstAccountView(state) {
  const outcome = new Outcome();
  const name = nameInput({ "data-start": true });
  const handle = handleField("username");
  const email = emailInput();
  const password = newPasswordField(t("account.password"));
  /** Kept, so that trying again after the second step failed makes no second account. */
  let link = "";
  const make = async () => {
    const fields = { name: name.value.trim(), handle: handle.read(), email: email.value };
    link ||= (await createAccount({ ...fields, admin: true }, state.adminKey)).invitation;
    const invitation = parseRoute(new URL(link).hash)?.value ?? "";
    await signInWith({ invitation, password: password.input.value });
    clearRoute();
    await state.load();
  };
  const title = t("firstAccount.heading");
  const element = narrowSheet(
    title,
    h("p", { class: "hint" }, t("firstAccount.text")),
    form(
      "form",
      () => outcome.run(make),
      labelled(t("account.name"), name),
      handle.element,
      labelled(t("account.optionalEmail"), email),
      password.element,
      submitButton(t("firstAccount.submit")),
    ),
    outcome.element,
    h("a", { class: "button link", href: "#" }, t("common.cancel")),
  );
  return { element, title };
}
