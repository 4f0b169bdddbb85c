/** @import { Editor } from "./account-view.js" */
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { Outcome } from "../home/outcome.js";
import { hinted, sheet } from "../home/parts.js";
import { form, labelled, submitButton } from "../widgets/controls.js";
import { currentPasswordInput, emailInput, nameInput } from "./fields.js";

const COLORS = /** @type {const} */ ([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);

/**
 * Name, colour and address.
 * @param {Editor} editor
 */
export function profileSheet(editor) {
  const { account } = editor;
  const outcome = new Outcome();
  const name = nameInput({ value: account.name });
  const email = emailInput({ value: account.email });
  const password = currentPasswordInput();
  const proof = labelled(t("account.passwordForEmail"), password);
  const swatches = COLORS.map((color) =>
    h("input", {
      type: "radio",
      name: "color",
      checked: color === account.color,
      "data-color": color,
      "aria-label": t(`account.color.${color}`),
    }),
  );

  const isEmailNew = () => email.value !== (editor.account.email ?? "");
  // Whoever sets the address can reset the password, so the server asks for it.
  const offerProof = () => {
    proof.hidden = password.disabled = !isEmailNew() || !account.hasPassword || account.admin;
  };
  email.addEventListener("input", offerProof);
  offerProof();

  const save = async () => {
    await editor.save({
      name: name.value.trim(),
      color: swatches.findIndex((swatch) => swatch.checked),
      ...(isEmailNew() && { email: email.value, currentPassword: password.value }),
    });
    password.value = "";
    offerProof();
    return t("account.saved");
  };
  const legend = h("legend", {}, t("account.color"));
  return sheet(
    t("account.profile"),
    form(
      "form",
      () => outcome.run(save),
      hinted(t("account.name"), name, t("account.mentionedAs", { handle: account.handle })),
      h("fieldset", { class: "colors" }, legend, ...swatches),
      labelled(t("account.email"), email),
      proof,
      h("div", { class: "actions" }, submitButton(t("common.save")), outcome.element),
    ),
  );
}
