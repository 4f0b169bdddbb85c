/** @import { Editor } from "./account-view.js" */
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { Outcome } from "../home/outcome.js";
import { sheet } from "../home/parts.js";
import { form, labelled, submitButton } from "../widgets/controls.js";
import { currentPasswordInput, hiddenHandle, newPasswordField } from "./fields.js";

/**
 * @param {Editor} editor
 * @param {() => void} onChanged The account's other sessions have ended by then.
 */
export function passwordSheet(editor, onChanged) {
  const title = t("account.password");
  if (!editor.account.hasPassword)
    return sheet(title, h("p", { class: "hint" }, t("account.noPassword")));
  const outcome = new Outcome();
  const current = currentPasswordInput();
  const fresh = newPasswordField(t("account.newPassword"));
  const change = async () => {
    await editor.save({ currentPassword: current.value, password: fresh.input.value });
    current.value = fresh.input.value = "";
    onChanged();
    return t("account.passwordChanged");
  };
  return sheet(
    title,
    form(
      "form",
      () => outcome.run(change),
      hiddenHandle(editor.account.handle),
      h("div", { class: "pair" }, labelled(t("account.currentPassword"), current), fresh.element),
      h("div", { class: "actions" }, submitButton(t("account.changePassword")), outcome.element),
    ),
  );
}
