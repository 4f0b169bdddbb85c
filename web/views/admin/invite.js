/** @import { Invitation } from "../../sync/account-api.js" */
import { t } from "../../language/text.js";
import { fill, h } from "../../lib/dom.js";
import { createAccount } from "../../sync/account-api.js";
import { BASE } from "../../sync/api.js";
import { emailInput, handleField, nameInput } from "../account/fields.js";
import { Outcome } from "../home/outcome.js";
import { secretField, sheet } from "../home/parts.js";
import { form, labelled, submitButton } from "../widgets/controls.js";

/**
 * Makes an account, and shows the link by which its person chooses a password.
 * @param {string} adminKey
 * @param {boolean} hasMail
 * @param {() => Promise<void>} onInvited
 */
export function inviteSheet(adminKey, hasMail, onInvited) {
  const outcome = new Outcome();
  const name = nameInput({ autocomplete: "off" });
  const handle = handleField("off");
  const email = emailInput({ autocomplete: "off" });
  const mail = h("input", { type: "checkbox", checked: true });
  const link = h("div", { class: "secret-slot" });
  const invite = async () => {
    const person = { name: name.value.trim(), handle: handle.read(), email: email.value };
    const invitation = await createAccount({ ...person, mail: hasMail && mail.checked }, adminKey);
    const field = invitationField(person.name, invitation);
    fill(link, field.element);
    field.focus();
    mail.defaultChecked = mail.checked;
    fields.reset();
    await onInvited();
  };
  const fields = form(
    "form",
    () => outcome.run(invite),
    h("div", { class: "pair" }, labelled(t("account.name"), name), handle.element),
    labelled(t("account.optionalEmail"), email),
    hasMail && h("label", { class: "choice" }, mail, t("admin.mailIt")),
    h("div", { class: "actions" }, submitButton(t("admin.inviteSubmit")), outcome.element),
  );
  return sheet(t("admin.invite"), fields, link);
}

/**
 * @param {string} name
 * @param {Invitation} invitation
 */
export function invitationField(name, { invitation, mailed }) {
  // The page knows its address even behind a proxy that the server was not told of.
  const link = BASE.href + new URL(invitation).hash;
  const hint = t(mailed ? "admin.linkMailed" : "admin.linkHint");
  return secretField(t("admin.link", { name }), link, hint);
}
